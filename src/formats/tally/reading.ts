// How a sheet of results is read, as a value that a teacher can see and overrule.

import { accept, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import type { Message } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { sum } from "../../lists.ts";
import type { Problem, Row } from "../grid/problems.ts";
import type { Group } from "./tally.ts";

/** `racer` is a tally's names (for dice, its lengths). Under `result`, each cell is one game. */
export const ROLES = ["racer", "count", "result", "group", "skip"] as const;
export type Role = (typeof ROLES)[number];

/** A line is a row of the grid or, if `across`, a column. Places count from 0. */
export interface Reading {
  /** Empty for a text. */
  sheet: string;
  across: boolean;
  /** One for each column of the grid or, if `across`, for each row. */
  roles: Role[];
  /** Whether the first line holds headings. */
  headed: boolean;
  /** The places of the other lines that are not counted, such as totals. */
  leftOut: number[];
}

/** What the teacher has settled. With `roles` there is just one reading. */
export interface Choice {
  sheet?: string;
  across?: boolean;
  roles?: Role[];
}

/** A row of the grid that was counted, whichever way the sheet runs. */
export interface CountedRow {
  /** The same for the same cells, wherever the row stands. */
  key: string;
  /** From left to right. In a list of games each count is 1. */
  results: { group: string; outcome: number; count: number }[];
}

/** What a sheet comes to by one reading. It may be added only if it has no problems. */
export interface Tally {
  reading: Reading;
  /** The table as it stands in the sheet, without titles or empty rows. Its rows are equally long. */
  grid: Row[];
  groups: Group[];
  rows: CountedRow[];
  notes: Message[];
  problems: Problem[];
  /** Why it was not simply read. Giving its roles as a choice settles these. */
  doubts: Reason[];
}

/** There is at least one reading. One means "read it", and several mean "ask". */
export type Readings = { ok: true; sheets: string[]; readings: Tally[] } | Unread;

export interface Unread {
  ok: false;
  problems: Problem[];
  isRules?: true;
}

export const NO_RESULTS = reason(
  "no-results",
  "No results were found. Give a name and a count on each row, a row for each group under the racers' names, or a row for each game. Percentages, guesses and losers are not counted.",
);

export function problem(reason: Problem["reason"]): Problem {
  return { message: reason, reason };
}

export function refused(reason: Problem["reason"]): Unread {
  return { ok: false, problems: [problem(reason)] };
}

/** The same for reasons that have the same code and values. */
export function keyOf(reason: Problem["reason"]): string {
  return JSON.stringify(reason, (name, value) => (name === "pattern" ? undefined : value));
}

/** All that is in doubt about a sheet, with each doubt once. */
export function doubtsOf(readings: readonly Tally[]): Reason[] {
  const doubts = readings.flatMap((each) => each.doubts);
  return [...new Map(doubts.map((doubt) => [keyOf(doubt), doubt])).values()];
}

/** Roles that a grid's columns may have, and their score. */
export interface Proposal {
  roles: Role[];
  points: number;
  doubts: Reason[];
}

/** Adds up the points of the signs that hold. */
export function pointsFor(signs: [points: number, holds: boolean][]): number {
  return sum(signs.map(([points, holds]) => (holds ? points : 0)));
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
