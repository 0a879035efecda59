// In results that run down the page, which column names the racers, and which hold counts.

import { MOST_COLUMNS } from "../table/header.ts";
import type { Row } from "../table/problems.ts";
import {
  ASIDE,
  COUNT,
  countIn,
  GROUP,
  isHeaded,
  ONLY_COUNT,
  OPINION,
  TOTAL,
  WHICH_GAME,
  WINNER,
} from "./cells.ts";
import type { Tallying } from "./tallying.ts";

export const OUTCOME =
  /\b(winner|won|snail|racer|horse|animal|result|roll(ed)?|sum|total|score|difference|product|higher|outcome|dice|number)\b/;

const RACER = /\b(snail|racer|horse|animal)s?\b/;
const ROLL = /\b(result|roll(ed)?|sum|difference|product|higher|outcome|dice|(race|game) \d+)\b/;
const DIE = /\bdie\b|dice/;
const DURATION = /\b(rolls|throws|moves|steps|minutes|seconds|long)\b/;
const SAMPLE_ROWS = 200;

/** The column that names racers most often. Names and headings count for more than bare numbers. */
export function outcomeColumn(headings: string[], rows: Row[], tally: Tallying): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const scores = (sample[0]?.cells ?? []).slice(0, MOST_COLUMNS).map((_, column) => {
    const names = sample
      .map(({ cells }) => cells[column] ?? "")
      .filter((cell) => tally.find(cell) >= 0);
    const heading = headings[column];
    if (couldBeCounts(column, headings, sample)) return -1;
    const isOther = [ASIDE, GROUP, COUNT].some((each) => isHeaded(each, heading));
    if (isOther && (!isHeaded(WINNER, heading) || isHeaded(OPINION, heading))) return -1;
    const inWords = names.filter((name) => !/^\d+$/.test(name)).length;
    const isHinted =
      Number(isHeaded(OUTCOME, heading)) +
      Number(
        isHeaded(/winner|won|result|sum|total|difference|product|higher/, heading) &&
          isHeaded(DIE, headings[column - 1]),
      );
    return (
      inWords / sample.length +
      (names.length > sample.length / 2 ? 1 + isHinted : 0) +
      Number(isHeaded(WINNER, heading))
    );
  });
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

/**
 * Numbers beside a list of names are counts, though they could name snails, unless their own heading
 * says otherwise. So names that match nobody are refused, and never passed over.
 */
function couldBeCounts(column: number, headings: string[], rows: Row[]): boolean {
  const hasWords = (at: number): boolean =>
    rows.filter(({ cells }) => countIn(cells[at]) === undefined).length > rows.length / 2;
  if (column === 0 || hasWords(column)) return false;
  if (headings.length === 0) return true;
  const before = headings.slice(0, column);
  if (isHeaded(WINNER, headings[column])) return false;
  if (before.some((heading) => isHeaded(RACER, heading) && !isHeaded(ASIDE, heading))) return true;
  const followsNames = before.some(
    (heading, at) => hasWords(at) && ![ASIDE, GROUP].some((each) => isHeaded(each, heading)),
  );
  const isNamed = [RACER, ROLL].some((each) => isHeaded(each, headings[column]));
  return followsNames && !isNamed && !isHeaded(DIE, before.at(-1));
}

/** "Class" after the names is the class's total, as on our worksheet. Before them it says which class. */
export function groupColumn(headings: string[], outcome: number): number {
  return headings.findIndex(
    (heading, at) =>
      at !== outcome && isHeaded(GROUP, heading) && !(at > outcome && isHeaded(TOTAL, heading)),
  );
}

/** None where each row is one game. Several where each group has a column. */
export function countColumns(
  headings: string[],
  rows: Row[],
  outcome: number,
  tally: Tallying,
): number[] {
  const others = possibleCounts(headings, rows, outcome);
  const headed = others.filter((at) => isHeaded(COUNT, headings[at]));
  // Tally marks are usually added up in the next column.
  const figures = headed.filter((at) => hasFigures(rows, at));
  const counts = figures.length > 0 ? figures : headed;
  const plain = counts.filter((at) => isHeaded(ONLY_COUNT, headings[at]));
  const only =
    plain.find((at) => isHeaded(/wins|won|ours|freq|observed/, headings[at])) ?? plain[0];
  // Marks may be typed short, so the figure that adds them up is better.
  const total = others.find((at) => isHeaded(/^totals?$/, headings[at]) && hasFigures(rows, at));
  if (only !== undefined) return [figures.length > 0 ? only : (total ?? only)];
  const toTheRight = others.filter((at) => at > outcome);
  if (headed.length > 0 && toTheRight.length <= headed.length) return counts;
  const isTally =
    headings.length === 0 || headed.length > 0 || couldBeTally(headings, rows, outcome, tally);
  return isTally ? toTheRight.filter((at) => counts.includes(at) || !headed.includes(at)) : [];
}

/** A tally names each racer once, and says nothing of single games. */
export function couldBeTally(
  headings: string[],
  rows: Row[],
  outcome: number,
  tally: Tallying,
): boolean {
  const named = rows
    .map(({ cells }) => tally.find(cells[outcome] ?? ""))
    .filter((each) => each >= 0);
  return (
    new Set(named).size === named.length && !headings.some((each) => isHeaded(WHICH_GAME, each))
  );
}

function possibleCounts(headings: string[], rows: Row[], outcome: number): number[] {
  const widths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  const columns = [...Array(Math.min(MOST_COLUMNS, Math.max(headings.length, ...widths))).keys()];
  const has = (column: number, wanted: (cell: string) => boolean): boolean =>
    rows.some(({ cells }) => cells[column] && wanted(cells[column]));
  // With no heading to name it by, whatever follows a name must be its count, or it would be lost.
  if (headings.length === 0) return columns.filter((at) => at > outcome && has(at, Boolean));
  const names = [outcome, groupColumn(headings, outcome)];
  const isAboutGames =
    isHeaded(WINNER, headings[outcome]) || headings.some((each) => isHeaded(WHICH_GAME, each));
  const isNumber = (cell: string): boolean =>
    countIn(cell) !== undefined || /^[-+]?\d[\d.,]*$/.test(cell);
  return columns.filter(
    (at) =>
      !names.includes(at) &&
      has(at, isNumber) &&
      !isHeaded(ASIDE, headings[at]) &&
      !(at < outcome && isHeaded(GROUP, headings[at])) &&
      !(isAboutGames && isHeaded(DURATION, headings[at])),
  );
}

export function hasFigures(rows: Row[], column: number): boolean {
  return rows.some(({ cells }) => /\d/.test(cells[column] ?? ""));
}
