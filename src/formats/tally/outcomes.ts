// The layouts of results that name racers.

import { itemAt, sum } from "../../chance/lists.ts";
import type { Row } from "../table/problems.ts";
import { namesRacersAcross, readGroupRows } from "./across.ts";
import {
  COUNT,
  countIn,
  GROUP,
  isHeaded,
  kindOf,
  ONLY_COUNT,
  TOTAL,
  WHICH_GAME,
  WINNER,
} from "./cells.ts";
import {
  couldBeTally,
  countColumns,
  groupColumn,
  hasFigures,
  OUTCOME,
  outcomeColumn,
} from "./columns.ts";
import type { Tallying } from "./tallying.ts";

export function readOutcomes(rows: Row[], tally: Tallying): void {
  const top = itemAt(rows, 0);
  const below = rows.slice(1);
  if (namesRacersAcross(top, below[0], tally)) readGroupRows(top, below, tally);
  else if (isList(rows, tally)) readList(rows, tally);
  else readDownwards(rows, tally);
}

/** Nothing but names, several to a line. "7, 3" is a name and its count. */
function isList(rows: Row[], tally: Tallying): boolean {
  const lines = rows.map(({ cells }) => cells.filter(Boolean));
  const isMoreThanPair = (line: string[]): boolean =>
    line.length > 2 || countIn(line[1]) === undefined;
  return lines.some(isMoreThanPair) && lines.flat().every((cell) => tally.find(cell) >= 0);
}

function readList(rows: Row[], tally: Tallying): void {
  const areCounts = ({ cells }: Row): boolean =>
    cells.slice(1).every((cell) => countIn(cell) !== undefined);
  const firstIsInWords = rows.every(({ cells }) => countIn(cells[0]) === undefined);
  if (rows.every(areCounts) && firstIsInWords) readDownwards(rows, tally);
  else if (rows.length > 1 && rows.every(areCounts) && couldBeTally([], rows, 0, tally))
    tally.refuse(LIST_OR_TALLY, itemAt(rows, 0), 0);
  else
    for (const row of rows)
      for (const cell of row.cells.filter(Boolean)) tally.add(undefined, tally.find(cell), 1);
}

const LIST_OR_TALLY =
  'These could all be winners, or each line a snail and its counts. Put one winner on each line, or add headings such as "Snail,Red,Blue".';
const SINGLE_DICE =
  'These are single dice. Add a column headed "result", with what each roll came to.';
const NO_WINNERS = 'No column was found that names the winners. Head it "winner".';
const NO_COUNTS =
  'No column is headed as the counts. Head it "wins" or, if each row is one race, head the names "winner".';
const ONES_OR_MARKS =
  'This could be a number, or tally marks. Write marks as "|||", or head the column "wins".';

function readDownwards(rows: Row[], tally: Tallying): void {
  const top = itemAt(rows, 0);
  const isData = top.cells.some((cell) => tally.find(cell) >= 0 || /^[\d|]+$/.test(cell));
  const isHeader =
    !isData ||
    top.cells.some(
      (cell, at) => isHeaded(at > 0 ? /^winner$/ : OUTCOME, cell) && tally.find(cell) < 0,
    );
  // "1st" is who came first where each row is a race, and otherwise how often.
  const first = top.cells.some((cell) => isHeaded(WHICH_GAME, cell) || isHeaded(GROUP, cell))
    ? "winner"
    : "wins";
  const headings = isHeader
    ? top.cells.map((cell) => (isHeaded(/^(1st|first)( place)?$/, cell) ? first : cell))
    : [];
  const body = rows.slice(isHeader ? 1 : 0);
  const column = outcomeColumn(headings, body, tally);
  // "Game 1 winner, Game 2 winner" are several games to a row.
  const kind = kindOf(headings[column]).toLowerCase();
  const games = [...headings.keys()].filter(
    (at) => headings[at] && kindOf(headings[at]).toLowerCase() === kind,
  );
  const isDie = (heading?: string): boolean =>
    isHeaded(/\b(die|dice)\b/, heading) && !isHeaded(/sum|total|result|score/, heading);
  if (isHeaded(WHICH_GAME, headings[column]) && !isHeaded(WINNER, headings[column]))
    tally.refuse(NO_WINNERS, top, column);
  else if (isDie(headings[column]) && headings.filter(isDie).length > 1)
    tally.refuse(SINGLE_DICE, top, column);
  else if (games.length < 2) readColumn(top, headings, body, column, tally);
  else if (headings.filter((each) => isHeaded(ONLY_COUNT, each)).length < games.length)
    readGamesAcross(top, body, games, tally);
  else
    for (const [at, start] of games.entries())
      readDownwards(between(rows, start, games[at + 1]), tally);
}

/** One of several tallies that stand side by side. Its cells keep their columns, for the messages. */
function between(rows: Row[], first: number, end?: number): Row[] {
  return rows
    .map(({ number, cells }) => ({ number, cells: cells.slice(0, end).fill("", 0, first) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function readColumn(
  top: Row,
  headings: string[],
  body: Row[],
  column: number,
  tally: Tallying,
): void {
  const counts = countColumns(headings, body, column, tally);
  const read = [column, groupColumn(headings, column), ...counts];
  const unread = [...headings.keys()].filter((at) => !read.includes(at));
  const [stray] = unread.filter((at) => at > column && hasFigures(body, at));
  const mayBeTally =
    !isHeaded(WINNER, headings[column]) && couldBeTally(headings, body, column, tally);
  if (counts.length === 0 && stray !== undefined && mayBeTally) tally.refuse(NO_COUNTS, top, stray);
  for (const at of counts.filter((each) => isHeaded(/tally/, headings[each]))) {
    const ones = body.find(({ cells }) => /^11+$/.test(cells[at] ?? ""));
    if (
      ones &&
      body.every(({ cells }) => /^[01]*$/.test(cells[at] ?? "") || isHeaded(TOTAL, cells[0]))
    )
      tally.refuse(ONES_OR_MARKS, ones, at);
  }
  // These say which game a row is, or are marks that the next column adds up.
  const isWorthNaming = (at: number): boolean =>
    ![WHICH_GAME, /^(outcome|turns)?$/].some((each) => isHeaded(each, headings[at])) &&
    (hasFigures(body, at) || ![COUNT, GROUP].some((each) => isHeaded(each, headings[at])));
  tally.noteUnread(unread.filter(isWorthNaming).map((at) => itemAt(headings, at)));
  // With no other heading to go by, a lone word above a list may be a misspelt name.
  if (headings.length === 1) tally.note("This is read as a heading.", top);
  readOutcomeRows(body, { headings, column, counts }, tally);
}

function readGamesAcross(header: Row, rows: Row[], columns: number[], tally: Tallying): void {
  const first = itemAt(columns, 0);
  for (const row of rows) {
    tally.checkWidth(row, header.cells.length);
    for (const column of columns.filter((at) => row.cells[at]))
      tally.add(first > 0 ? row.cells[0] : undefined, tally.outcomeAt(row, column), 1);
  }
}

function readOutcomeRows(
  rows: Row[],
  { headings, column, counts }: { headings: string[]; column: number; counts: number[] },
  tally: Tallying,
): void {
  const nameColumn = groupColumn(headings, column);
  const totalColumn =
    counts.length > 1 ? (counts.find((at) => isHeaded(TOTAL, headings[at])) ?? -1) : -1;
  const columns = counts.filter((at) => at !== totalColumn);
  tally.noteAddedUp(columns.flatMap((at) => headings[at] || []));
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
    if (columns.length === 0) tally.add(row.cells[nameColumn], outcome, 1);
    found.forEach((count, index) => {
      totals[index] = itemAt(totals, index) + count;
      const name =
        columns.length > 1
          ? (headings[itemAt(columns, index)] ?? `Group ${index + 1}`)
          : row.cells[nameColumn];
      tally.add(name, outcome, count);
    });
  }
}
