// What each column of a grid holds, if the grid is a list of games.

import { DICE_KINDS } from "../../games/snails/dice.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { itemAt } from "../../lists.ts";
import { isRunningTotal, isStatistic, isTotal, type Series } from "../grid/totals.ts";
import { isJust, type Meaning, says, saysPlainly } from "../grid/words.ts";
import { countIn, isFace, isFigure, isWhole, isWord } from "./cells.ts";
import {
  type Column,
  columnsIn,
  FORBIDDEN,
  headingsOf,
  headsList,
  isCopy,
  isNumbering,
  isSummary,
  kinIn,
  type Line,
  mostly,
} from "./lines.ts";
import type { Subject } from "./subject.ts";

export interface List {
  /** The lines below the headings, without totals or statistics. */
  body: Line[];
  columns: Column[];
  /** The columns that are not empty. */
  filled: Column[];
  results: Column[];
  /** What showed which columns are the results. */
  sign: Sign;
  /** Columns that number or date the games. */
  games: Column[];
  group?: Column;
  /** Columns that could be results, and that name outcomes in words. */
  inWords: Column[];
  /** Those that are not results, games or dice. `labels` and `numbers` are among them. */
  others: Column[];
  labels: Column[];
  numbers: Column[];
  /** The numbers that no heading explains. */
  unexplained: Column[];
  /** The same, but for those that are to be expected beside such results. */
  strays: Column[];
  /** Whether some column numbers the games, or gives their dice. */
  isAboutGames: boolean;
  /** Whether no outcome comes twice. */
  isOnce: boolean;
  /** Whether one of the others is headed as counts. */
  hasCounts: boolean;
  doubts: Reason[];
}

/** From the strongest: two dice that agree, a heading such as "Winner", one such as "Snail", or names in words. */
type Sign = "dice" | "winner" | "heading" | "words" | "none";

/** Whether headings or dice show the results, and not only their own cells. */
export function isHeaded(sign: Sign): boolean {
  return sign !== "words" && sign !== "none";
}

export function listIn(lines: Line[], subject: Subject): List | undefined {
  const { find, outcomes } = subject;
  const isLengths = outcomes.length === 0;
  const headed = headsList(lines, subject);
  const given = headed ? headingsOf(lines, subject) : itemAt(lines, 0).map(() => "");
  // "1st" is a place only where there are winners.
  const isOfRolls = isLengths || subject.counted === "rolls";
  const headings = given.map((each) =>
    isOfRolls ? each.replace(/^(\d+)(st|nd|rd|th|er|e|[.ºª]+)$/, "Go $1") : each,
  );
  const body = lines
    .slice(Number(headed))
    .filter((line) => !isSummary(line, subject) && !(headed && `${line}` === `${lines[0]}`));
  const columns = columnsIn(headings, body);
  const filled = columns.filter((each) => each.filled.length > 0);
  const hasKin = kinIn(headings);
  const games = filled.filter(
    (each) => filled.length > 1 && saysWhichGame(each, each === filled[0], hasKin(each.heading)),
  );
  const dice = isLengths ? [] : diceIn(filled, subject);
  const possible = filled.filter(
    (each) =>
      !games.includes(each) &&
      !dice.slice(0, 2).includes(each) &&
      mayHoldResults(each, hasKin(each.heading), subject),
  );
  const saying = (...meanings: Meaning[]): Column[] =>
    possible.filter(({ heading }) => says(heading, ...meanings));
  const winners = saying(isLengths ? "turns" : "winner");
  const worded = saying("racer", "result").filter(
    (each) => !isLengths || !says(each.heading, "total"),
  );
  const inWords = possible.filter(
    (each) => !isLengths && mostly(each.filled, (cell) => !isWhole(cell) && find(cell) >= 0),
  );
  const bySign: [Sign, Column[]][] = [
    ["dice", dice.slice(2)],
    ["winner", winners],
    ["heading", worded],
    ["words", inWords],
    ["none", possible],
  ];
  const [sign, chosen] = bySign.find(([, some]) => some.length > 0) ?? [];
  if (!sign || !chosen) return undefined;
  const doubts: Reason[] = [];
  const results = isLengths ? withoutSummaries(chosen, hasKin, doubts) : chosen;
  const used = new Set([...results, ...games, ...dice]);
  const others = filled.filter((each) => !used.has(each));
  const labels = others.filter((each) =>
    mostly(each.filled, (cell) => isWord(cell) && find(cell) < 0),
  );
  const group =
    others.find(
      (each) => says(each.heading, "group") && !says(each.heading, "count", ...FORBIDDEN),
    ) ?? labels.find((each) => each === filled[0]);
  const numbers = others.filter(
    (each) =>
      each !== group &&
      each.filled.some((cell) => isFigure(cell) || countIn(cell) > 0) &&
      !labels.includes(each),
  );
  const cells = results.flatMap((each) => each.filled);
  const isOnce = new Set(cells.map(find)).size === cells.length;
  const isAboutGames = games.length > 0 || dice.length > 0;
  const hasCounts = columns.some(
    (each) =>
      !used.has(each) && says(each.heading, "count") && !says(each.heading, "turns", "figure"),
  );
  const unexplained = numbers.filter(
    ({ heading }) =>
      !(sign === "winner" && says(heading, "turns")) &&
      !((isLengths || !isOnce) && says(heading, ...FORBIDDEN, "turns", "total", "extreme")),
  );
  const strays =
    isAboutGames && sign !== "none"
      ? []
      : unexplained.filter((each) => !(isLengths && chosen.includes(each)));
  return {
    body,
    columns,
    filled,
    results,
    sign,
    games,
    group,
    inWords,
    others,
    labels,
    numbers,
    unexplained,
    strays,
    isAboutGames,
    isOnce,
    hasCounts,
    doubts,
  };
}

/** It numbers the games, or says when each was played. */
function saysWhichGame({ heading, filled }: Column, isFirst: boolean, hasKin: boolean): boolean {
  if (
    mostly(filled, (cell) => /\d:\d\d|\d[-/.]\d+[-/.]\d/.test(cell)) ||
    saysPlainly(heading, "when")
  )
    return true;
  if (hasKin || says(heading, "winner", "racer", "count")) return false;
  const numbers = filled.filter((cell) => !isWord(cell)).map((cell) => cell.replace(/^#|\.$/, ""));
  if (isNumbering(numbers) && (isFirst || (numbers.length > 3 && heading !== ""))) return true;
  const rises = numbers.every((cell, at) => at === 0 || Number(cell) > Number(numbers[at - 1]));
  return (
    saysPlainly(heading, "game") &&
    !/\d/.test(heading) &&
    !says(heading, "turns") &&
    (isFirst || rises || !says(heading, "result"))
  );
}

function mayHoldResults(
  { heading, filled }: Column,
  hasKin: boolean,
  { find, outcomes }: Subject,
): boolean {
  const isLengths = outcomes.length === 0;
  if (says(heading, "guess", "loser", "share", "statistic")) return false;
  if (says(heading, "winner") && !isLengths)
    return (
      !says(heading, "count") ||
      mostly(filled, (cell) => isWord(cell) || isJust(heading, "cameFirst"))
    );
  if (says(heading, "figure") || (says(heading, "count") && !(isLengths && says(heading, "turns"))))
    return false;
  if (
    isLengths
      ? says(heading, "die") && !says(heading, "turns")
      : says(heading, "turns") && filled.some((cell) => find(cell) < 0)
  )
    return false;
  if (says(heading, "group") && !hasKin && !says(heading, "turns", "racer", "result")) return false;
  return mostly(filled, (cell) => find(cell) >= 0);
}

/** Two dice and then the column that their rolls explain, if there are such. */
function diceIn(columns: Column[], { rules, find }: Subject): Column[] {
  if (rules.game !== "snails" || !rules.dice || rules.dice === "one") return [];
  // One row of numbers may add up by accident.
  if (columns.every(({ cells, heading }) => cells.length < 2 && !isWord(heading))) return [];
  const { resultOf } = DICE_KINDS[rules.dice];
  const few = columns.slice(0, 12);
  for (const [at, first] of few.entries()) {
    const second = few[at + 1];
    if (!second || ![first, second].every(({ filled }) => mostly(filled, isFace))) continue;
    const results = first.cells.map((cell, line) =>
      find(`${resultOf([Number(cell), Number(second.cells[line])])}`),
    );
    // A slip in the adding up does not change which column is which.
    const agrees = ({ cells }: Column): boolean =>
      cells.filter((cell, line) => find(cell) >= 0 && find(cell) === results[line]).length >=
      0.8 * cells.length;
    const result = [...few.slice(at + 2), ...few.slice(0, at)].find(agrees);
    if (result) return [first, second, result];
  }
  return [];
}

/** Lengths of games, without the columns that are worked out from them. */
function withoutSummaries(
  columns: Column[],
  hasKin: (heading: string) => boolean,
  doubts: Reason[],
): Column[] {
  const seriesOf = ({ cells }: Column): Series =>
    cells.map((cell) => (cell ? countIn(cell) : Number.NaN));
  const kept = columns.filter((each, at) => !isCopy(each, columns[at + 1]));
  for (
    let last = kept.at(-1);
    last && kept.length > 1 && !hasKin(last.heading);
    last = kept.at(-1)
  ) {
    const [series, others] = [seriesOf(last), kept.slice(0, -1).map(seriesOf)];
    const isWorkedOut =
      isTotal(series, others) ||
      isStatistic(series, others) ||
      isRunningTotal(series, itemAt(others, others.length - 1));
    const saysSo =
      saysPlainly(last.heading, "total") || (isWorkedOut && says(last.heading, "extreme"));
    if (!saysSo && !(isWorkedOut && series.length > 3)) {
      if (isWorkedOut && series.length > 1 && last.heading)
        doubts.push(
          reason("from-other-games", "{column} may be worked out from the other games.", {
            column: quote(last.heading),
          }),
        );
      break;
    }
    kept.pop();
  }
  return kept;
}
