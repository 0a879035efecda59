// Results with the racers' names across the top, and a row for each group.

import { itemAt, sum } from "../../chance/lists.ts";
import type { Row } from "../table/problems.ts";
import { GROUP, isHeaded, ONLY_COUNT, OPINION, TOTAL, WINNER } from "./cells.ts";
import { OUTCOME } from "./columns.ts";
import type { Tallying } from "./tallying.ts";

/** "Group, 2, 3, 4" is such a header. "4, 1, 2" is a snail's row, and so is the row under "Snail, 1, 2, 3". */
export function namesRacersAcross({ cells }: Row, next: Row | undefined, tally: Tallying): boolean {
  const found = cells.map(tally.find).filter((outcome) => outcome >= 0);
  const labels = cells.filter((cell) => tally.find(cell) >= 0);
  const numbers = labels.filter((label) => /^\d+$/.test(label)).map(Number);
  if (cells.some((cell) => isHeaded(/^winner$/, cell)) && !isHeaded(WINNER, cells[0])) return false;
  if (isHeaded(GROUP, cells[0]) && found.length > 1 && found.length === cells.length - 1)
    return true;
  if (!next || found.length < 2 || found.length < cells.filter(Boolean).length / 2) return false;
  if (numbers.length === 0)
    return next.cells.slice(1).every((cell) => tally.find(cell) < 0 || /\d/.test(cell));
  const isRising = numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  const listsRacersDown = isHeaded(OUTCOME, cells[0]) && tally.find(next.cells[0] ?? "") >= 0;
  return numbers.length === labels.length && numbers.length > 2 && isRising && !listsRacersDown;
}

export function readGroupRows(header: Row, all: Row[], tally: Tallying): void {
  if (couldNumberGames(header, all, tally)) tally.refuse(GAMES_OR_SNAILS, header, 1);
  const rows = rowsOfCounts(all, tally);
  const first = tally.find(header.cells[0] ?? "") < 0 ? 1 : 0;
  const nameColumn = Math.max(
    0,
    header.cells.findIndex((cell) => isHeaded(GROUP, cell)),
  );
  const totalColumn = header.cells.findLastIndex(
    (cell, at) => at > 0 && isHeaded(TOTAL, cell) && tally.find(cell) < 0,
  );
  const columns = [...header.cells.keys()].filter(
    (at) =>
      at >= Math.max(first, first * (nameColumn + 1)) &&
      at !== totalColumn &&
      (header.cells[at] || rows.some(({ cells }) => cells[at])),
  );
  const outcomes = columns.map((at) => tally.outcomeAt(header, at));
  const totals = columns.map(() => 0);
  const isOneRace =
    tally.counted === "wins" &&
    isHeaded(/^(after )?(race|game|trial)( number| no)?$/, header.cells[0]);
  rows.forEach((row, index) => {
    tally.checkWidth(row, header.cells.length);
    const counts = columns.map((at) => tally.countAt(row, at));
    const name = first ? row.cells[nameColumn] : `Group ${index + 1}`;
    tally.checkTotal(row, totalColumn, sum(counts));
    if (isOneRace && sum(counts) > 1 && !isHeaded(TOTAL, name)) tally.refuse(NOT_WINS, row, 0);
    // A lone row called "Total" is the tally itself.
    const isTotal = index > 0 && isHeaded(TOTAL, name);
    columns.forEach((column, at) => {
      if (isTotal) tally.checkTotal(row, column, itemAt(totals, at));
      else tally.add(name, itemAt(outcomes, at), itemAt(counts, at));
      totals[at] = itemAt(totals, at) + (isTotal ? 0 : itemAt(counts, at));
    });
  });
}

const NOT_WINS =
  'One race has one winner, so these may be places, squares or a running score. Add a column headed "winner" or, if they are wins, head the first column "group".';
const GAMES_OR_SNAILS =
  'These headings could be snails or races. Write "Race 1" for a race, or "Snail 1" for a snail.';

/** As in "Group, 1, 2, 3" over "Red, 7, 6, 7", where there are more than three snails. */
function couldNumberGames({ cells: [, ...headings] }: Row, rows: Row[], tally: Tallying): boolean {
  return (
    headings.length < tally.outcomes.length &&
    headings.every((heading, at) => heading === `${at + 1}`) &&
    rows.every(({ cells }) => cells.slice(1).every((cell) => cell === "" || tally.find(cell) >= 0))
  );
}

/** A row called "Frequency" is the whole tally, and those beside it are marks or other figures. */
function rowsOfCounts(rows: Row[], tally: Tallying): Row[] {
  const plain = rows.filter(
    ({ cells: [label = ""] }) =>
      label.length > 1 && isHeaded(ONLY_COUNT, label) && !isHeaded(/^ours$|^total/, label),
  );
  const only = plain.findLast(({ cells }) => /\d/.test(cells.join())) ?? plain[0];
  return rows.filter((row) => {
    const isCounts = only ? row === only : !isHeaded(OPINION, row.cells[0]);
    if (!isCounts) tally.note("This row is not read.", row);
    return isCounts;
  });
}
