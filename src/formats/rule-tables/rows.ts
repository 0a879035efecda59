// From rows of cells to entries: the rows that are racers or moves, and the settings among the rest.

import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { itemAt, without } from "../../lists.ts";
import { TABLE_SCHEMAS } from "../rules/rules.ts";
import { isBlank } from "../sheets/cells.ts";
import { type Cell, entryOf, type Findings, type NamedCells, type Row } from "../sheets/rows.ts";
import { MOST_COLUMNS } from "../sheets/split.ts";
import { isJust } from "../sheets/words.ts";
import { parseSquares } from "./cells.ts";
import { parseShare } from "./chances.ts";
import { type Header, roleOf } from "./header.ts";

/** Part of a line that is only drawn: Markdown's dashes, a box's edge, a code fence. */
const RULED = /^([-:=+_|\s\u2500-\u257f]+|```\w*)$/;
const STRAY_CELL = reason(
  "stray-cell",
  "This cell has no heading. If a name or a number has a comma in it, put that in quotes. Otherwise give the column a heading.",
);

/** Takes out each setting written as a label and a value: on a row of its own, or beside the table. */
export function liftSettings(rows: Row[], header: Header | undefined): Map<string, Cell[]> {
  const lifted = new Map<string, Cell[]>();
  const lastNeeded =
    header?.roles.findLastIndex((role = "") => /^(chance|weight|squares)$/.test(role)) ?? -1;
  rows.forEach((row, index) => {
    const filled = row.cells.filter((cell) => !isBlank(cell));
    const together =
      filled.length === 1 &&
      /^([\p{L}\s'’]{3,30})(?:[:=]\s*(.+)| (\d.*))$/u.exec(filled.join().trim());
    if (together && isSetting(roleOf(together[1] ?? "")))
      row.cells = [together[1] ?? "", together[2] ?? together[3] ?? ""];
    row.cells.slice(0, MOST_COLUMNS).forEach((label, column) => {
      const role = column > lastNeeded || filled.length <= 2 ? roleOf(label) : undefined;
      const text = row.cells[column + 1] ?? "";
      const isValue =
        role === "ties" ? index !== header?.index && !isBlank(text) : /^\s*\d/.test(text);
      // Alone on a row, "Dice, 3" is as likely to be a snail.
      if (!isSetting(role) || !isValue || (role === "dice" && column <= lastNeeded)) return;
      lifted.set(role, [
        ...(lifted.get(role) ?? []),
        { text, row: row.number, column: column + 2 },
      ]);
      row.cells.fill("", column, column + 2);
      if (index === header?.index) header.roles[column] = undefined;
    });
  });
  return lifted;
}

function isRemark(text: string): boolean {
  return (
    /^(#|\/\/|\*)\s/.test(text) ||
    (text.includes(":") && isJust(text.split(":", 1).join(), "remark"))
  );
}

/** "Table 2 | How each animal moves." Even where it is cut into cells, it ends as a sentence does. */
function isCaption(filled: string[]): boolean {
  return (
    filled.every((text) => /^\p{L}/u.test(text)) &&
    /\p{L} \p{L}+ .*\p{L}\.$/u.test(filled.at(-1) ?? "")
  );
}

function isSetting(role: string | undefined): role is string {
  return Object.values(TABLE_SCHEMAS).some(({ settings }) =>
    settings.some(({ name }) => name === role),
  );
}

export interface TableRow {
  entry: NamedCells;
  /** Whether a gap or a line parts it from the row above. */
  apart: boolean;
}

/** The rows below the header that say something. Each that is passed over gets a note. */
export function tableRows(
  rows: Row[],
  { index: top, roles }: Header,
  findings: Findings,
): TableRow[] {
  const headings = itemAt(rows, top).cells;
  const lastHeaded = headings.findLastIndex(
    (heading, column) => roles[column] || !isBlank(heading),
  );
  const found: TableRow[] = [];
  const lastFilled = rows.findLastIndex(({ cells }) => !cells.every(isBlank));
  let lastRow = 0;
  for (const [index, { number, cells }] of rows.entries()) {
    const filled = cells.filter((text) => !isBlank(text)).map((text) => text.trim());
    const first = { text: filled[0] ?? "", row: number };
    const stray = cells.findIndex((text, column) => column > lastHeaded && !isBlank(text));
    if (index === top || filled.every((text) => RULED.test(text))) continue;
    if (headings.every((heading, column) => heading.trim() === (cells[column] ?? "").trim())) {
      // Chances of two tables run together would fail to total 100%. Weights have no such check.
      if (roles.includes("weight"))
        findings.refuse(
          reason("second-table", "A second table starts here. Keep one, or delete this header."),
          first,
        );
    } else if (
      index < top ||
      cells.every((text, column) => !roles[column] || isBlank(text)) ||
      (filled.length === 1 && isRemark(first.text)) ||
      // A caption comes last, after a gap.
      (index === lastFilled && number > lastRow + 1 && found.length > 0 && isCaption(filled))
    ) {
      findings.note(msg("This row is not part of the table, and is not read."), first);
    } else if (stray >= 0) {
      findings.refuse(STRAY_CELL, { text: itemAt(cells, stray), row: number, column: stray + 1 });
    } else {
      found.push({
        entry: entryOf(roles, cells, number),
        apart: found.length > 0 && number > lastRow + 1,
      });
      lastRow = number;
    }
  }
  return found;
}

/**
 * Copying merged cells can lose the racer's empty cell, or add one, so that the rest of a row slides.
 * That is believed only where the row makes sense no other way, and a total of 100% will check it.
 */
export function realigned(cells: string[], roles: Header["roles"]): string[] {
  const chance = roles.indexOf("chance");
  const squares = roles.indexOf("squares");
  const fits = (row: string[]): boolean =>
    parseShare(row[chance] ?? "", "chance").ok && parseSquares(row[squares] ?? "").ok;
  const racer = roles.indexOf("racer");
  if (racer < 0 || racer > Math.min(chance, squares) || fits(cells)) return cells;
  const lost = isBlank(cells[Math.max(chance, squares)] ?? "")
    ? [[...cells.slice(0, racer), "", ...cells.slice(racer)]]
    : [];
  const added = isBlank(cells[racer] ?? "") ? [without(cells, racer)] : [];
  return [...lost, ...added].find(fits) ?? cells;
}
