// Rows that a spreadsheet works out from the others. Counting them would count results twice.

import { itemAt, sum } from "../../chance/lists.ts";
import type { Row } from "../table/problems.ts";
import { countIn, isHeaded, kindOf, STATISTIC, TOTAL } from "./cells.ts";
import type { Tallying } from "./tallying.ts";

/** Averages and the like are left out. A total is called "Total" and put last, where it is checked. */
export function withPlainTotals(all: Row[], tally: Tallying): Row[] {
  const isLabelled = (pattern: RegExp, { cells: [label = ""] }: Row): boolean =>
    isHeaded(pattern, label) && tally.find(label) < 0;
  const rows = all.filter((row, index) => {
    const isStatistic = index > 0 && isLabelled(STATISTIC, row);
    if (isStatistic) tally.note("This row is not results, and is not read.", row);
    return !isStatistic;
  });
  const [header, first, ...later] = rows;
  if (!header || !first || later.length === 0) return rows;
  if (isLabelled(TOTAL, first)) return [header, ...later, first];
  const last = itemAt(later, later.length - 1);
  const above = rows.slice(0, -1);
  const isUnnamedTotal =
    !isLabelled(TOTAL, last) && (addsUp(above, last, tally) || addsUp(above.slice(1), last, tally));
  if (!isUnnamedTotal) return rows;
  tally.note("This row sums up those above it, and is not counted again.", last);
  return [...above, { ...last, cells: ["Total", ...last.cells.slice(1)] }];
}

function addsUp(above: Row[], { cells: [label = "", ...cells] }: Row, tally: Tallying): boolean {
  const isNumbered = label !== "" && above.some((row) => kindOf(row.cells[0]) === kindOf(label));
  if (above.length < 2 || isNumbered || tally.find(label) >= 0) return false;
  const figures = cells.map((cell) => countIn(cell));
  const matches = figures.every(
    (figure, at) => figure === sum(above.map((row) => countIn(row.cells[at + 1]) ?? Number.NaN)),
  );
  // One figure, or a few small ones, may be a sum by chance. Then its label must be unlike the others too.
  const standsOut =
    label === "" ||
    (tally.outcomes.length === 0 && above.every((row) => /\d/.test(row.cells[0] ?? "")));
  const counts = figures.flatMap((figure) => figure || []);
  const isTelling = counts.length > 1 && sum(counts) >= LEAST_TELLING_SUM;
  return matches && (standsOut ? counts.length > 0 : isTelling);
}

const LEAST_TELLING_SUM = 6;
