// A grid as lines and parts: rows and columns, or the other way round if the sheet runs across.

import type { Reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { MOST_SHOWN, type Row } from "../sheets/rows.ts";
import { says, saysPlainly } from "../sheets/words.ts";
import type { Series } from "./arithmetic.ts";
import { countIn, isFilled } from "./cells.ts";
import type { Question, Role } from "./reading.ts";

export type Cells = string[];

/** A column or, if the sheet runs across, a row. */
export interface Part {
  at: number;
  heading: string;
  cells: Cells;
  /** The cells that are not empty. */
  filled: Cells;
}

/** What a part holds is told from this many lines. All of them are counted. */
export const SAMPLE_LINES = 200;

export function linesIn(grid: readonly Row[], across: boolean, most = Infinity): Cells[] {
  const rows = grid.map(({ cells }) => cells);
  if (!across) return rows.slice(0, most);
  return itemAt(rows, 0)
    .slice(0, most)
    .map((_, at) => rows.map((row) => itemAt(row, at)));
}

export function partsOf(headings: Cells | undefined, body: readonly Cells[]): Part[] {
  return (headings ?? body[0] ?? []).map((_, at) => {
    const cells = body.map((line) => itemAt(line, at));
    return { at, heading: headings?.[at] ?? "", cells, filled: cells.filter(isFilled) };
  });
}

export function seriesOf({ cells }: Part): Series {
  return cells.map((cell) => countIn(cell) || 0);
}

/** A part for tally marks beside the part that gives the same counts in figures. */
export function isCopy(marks: Part, next: Part | undefined): boolean {
  const isMarks =
    says(marks.heading, "marks") || marks.filled.some((cell) => /^[|/lI ]{2,}$/.test(cell));
  return (
    isMarks &&
    next !== undefined &&
    !says(next.heading, "marks") &&
    `${seriesOf(marks)}` === `${seriesOf(next)}`
  );
}

export function namesGroups(heading: string): boolean {
  return (
    saysPlainly(heading, "group") &&
    !says(heading, "racer", "winner", "count", "result", "turns") &&
    !/\d/.test(heading)
  );
}

export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

export function placesOf(roles: readonly Role[], ...wanted: Role[]): number[] {
  return [...roles.keys()].filter((at) => wanted.includes(itemAt(roles, at)));
}

/** A role for each of `width` parts. Those that are not given one are skipped. */
export function rolesFor(width: number, given: Partial<Record<Role, readonly Part[]>>): Role[] {
  const roles = Array<Role>(width).fill("skip");
  for (const [role, parts] of Object.entries(given))
    for (const { at } of parts) roles[at] = role as Role;
  return roles;
}

export function questionAbout(parts: readonly Part[], reason: Reason): Question {
  return { reason, parts: parts.map(({ at }) => at) };
}

/** How a message points to some parts. */
export function namesOf(parts: readonly Pick<Part, "heading" | "filled">[]): string {
  const shown = parts
    .slice(0, MOST_SHOWN)
    .map(({ heading, filled }) => quote(heading || filled.join(", ")));
  const more = parts.length - shown.length;
  return listed(more > 0 ? [...shown, t("{more, number} more", { more })] : shown);
}
