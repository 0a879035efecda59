import type { GameName } from "../../games/rules.ts";
import type { Lesson } from "../visit/lessons.ts";
import { visit } from "../visit/visit.ts";

export function changeLesson(game: GameName, change: Partial<Lesson>): void {
  const lesson = visit.lessons.value[game];
  if (lesson) visit.lessons.value = { ...visit.lessons.value, [game]: { ...lesson, ...change } };
}

export function setPasted(box: string, text: string): void {
  visit.pastedTables.value = { ...visit.pastedTables.value, [box]: text };
}
