// Says what a reading leaves out, and holds each total to the counts that it adds up.

import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import type { Cell, Findings, Row } from "../sheets/rows.ts";
import { saysPlainly } from "../sheets/words.ts";
import { totalOf } from "./arithmetic.ts";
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
  kind: "count" | "total";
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
  const isTotal = (label = ""): boolean => saysPlainly(label, "total");
  const slot = (line: number, part: number, kind: Slot["kind"]): Slot => ({
    text: itemAt(itemAt(lines, line), part),
    kind,
    cell: () => cellIn(grid, across, line, part),
  });
  const totalLines = new Set(found.filter((at) => isTotal(lines[at]?.[racer])));
  const totalParts = new Set(
    placesOf(roles, "skip").filter(
      (at) => hasParts && counts.length > 1 && isTotal(lines[headings]?.[at]),
    ),
  );
  const down = [...lines.keys()].filter((at) => totalLines.has(at) || !leftOut.has(at));
  const along = [...roles.keys()].filter((at) => totalParts.has(at) || roles[at] === "count");
  if (totalLines.size > 0)
    for (const part of counts)
      checkRun(
        down.map((at) => slot(at, part, totalLines.has(at) ? "total" : "count")),
        findings,
      );
  if (totalParts.size > 0)
    for (const line of down.filter((at) => !totalLines.has(at)))
      checkRun(
        along.map((at) => slot(line, at, totalParts.has(at) ? "total" : "count")),
        findings,
      );
}

/** A total must add up all the counts, or those since the last total. */
function checkRun(slots: readonly Slot[], findings: Findings): void {
  const [total = 0] = totalOf(
    slots.filter(({ kind }) => kind === "count").map(({ text }) => [countIn(text)]),
  );
  let since = 0;
  for (const { text, kind, cell } of slots) {
    if (kind === "total" && text !== "" && ![total, since].includes(countIn(text)))
      findings.refuse(
        reason(
          "total-wrong",
          "This total disagrees: the counts add up to {total, number}. Mend one or the other.",
          { total },
        ),
        cell(),
      );
    since = kind === "total" ? 0 : since + (countIn(text) || 0);
  }
}
