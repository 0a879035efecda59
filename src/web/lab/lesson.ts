import type { Counted } from "../../formats/tally/tally.ts";
import type { GameName } from "../../games/rules.ts";
import { visit } from "../visit.ts";
import type { Draft } from "./draft.ts";
import type { Guess } from "./guess.tsx";
import type { Panel } from "./panels.ts";

export const CHANGE_THE_RULES: Panel = "rules";
export const OUR_RESULTS: Panel = "results";

/** How far a lab's lesson has got. */
export interface Lesson {
  /** Which rules it is about. */
  key: string;
  guess: Guess;
  revealed: boolean;
  /** The editor's text, once it differs from the rules' own. */
  draft?: Draft;
  /** The drafts that Undo goes back to. */
  replaced?: Draft[];
  /** Which of the lab's panels is open. Read it with `openPanel`, which knows the older ids. */
  panel?: Panel;
  /** Which of the class's results are shown. */
  counted?: Counted;
  /** The lesson that other rules put aside. Going back to its rules takes it up again. */
  before?: Lesson;
}

export function changeLesson(game: GameName, change: Partial<Lesson>): void {
  const lesson = visit.lessons.value[game];
  if (lesson) visit.lessons.value = { ...visit.lessons.value, [game]: { ...lesson, ...change } };
}

export function setPasted(box: string, text: string): void {
  visit.pastedTables.value = { ...visit.pastedTables.value, [box]: text };
}
