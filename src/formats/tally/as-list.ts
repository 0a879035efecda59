// Readings of a grid as a list of games, in which each cell of some columns is one result.

import { DICE_KINDS } from "../../games/snails/dice.ts";
import { quote } from "../../input/plain-text.ts";
import { countBy, itemAt } from "../../lists.ts";
import { isRunningTotal, isStatistic, isTotal, type Series } from "../grid/totals.ts";
import { type Meaning, says, saysPlainly } from "../grid/words.ts";
import { countIn, isFigure, isWhole, isWord, type Subject } from "./cells.ts";
import { areAlike, areNames } from "./doubts.ts";
import {
  type Column,
  columnsIn,
  FORBIDDEN,
  headingsOf,
  headsList,
  isNumbering,
  isSummary,
  kindOf,
  kinIn,
  type Line,
  mostly,
} from "./lines.ts";
import { type Proposal, pointsFor, type Role } from "./reading.ts";

export function asLists(lines: Line[], across: boolean, subject: Subject): Proposal[] {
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
  const chosen = [dice.slice(2), winners, worded, inWords, possible].find(
    (some) => some.length > 0,
  );
  if (!chosen) return [];
  const doubts: string[] = [];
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
  const isWorded = chosen === winners || chosen === worded || dice.length > 0;
  const isAboutGames = games.length > 0 || dice.length > 0;
  if (across && !isWorded && !isAboutGames && inWords.length === 0) return [];
  // A pair of headings such as "Roll" and "Sum" belongs to columns, not to rows.
  if (across && body.length < 3 && results.every(({ heading }) => isWhole(heading))) return [];
  const hasCounts = columns.some(
    (each) =>
      !used.has(each) && says(each.heading, "count") && !says(each.heading, "turns", "figure"),
  );
  const isStray = ({ heading }: Column): boolean =>
    !(chosen === winners && says(heading, "turns")) &&
    !((isLengths || !isOnce) && says(heading, ...FORBIDDEN, "turns", "total", "extreme"));
  const strays =
    isAboutGames && (isWorded || chosen === inWords)
      ? []
      : numbers.filter((each) => isStray(each) && !(isLengths && chosen.includes(each)));
  const isSettled = (isWorded || chosen === inWords) && (isLengths || !isOnce);
  if (strays[0] && !isSettled)
    doubts.push(
      `Nothing explains the numbers in ${quote(strays[0].heading || strays[0].filled.join(", "))}.`,
    );
  if (
    !isLengths &&
    isOnce &&
    !isAboutGames &&
    labels.some((each) => !each.heading && each.at > itemAt(results, 0).at)
  )
    doubts.push("If this is a tally, each count must be a whole number.");
  // A tally for each group names every racer as often as the next, which games seldom do.
  const isRoster =
    !isLengths && cells.length > 2 && new Set(countBy(cells.map(find)).values()).size === 1;
  if (
    numbers.some(isStray) &&
    (isRoster || (chosen === inWords && !isAboutGames)) &&
    dice.length === 0
  )
    doubts.push("The numbers beside these names may be their counts.");
  // Among many lines of small numbers, some three will look like two dice and their sum.
  if (chosen !== winners && numbers.length > used.size)
    doubts.push("Most of the numbers are not explained.");
  if (hasCounts && !isAboutGames)
    doubts.push("A column is headed as counts, so this may be a tally.");
  const rivals = chosen === worded ? inWords.filter((each) => !worded.includes(each)) : [];
  const titles = results.map(({ heading }) => heading);
  const isMixed =
    rivals.length > 0 ||
    new Set(titles.map(Boolean)).size > 1 ||
    !(areAlike(titles) || (isLengths && !isWorded && areNames(titles, group ? 4 : 3)));
  const kinds = new Set(results.map(({ heading }) => heading && kindOf(heading)));
  const summaries = lines.filter((line) => isSummary(line, subject)).length;
  if (isLengths && labels.length > 0 && summaries > 1 && summaries >= body.length)
    doubts.push("Many of these rows are statistics, so the others may be too.");
  if (chosen !== winners && numbers.some(({ heading }) => heading && kinds.has(kindOf(heading))))
    doubts.push(
      "Some columns of this kind hold numbers that are no results, so all may be counts.",
    );
  if (!isWorded && results.some(({ heading }) => heading.endsWith("?")))
    doubts.push("This question is not one that we know. Its answers could be guesses.");
  if (!isLengths && isOnce && !isAboutGames && chosen !== winners && labels.length > 0)
    doubts.push("No name comes twice, so this may be a list of the racers and not of games.");
  if (isMixed) doubts.push("More than one column could hold the results.");
  doubts.push(...doubtsAbout(results, games, others, subject));
  // Numbers beside a short list of different names are more often counts for names that match nobody.
  const besideNames =
    !isLengths &&
    !isWorded &&
    !isAboutGames &&
    inWords.length === 0 &&
    results.length === 1 &&
    labels.some(
      (each) => new Set(each.filled).size === body.length && body.length <= outcomes.length,
    );
  if (besideNames)
    doubts.push("These numbers could be winners, or counts for names that match nobody.");
  const points = pointsFor([
    [3, chosen === winners || dice.length > 0],
    [2, chosen === worded],
    [2, inWords.length > 0 && results.every((each) => inWords.includes(each))],
    [1, !isOnce || isLengths],
    [2, isAboutGames],
    [2, results.length > 1 && results.every(({ heading }) => says(heading, "game"))],
    [-4, hasCounts && !isAboutGames],
    [isOnce && !isLengths ? -3 : -1, strays.length > 0],
    [
      -9,
      besideNames ||
        (chosen !== winners &&
          others.some(
            (each) => saysPlainly(each.heading, "racer") && !says(each.heading, ...FORBIDDEN),
          )),
    ],
    [
      -3,
      !isLengths &&
        results.some(({ heading }) => find(heading) >= 0) &&
        !(isNumbering(results.map(({ heading }) => heading)) && results.length !== outcomes.length),
    ],
    [
      -3,
      labels.some(
        (each) =>
          each === filled[0] &&
          each.filled.some((cell) => saysPlainly(cell, "count", "racer", "winner", "turns")),
      ),
    ],
  ]);
  const propose = (some: Column[]): Proposal => {
    const roles = columns.map((): Role => "skip");
    for (const { at } of some) roles[at] = "result";
    if (group) roles[group.at] = "group";
    return { roles, points, doubts };
  };
  return [results, ...(isMixed ? [...results, ...rivals].slice(-3).map((each) => [each]) : [])].map(
    propose,
  );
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
      mostly(filled, (cell) => isWord(cell) || /^(1st|first|won|gewonnen)$/i.test(heading))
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

const isFace = (cell: string): boolean => /^[1-6]$/.test(cell);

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
  doubts: string[],
): Column[] {
  const seriesOf = ({ cells }: Column): Series =>
    cells.map((cell) => (cell ? countIn(cell) : Number.NaN));
  const kept = [...columns];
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
        doubts.push(`${quote(last.heading)} may be worked out from the other games.`);
      break;
    }
    kept.pop();
  }
  return kept;
}

function doubtsAbout(
  results: Column[],
  games: Column[],
  labels: Column[],
  { rules, outcomes }: Subject,
): string[] {
  const hasTwoDice = rules.game === "snails" && rules.dice !== undefined && rules.dice !== "one";
  const arePairs = results.length > 1 && results.every(({ filled }) => filled.every(isFace));
  const isDie = ({ heading }: Column): boolean =>
    says(heading, "die", "result") && !says(heading, "winner");
  const areDice =
    arePairs &&
    (outcomes.length === 0 || (hasTwoDice && (results.length === 2 || results.every(isDie))));
  const isOrder =
    results.length > 2 &&
    results.length === outcomes.length &&
    itemAt(results, 0).cells.every(
      (_, line) => new Set(results.map(({ cells }) => cells[line])).size === results.length,
    );
  const breaksOff =
    games.some(({ filled }) => mostly(filled, isWhole) && filled.some(isWord)) &&
    outcomes.length > 0;
  const areRanges =
    outcomes.length === 0 &&
    labels.some(({ filled }) =>
      mostly(filled, (cell) => /^\d+ ?(-|–|to|a|à|bis) ?\d+$/.test(cell)),
    );
  const doubts: [boolean, string][] = [
    [
      areDice,
      'These may be single dice. Add a column headed "result", with what each roll came to.',
    ],
    [isOrder, "Each row names every racer once, so these may be the order of finishing."],
    [breaksOff, "The numbering of the games breaks off, so some rows may not be games."],
    [areRanges, "These rows are ranges. Give the number of rolls that each game took."],
  ];
  return doubts.flatMap(([holds, sentence]) => (holds ? [sentence] : []));
}
