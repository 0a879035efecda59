// The layouts of results for Target Dice: how many rolls each game took.

import { itemAt } from "../../chance/lists.ts";
import type { Row } from "../table/problems.ts";
import {
  ASIDE,
  COUNT,
  countIn,
  GROUP,
  isHeaded,
  OPINION,
  STATISTIC,
  TOTAL,
  WHICH_GAME,
} from "./cells.ts";
import type { Tallying } from "./tallying.ts";

const LENGTH =
  /\b(rolls?|turns|tries|throws|attempts|goes|took|(game|go|try|attempt|round|trial) \d+)\b/;
const WHICH =
  'These two columns could be games, or lengths and counts. Head them "rolls" and "count", or "game" and "rolls".';

export function readLengths(rows: Row[], tally: Tallying): void {
  const top = itemAt(rows, 0);
  const headings = top.cells.some((cell) => /^\d+$/.test(cell)) ? [] : top.cells;
  // In a table that lies on its side, a row that numbers the games is no results.
  const body = rows
    .slice(headings.length > 0 ? 1 : 0)
    .filter(({ cells }) => !isHeaded(WHICH_GAME, cells[0]) || /\d/.test(cells[0] ?? ""));
  const lengths = lengthColumns(headings);
  if (isAmbiguous(headings, body, lengths)) tally.refuse(WHICH, top, 0);
  const countColumn = headings.findIndex(
    (heading, at) => !lengths.includes(at) && isCount(heading),
  );
  const groupColumn = headings.findIndex(
    (heading) => !isCount(heading) && (isHeaded(GROUP, heading) || isHeaded(/^name$/, heading)),
  );
  const isUnread = (heading: string, at: number): boolean =>
    ![...lengths, countColumn, groupColumn].includes(at) &&
    ![WHICH_GAME, /^(outcome|winner)?$/].some((each) => isHeaded(each, heading));
  if (lengths.length > 0) tally.noteUnread(headings.filter(isUnread));
  else tally.noteAddedUp(headings.filter((each, at) => isUnread(each, at) && !isAside(each)));
  const total = { games: 0, rolls: 0 };
  for (const row of body) {
    const isNamed =
      groupColumn < 0 &&
      lengths.length === 0 &&
      /\p{L}/u.test(row.cells[0] ?? "") &&
      row.cells.length > 1;
    const nameColumn = isNamed ? 0 : groupColumn;
    const isGame = (at: number): boolean =>
      at !== nameColumn && at !== countColumn && !isAside(headings[at]);
    const columns = lengths.length > 0 ? lengths : [...row.cells.keys()].filter(isGame);
    if (isHeaded(TOTAL, row.cells[0])) {
      if (countColumn >= 0) tally.checkTotal(row, countColumn, total.games);
      else if (columns.length === 1) tally.checkTotal(row, itemAt(columns, 0), total.rolls);
      else tally.note("This row is read as a total, and is not counted.", row);
      continue;
    }
    if (lengths.length > 0) tally.checkWidth(row, headings.length);
    const count = countColumn < 0 ? 1 : tally.countAt(row, countColumn);
    for (const column of columns.filter((at) => row.cells[at] || columns.length === 1)) {
      const rolls = countIn(row.cells[column]) ?? 0;
      if (rolls === 0)
        tally.refuse("A game takes a whole number of rolls, from 1 up.", row, column);
      tally.add(row.cells[nameColumn], rolls, count);
      total.games += count;
      total.rolls += count * rolls;
    }
  }
}

function isCount(heading = ""): boolean {
  return isHeaded(COUNT, heading) || /^(number|no\.?) of (pupils|students|groups)/i.test(heading);
}

function isAside(heading?: string): boolean {
  return [ASIDE, TOTAL, STATISTIC].some((each) => isHeaded(each, heading));
}

/** Those whose headings say that they hold games, as "Rolls" and "Go 2" do. */
function lengthColumns(headings: string[]): number[] {
  const isWorkedOut = (heading?: string): boolean =>
    [OPINION, STATISTIC, /^expected/].some((each) => isHeaded(each, heading));
  return [...headings.keys()].filter(
    (at) => isHeaded(LENGTH, headings[at]) && !isWorkedOut(headings[at]),
  );
}

/** Two columns of numbers need headings that say whether the second is lengths or counts. */
function isAmbiguous(headings: string[], rows: Row[], lengths: number[]): boolean {
  const pairs = rows.filter(({ cells }) => !isHeaded(TOTAL, cells[0])).map(({ cells }) => cells);
  if (pairs.length < 2 || !pairs.every((pair) => pair.length === 2 && /^\d+$/.test(pair.join(""))))
    return false;
  const [first, second] = headings;
  if (first === undefined) return true;
  if (lengths.includes(1) || [ASIDE, GROUP].some((each) => isHeaded(each, first))) return false;
  const firsts = pairs.map(([number]) => Number(number));
  // A column of one group's games is in no order.
  if (lengths.length === 0) return firsts.every((number, at) => number > (firsts[at - 1] ?? 0));
  // "Groups" may be how many, where "Group" is which.
  const isWhich = isHeaded(GROUP, second) && !isHeaded(/s$/, second);
  return !isWhich && !isCount(second) && !isHeaded(ASIDE, second);
}
