// Merged cells. A workbook holds the value of each in its top left cell alone.

import { type Reason, reason } from "../../../input/parsed.ts";
import type { Sheet } from "../rows.ts";
import { placeOf } from "./references.ts";

type Rows = Sheet["rows"];

/**
 * Copies a merged label into each of its rows that has cells to its right. Copies are listed in
 * `repeats`, so that a winner counts once. Other values stay in their first row. Returns notes.
 */
export function spreadMerged(rows: Rows, ranges: string[]): Reason[] {
  if (ranges.length === 0) return [];
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const range of ranges) clearCovered(mergeAt(range, rows, indexes));
  let repeated: string | undefined;
  let single: string | undefined;
  for (const range of ranges) {
    const { left, spanned } = mergeAt(range, rows, indexes);
    const text = spanned[0]?.cells[left];
    if (!text) continue;
    for (const row of spanned.slice(1)) {
      const { cells } = row;
      if (isLabel(text) && cells.length > left) {
        cells[left] = text;
        row.repeats ??= [];
        row.repeats.push(left);
        repeated ??= range;
      } else if (cells.length > 0) single ??= range;
    }
  }
  const notes: Reason[] = [];
  if (repeated)
    notes.push(
      reason("merged-label", "A merged label, as in {cells}, is read in each of its rows.", {
        cells: repeated,
      }),
    );
  if (single)
    notes.push(
      reason(
        "merged-result",
        "A merged cell that may be a result, as in {cells}, is read in its first row only. If it belongs in every row, unmerge it and fill them in.",
        { cells: single },
      ),
    );
  return notes;
}

interface Merge {
  left: number;
  right: number;
  spanned: Rows;
}

function mergeAt(range: string, rows: Rows, indexes: Map<number, number>): Merge {
  const [from = "", to = from] = range.split(":");
  const [first, last] = [placeOf(from), placeOf(to)];
  const start = indexes.get(first.row) ?? rows.length;
  let end = start;
  while ((rows[end]?.number ?? Number.NaN) <= last.row) end++;
  return { left: first.column, right: last.column, spanned: rows.slice(start, end) };
}

/** LibreOffice can keep values under a merged cell, where nobody sees them. */
function clearCovered({ left, right, spanned }: Merge): void {
  spanned.forEach(({ cells }, index) => {
    cells.fill("", index === 0 ? left + 1 : left, right + 1);
    while (cells.at(-1) === "") cells.pop();
  });
}

/** Words, as against a number, "3 wins", or letters used as tally marks. */
function isLabel(text: string): boolean {
  return /\p{L}/u.test(text) && !/^\s*\d+(\s|$)|^[ilx正\P{L}]+$/iu.test(text);
}
