// Says what a reading leaves out, and holds each total to the counts that it adds up.

import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { itemAt, sum } from "../../lists.ts";
import type { Cell, Findings, Row } from "../sheets/rows.ts";
import { saysPlainly } from "../sheets/words.ts";
import { countIn } from "./cells.ts";
import { cellIn } from "./count.ts";
import { type Cells, namesOf, placesOf } from "./parts.ts";
import type { Reading } from "./reading.ts";

export function noteLeftOut(
  reading: Reading,
  grid: Row[],
  lines: readonly Cells[],
  findings: Findings,
): void {
  const { roles, across, headings, leftOut } = reading;
  for (const place of leftOut) {
    const first = itemAt(lines, place).findIndex(Boolean);
    if (first < 0) continue;
    const note = across
      ? msg("This column is not results, and is not read.")
      : msg("This row is not results, and is not read.");
    findings.note(note, cellIn(grid, across, place, first));
  }
  const named = (places: number[]): string =>
    namesOf(
      places.map((at) => ({ heading: lines.find((line) => line[at])?.[at] ?? "", filled: [] })),
    );
  const skipped = placesOf(roles, "skip").filter((at) => lines.some((line) => line[at]));
  if (skipped.length > 0)
    findings.note(
      across
        ? msg("Rows that are not read: {rows}.", { rows: named(skipped) })
        : msg("Columns that are not read: {columns}.", { columns: named(skipped) }),
    );
  const counted = placesOf(roles, "count", "result");
  if (counted.length > 1 && headings >= 0 && !across)
    findings.note(
      msg("These columns are all read as results, and added up: {columns}.", {
        columns: named(counted),
      }),
    );
}

/** A cell that is called a total, with the counts before it. */
interface Slot {
  text: string;
  isTotal: boolean;
  cell(): Cell;
}

/**
 * Checks a tally's totals, both ways. `lines` are the places of the totals that were found among the
 * lines, and `hasParts` says whether those among the parts are to be checked too.
 */
export function checkTotals(
  reading: Reading,
  grid: Row[],
  lines: readonly Cells[],
  found: readonly number[],
  hasParts: boolean,
  findings: Findings,
): void {
  const { roles, across, headings } = reading;
  const [racer] = placesOf(roles, "racer");
  if (racer === undefined) return;
  const [counts, leftOut] = [placesOf(roles, "count"), new Set([headings, ...reading.leftOut])];
  const saysTotal = (label = ""): boolean => saysPlainly(label, "total");
  const totalLines = new Set(found.filter((at) => saysTotal(lines[at]?.[racer])));
  const skipped = hasParts && counts.length > 1 ? placesOf(roles, "skip") : [];
  const totalParts = new Set(skipped.filter((at) => saysTotal(lines[headings]?.[at])));
  const slot = (line: number, part: number): Slot => ({
    text: itemAt(itemAt(lines, line), part),
    isTotal: totalLines.has(line) || totalParts.has(part),
    cell: () => cellIn(grid, across, line, part),
  });
  const down = [...lines.keys()].filter((at) => totalLines.has(at) || !leftOut.has(at));
  const along = [...roles.keys()].filter((at) => totalParts.has(at) || roles[at] === "count");
  const slotsDown = (part: number): Slot[] => down.map((line) => slot(line, part));
  const slotsAlong = (line: number): Slot[] => along.map((part) => slot(line, part));
  if (totalLines.size > 0) for (const part of counts) checkRun(slotsDown(part), findings);
  if (totalParts.size > 0)
    for (const line of down) if (!totalLines.has(line)) checkRun(slotsAlong(line), findings);
}

/** A total must add up all the counts, or those since the last total. */
function checkRun(slots: readonly Slot[], findings: Findings): void {
  const total = sum(slots.filter(({ isTotal }) => !isTotal).map(({ text }) => countIn(text) || 0));
  let since = 0;
  for (const { text, isTotal, cell } of slots) {
    if (isTotal && text !== "" && ![total, since].includes(countIn(text)))
      findings.refuse(
        reason(
          "total-wrong",
          "This total disagrees: the counts add up to {total, number}. Mend one or the other.",
          { total },
        ),
        cell(),
      );
    since = isTotal ? 0 : since + (countIn(text) || 0);
  }
}
