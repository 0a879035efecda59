// What marking one student takes, and what it gives.

import type { Points } from "../../marking/points.ts";
import type { Proposal } from "../../marking/proposal.ts";
import type { StudentRecord } from "../../marking/records.ts";
import type { Wanted } from "../running/explore.ts";
import type { NamedRun } from "../running/troubles.ts";
import type { Workshop } from "./workshop.ts";

export interface Marking extends Workshop, Wanted {
  /** False for a race whose course is not known. */
  isTaskKnown: boolean;
  points: Points;
}

export interface Marked {
  record: StudentRecord;
  runs: KeptRun[];
  /** PNGs of its window. */
  pictures?: Uint8Array[];
  /** A zip of the student's files. */
  work?: Uint8Array;
}

type KeptRun = Pick<NamedRun, "number" | "name" | "text" | "errors">;

/** What one of their programs came to. */
export interface Attempt {
  proposal: Proposal;
  program?: string;
  programs?: string[];
  runs: KeptRun[];
  pictures?: Uint8Array[];
}
