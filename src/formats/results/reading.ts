// How a sheet of results is read, as a value that a teacher can see and overrule.

import { accept, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import type { Message } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { type Problem, problemOf, type Row } from "../sheets/rows.ts";
import type { Group } from "./tally.ts";

/** `racer` is a tally's names (for dice, its lengths). Under `result`, each cell is one game. */
export const ROLES = ["racer", "count", "result", "group", "skip"] as const;
export type Role = (typeof ROLES)[number];

/** A line is a row of the grid, and a part is a column. If the sheet runs `across`, it is the other way round. */
export interface Reading {
  /** Empty for a text. */
  sheet: string;
  across: boolean;
  /** One for each part. */
  roles: Role[];
  /** The place of the line that holds headings, or -1. Places count from 0. */
  headings: number;
  /** The places of the other lines that are not counted, such as totals. */
  leftOut: number[];
}

/** What the teacher has settled. With `roles`, nothing is asked. */
export interface Choice {
  across?: boolean;
  roles?: Role[];
  /** By their numbers in the sheet, from 1. */
  skipRows?: number[];
  skipColumns?: number[];
  /** The places of lines to count, though they look like totals. */
  kept?: number[];
}

/** Something that is not certain, with the places of the parts or the lines that it is about. */
export interface Question {
  reason: Reason;
  parts?: number[];
  lines?: number[];
}

/** The roles that a sheet's parts seem to have. */
export interface Proposal extends Pick<Reading, "across" | "roles"> {
  questions: Question[];
}

/** A row of the grid that was counted, whichever way the sheet runs. */
export interface CountedRow {
  /** The same for the same cells, wherever the row stands. */
  key: string;
  /** From left to right. In a list of games each count is 1. */
  results: { group: string; outcome: number; count: number }[];
}

/** What a sheet comes to. It may be added only if it has no problems and no questions. */
export interface Tally {
  reading: Reading;
  /** The table as it stands in the sheet, without titles or empty rows. Its rows are equally long. */
  grid: Row[];
  groups: Group[];
  rows: CountedRow[];
  notes: Message[];
  problems: Problem[];
  questions: Question[];
}

export interface Unread {
  ok: false;
  problems: Problem[];
  isRules?: true;
}

export const NO_RESULTS = reason(
  "no-results",
  "No results were found. Give a name and a count on each row, a row for each group under the racers' names, or a row for each game.",
);

export function refused(why: Reason): Unread {
  return { ok: false, problems: [problemOf(why)] };
}

/** The choice that accepts a reading as it stands. */
export function choiceOf({ reading, grid, questions }: Tally): Choice {
  const { across, roles, leftOut } = reading;
  const doubted = new Set(questions.flatMap(({ lines = [] }) => lines));
  const numbers = leftOut
    .filter((at) => doubted.has(at))
    .map((at) => (across ? at + 1 : (grid[at]?.number ?? 0)));
  return { across, roles, [across ? "skipColumns" : "skipRows"]: numbers };
}

export function parseRoles(text: string): Parsed<Role[]> {
  const roles: Role[] = [];
  for (const word of text.split(",")) {
    const role = ROLES.find((each) => each === word.trim().toLowerCase());
    if (!role)
      return refuse("bad-role", "A role must be {roles}, not {given}.", {
        roles: listed(ROLES, "or"),
        given: quote(word),
      });
    roles.push(role);
  }
  return accept(roles);
}

export function parseNumbers(text: string): Parsed<number[]> {
  return /^ *[1-9]\d{0,6} *(, *[1-9]\d{0,6} *)*$/.test(text)
    ? accept(text.split(",").map(Number))
    : refuse("bad-numbers", "Give numbers from 1 up, as in 4,9, not {given}.", {
        given: quote(text),
      });
}
