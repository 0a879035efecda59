// Finds a table's header, and the columns whose headings say what they are for.

import { type Message, msg } from "../../language/messages.ts";
import { plainHeading } from "../sheets/cells.ts";
import { quotedHeader } from "../sheets/headings.ts";
import type { Row } from "../sheets/rows.ts";
import { isJust, ruleHeadingOf } from "../sheets/words.ts";
import { parseShare } from "./chances.ts";

export interface Header {
  /** Its place among the rows, from 0. */
  index: number;
  /** Our own name for each column. Undefined for one that we do not know. */
  roles: (string | undefined)[];
}

export function exampleHeaders(): Message {
  return msg("A table starts with a header such as {race} or {snails}.", {
    race: quotedHeader("racer", "move", "chance", "squares"),
    snails: quotedHeader("snail", "chance", "steps"),
  });
}

export function roleOf(cell: string): string | undefined {
  const heading = plainHeading(cell);
  if (heading === "") return undefined;
  return (
    ruleHeadingOf(heading) ?? (["ties", "dice"] as const).find((name) => isJust(heading, name))
  );
}

/** The first row that heads a column of chances or, failing that, says who moves and how far. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let likely: Header | undefined;
  for (const [index, { cells }] of rows.entries()) {
    if (cells.length < 2) continue;
    const roles = cells.map(roleOf);
    const has = (...wanted: string[]): boolean => wanted.some((role) => roles.includes(role));
    const vague = cells.findIndex((cell) => isJust(plainHeading(cell), "frequency"));
    // Beside a column of chances, "rolls" is only a remark.
    const rolls = cells.findIndex((cell) => isJust(plainHeading(cell), "rolls"));
    if (vague >= 0 && !has("chance", "weight")) roles[vague] = "chance";
    const isRace = has("move") || (has("squares") && !has("snail"));
    if (rolls >= 0 && !has("chance", "weight") && !isRace) roles[rolls] = "rolls";
    if (
      [has("chance", "weight", "rolls"), has("racer", "snail"), has("squares", "steps")].filter(
        Boolean,
      ).length > 1
    )
      return { index, roles };
    const column = roles.findIndex((role) => role === "chance" || role === "weight");
    const below = rows.slice(index + 1, index + 5).map((row) => row.cells[column] ?? "");
    if (column >= 0 && below.some((cell) => parseShare(cell, "weight").ok))
      likely ??= { index, roles };
  }
  return likely;
}
