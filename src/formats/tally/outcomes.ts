// The layouts of results that name racers.

import { itemAt, sum } from "../../chance/lists.ts";
import type { Row } from "../table/problems.ts";
import { ASIDE, COUNT, GROUP, isHeaded, TOTAL } from "./cells.ts";
import { countColumns, hasFigures, OUTCOME, outcomeColumn } from "./columns.ts";
import type { Tallying } from "./tallying.ts";

export function readOutcomes(rows: Row[], tally: Tallying): void {
  const top = itemAt(rows, 0);
  const below = rows.slice(1);
  if (namesRacersAcross(top, below[0], tally)) readGroupRows(top, below, tally);
  else readDownwards(rows, tally);
}

function readDownwards(rows: Row[], tally: Tallying): void {
  const top = itemAt(rows, 0);
  const isData = top.cells.some((cell) => tally.find(cell) >= 0 || /^[\d|]+$/.test(cell));
  const isHeader =
    !isData || (isHeaded(OUTCOME, top.cells[0]) && tally.find(top.cells[0] ?? "") < 0);
  const headings = isHeader ? top.cells : [];
  const body = rows.slice(isHeader ? 1 : 0);
  const column = outcomeColumn(headings, body, tally);
  // "Game 1 winner, Game 2 winner" are several games to a row.
  const kindOf = (heading = ""): string => heading.replace(/\d+/g, "0").toLowerCase();
  const games = [...headings.keys()].filter(
    (at) => headings[at] && kindOf(headings[at]) === kindOf(headings[column]),
  );
  if (games.length > 1) {
    readGamesAcross(top, body, games, tally);
    return;
  }
  const counts = countColumns(headings, body, column, tally);
  const isUnread = (heading: string, at: number): boolean =>
    at !== column &&
    !counts.includes(at) &&
    ![ASIDE, GROUP, /^(outcome)?$/].some((each) => isHeaded(each, heading)) &&
    (!isHeaded(COUNT, heading) || hasFigures(body, at));
  tally.noteUnread(headings.filter(isUnread));
  // With no other heading to go by, a lone word above a list may be a misspelt name.
  if (isHeader && top.cells.length === 1) tally.note("This is read as a heading.", top);
  readOutcomeRows(body, { headings, column, counts }, tally);
}

function readGamesAcross(header: Row, rows: Row[], columns: number[], tally: Tallying): void {
  const first = itemAt(columns, 0);
  if (isHeaded(/^(die|dice)\b/, header.cells[first]))
    tally.refuse(
      'These are single dice. Add a column headed "result", with what each roll came to.',
      header,
      first,
    );
  else
    for (const row of rows) {
      tally.checkWidth(row, header.cells.length);
      for (const column of columns.filter((at) => row.cells[at]))
        tally.add(first > 0 ? row.cells[0] : undefined, tally.outcomeAt(row, column), 1);
    }
}

/** "Group, 2, 3, 4" is such a header. "4, 1, 2" is a snail's row, and so is the row under "Snail, 1, 2, 3". */
function namesRacersAcross({ cells }: Row, next: Row | undefined, tally: Tallying): boolean {
  const found = cells.map(tally.find).filter((outcome) => outcome >= 0);
  const labels = cells.filter((cell) => tally.find(cell) >= 0);
  const numbers = labels.filter((label) => /^\d+$/.test(label)).map(Number);
  if (isHeaded(GROUP, cells[0]) && found.length > 1 && found.length === cells.length - 1)
    return true;
  if (!next || found.length < 2 || found.length < cells.filter(Boolean).length / 2) return false;
  if (numbers.length === 0)
    return next.cells.slice(1).every((cell) => tally.find(cell) < 0 || /\d/.test(cell));
  const isRising = numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  const listsRacersDown = isHeaded(OUTCOME, cells[0]) && tally.find(next.cells[0] ?? "") >= 0;
  return numbers.length === labels.length && numbers.length > 2 && isRising && !listsRacersDown;
}

function readGroupRows(header: Row, rows: Row[], tally: Tallying): void {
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
  rows.forEach((row, index) => {
    tally.checkWidth(row, header.cells.length);
    const counts = columns.map((at) => tally.countAt(row, at));
    const name = first ? row.cells[nameColumn] : `Group ${index + 1}`;
    tally.checkTotal(row, totalColumn, sum(counts));
    // A lone row called "Total" is the tally itself.
    const isTotal = index > 0 && isHeaded(TOTAL, name);
    columns.forEach((column, at) => {
      if (isTotal) tally.checkTotal(row, column, itemAt(totals, at));
      else tally.add(name, itemAt(outcomes, at), itemAt(counts, at));
      totals[at] = itemAt(totals, at) + (isTotal ? 0 : itemAt(counts, at));
    });
  });
}

function readOutcomeRows(
  rows: Row[],
  { headings, column, counts }: { headings: string[]; column: number; counts: number[] },
  tally: Tallying,
): void {
  const groupColumn = headings.findIndex(
    (heading, at) => at !== column && isHeaded(GROUP, heading),
  );
  const totalColumn =
    counts.length > 1 ? (counts.find((at) => isHeaded(TOTAL, headings[at])) ?? -1) : -1;
  const columns = counts.filter((at) => at !== totalColumn);
  const totals = columns.map(() => 0);
  for (const row of rows) {
    if (headings.length > 0) tally.checkWidth(row, headings.length);
    const label = row.cells[column] || (row.cells[0] ?? "");
    if (columns.length > 0 && isHeaded(TOTAL, label) && tally.find(label) < 0) {
      for (const [index, at] of columns.entries()) tally.checkTotal(row, at, itemAt(totals, index));
      tally.checkTotal(row, totalColumn, sum(totals));
      continue;
    }
    const found = columns.map((at) => tally.countAt(row, at));
    const outcome = tally.outcomeAt(row, column);
    tally.checkTotal(row, totalColumn, sum(found));
    if (columns.length === 0) tally.add(row.cells[groupColumn], outcome, 1);
    found.forEach((count, index) => {
      totals[index] = itemAt(totals, index) + count;
      const name =
        columns.length > 1
          ? (headings[itemAt(columns, index)] ?? `Group ${index + 1}`)
          : row.cells[groupColumn];
      tally.add(name, outcome, count);
    });
  }
}
