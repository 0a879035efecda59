import type { GameName } from "../../games/rules.ts";
import type { Lesson } from "../visit/lessons.ts";
import { visit } from "../visit/visit.ts";
import type { Panel } from "./panels.ts";

export const CHANGE_THE_RULES: Panel = "rules";
export const OUR_RESULTS: Panel = "results";

export function changeLesson(game: GameName, change: Partial<Lesson>): void {
  const lesson = visit.lessons.value[game];
  if (lesson) visit.lessons.value = { ...visit.lessons.value, [game]: { ...lesson, ...change } };
}

export function setPasted(box: string, text: string): void {
  visit.pastedTables.value = { ...visit.pastedTables.value, [box]: text };
}
