// What the review page and the command that serves it say to each other.

import type { Decision } from "./decision.ts";
import type { Filed } from "./mark.ts";
import type { Points } from "./points.ts";
import type { Settings } from "./records.ts";

/** `stamp` changes with the record and the decision, so that nobody overwrites what they have not seen. */
export type Stamped = Filed & { stamp: string };

export interface Update {
  /** Changes whenever anything in the folder does. */
  version: string;
  name: string;
  settings: Settings;
  /** With `isWhole`, they are everyone. Otherwise they are only those who were changed. */
  students: Stamped[];
  isWhole: boolean;
}

export interface Change {
  folder: string;
  stamp: string;
  decision: Decision;
}

export interface WorkFile {
  name: string;
  text: string;
}

/** `version` is the one that the page has. */
export interface ReviewCalls {
  /** Null if nothing has changed. */
  news(version: string): Update | null;
  decide(version: string, changes: Change[]): Update;
  setPoints(version: string, from: Points, to: Points): Update;
  /** Stores the decision, and marks the student by its overrule. */
  markAgain(version: string, change: Change): Promise<Update>;
  work(folder: string): WorkFile[];
  run(folder: string, number: number): { text: string; errors: string };
  /** The zip is in base 64. */
  feedback(withProposed: boolean): { zip: string; notes: string[]; summary: string };
}
