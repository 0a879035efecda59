// What a visit remembers of each lab.

import type { Counted } from "../../formats/results/tally.ts";
import type { Draft } from "../lab/draft.ts";
import type { Panel } from "../lab/panels.ts";

/** For a race: who wins most often, and in how many of 100. For dice: the mean number of rolls. */
export interface Guess {
  who?: string;
  amount?: number;
}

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
