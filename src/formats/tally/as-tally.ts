// Readings of a grid as a tally: a column of names, and the columns that count them.

import { quote } from "../../input/plain-text.ts";
import { appendTo, itemAt, sum } from "../../lists.ts";
import {
  followsFrom,
  isNearlyTotal,
  isRunningTotal,
  isStatistic,
  isTotal,
  type Series,
  totalOf,
} from "../grid/totals.ts";
import { says, saysPlainly } from "../grid/words.ts";
import { countIn, isFigure, isWhole, isWord, type Subject } from "./cells.ts";
import { areAlike, areNames } from "./doubts.ts";
import {
  type Column,
  columnsIn,
  FORBIDDEN,
  headingsOf,
  headsTally,
  isNumbering,
  isSummary,
  kinIn,
  type Line,
  mostly,
} from "./lines.ts";
import { type Proposal, pointsFor, type Role } from "./reading.ts";

type Counts = Column & { series: Series };

/** Names are looked for in so many columns at each edge. */
const EDGE = 8;
/** Fewer results than this may equal a sum or a formula by accident. */
const TELLING = 6;
/** Among more columns than this, one may follow from another by accident. */
const FEW = 12;

export function asTallies(lines: Line[], across: boolean, subject: Subject): Proposal[] {
  const width = itemAt(lines, 0).length;
  const edges = [...Array(width).keys()].filter((at) => at < EDGE || at >= width - EDGE);
  return edges.flatMap((racer) => withNamesAt(racer, lines, across, subject));
}

function withNamesAt(racer: number, lines: Line[], across: boolean, subject: Subject): Proposal[] {
  const { find, outcomes } = subject;
  const headed = headsTally(lines, racer, subject);
  const all = lines
    .slice(Number(headed))
    .filter((line) => line[racer] && !isSummary(line, subject));
  const named = all.filter((line) => find(itemAt(line, racer)) >= 0);
  if (named.length === 0 && (racer > 0 || across || all.length === 0)) return [];
  const headings = headed ? headingsOf(lines, subject) : itemAt(lines, 0).map(() => "");
  const columns = columnsIn(headings, named.length > 0 ? named : all);
  const names = itemAt(columns, racer);
  // Numbers beside a heading belong to it: they are neither names nor the first of the counts.
  const corner = lines[0]?.[0] ?? "";
  if (
    !headed &&
    racer > 0 &&
    isWord(corner) &&
    mostly(names.cells, isWhole) &&
    (across || (/^\D+$/.test(corner) && saysPlainly(corner, "group", "game", "racer")))
  )
    return [];
  const { heading } = names;
  if (says(heading, "guess", "loser", "share")) return [];
  const racers = columns.filter((each) => each === names || (heading && each.heading === heading));
  const others = columns.filter((each) => !racers.includes(each) && each.filled.length > 0);
  const group = across ? undefined : others.find((each) => namesGroups(each, racer));
  const numbers = others.filter((each) => each !== group && mayCount(each, racer, subject));
  const doubts: string[] = [];
  const series = numbers.map((each) => ({ ...each, series: each.cells.map(countIn) }));
  const { counts, unsure } = chooseCounts(series, names, subject, doubts);
  if (counts.length === 0) return [];
  if (unsure.length === 0 && !areGroups(counts, others, names)) {
    unsure.push(...counts.slice(-1));
    doubts.push("Nothing shows that these counts are all groups' results. Some could be guesses.");
  }

  const found = names.cells.map(find);
  const isOnce =
    new Set(names.cells.map((cell, at) => `${cell} ${group?.cells[at]}`)).size === found.length;
  const isSorted =
    found.length > 1 && found.every((outcome, at) => outcome > (found[at - 1] ?? -1));
  const inWords = named.length > 0 && !mostly(names.cells, isWhole);
  const saysCount = counts.some((each) => isCountHeading(each.heading, subject));
  const isLengths = outcomes.length === 0;
  if (isLengths && !saysCount) {
    if (racer > 0 || !isSorted || across || says(heading, "game", "group", "figure")) return [];
    doubts.push("These columns could be games, or lengths and counts.");
  }
  if (!isOnce && !saysCount)
    doubts.push("A name comes more than once, which is unusual in a tally.");
  const isPair = !headed && !across && columns.length === 2 && racer === 0;
  const couldBeList =
    !headed && !isPair && !inWords && lines.flat().every((cell) => !cell || find(cell) >= 0);
  const isLone =
    headed &&
    named.length === 1 &&
    !inWords &&
    !saysCount &&
    !says(heading, "racer", "winner", "result");
  if (racer > 0 && !inWords && !isSorted && !saysCount && !says(heading, "racer", "winner"))
    doubts.push("These numbers are in no order, so they may be counts and not names.");
  if (isLone) doubts.push("Only one name was found.");
  if (couldBeList) doubts.push("These could all be winners, or each line a snail and its counts.");
  doubts.push(...doubtsAbout(counts, names, found, subject));
  const points = pointsFor([
    [3, inWords && isOnce],
    [1, !inWords && isOnce && !isLengths && named.length > 1],
    [1, !inWords && isSorted && !isLengths],
    [
      1,
      isOnce &&
        found.length > 2 &&
        outcomes.every((_, at) => found.includes(at) || subject.chances[at] === 0),
    ],
    [-3, !isOnce],
    [
      -3,
      isNumbering(names.cells) &&
        !saysCount &&
        counts.length === 1 &&
        saysPlainly(itemAt(counts, 0).heading, "result"),
    ],
    [2, says(heading, "racer", "winner", "result") || (isLengths && says(heading, "turns"))],
    [
      across ? 2 : -3,
      says(heading, "group", "game") && !says(heading, "racer", "winner", "result", "turns"),
    ],
    [
      -4,
      says(heading, "when", "figure") ||
        (!across && says(heading, "count") && !says(heading, "winner")),
    ],
    [3, saysCount],
    [
      -3,
      !inWords &&
        others.some(
          (each) =>
            each !== group && mostly(each.filled, (cell) => isWord(cell) && find(cell) >= 0),
        ),
    ],
    [2, isPair && isOnce && !isLengths && !isNumbering(names.cells)],
    [1, isLengths && !saysCount && says(heading, "turns")],
    [-1, couldBeList],
    [-6, isLone],
    [
      -3,
      !saysCount &&
        !across &&
        others.some(
          (each) =>
            !counts.some(({ at }) => at === each.at) && saysPlainly(each.heading, "game", "when"),
        ),
    ],
    [-3, !inWords && racer > 0 && !group && !says(heading, "racer", "winner", "result", "turns")],
  ]);
  const propose = (chosen: Column[]): Proposal => {
    const roles = columns.map((): Role => "skip");
    for (const { at } of racers) roles[at] = "racer";
    for (const { at } of chosen) roles[at] = "count";
    if (group) roles[group.at] = "group";
    return { roles, points, doubts };
  };
  const sure = counts.filter((each) => !unsure.includes(each));
  const alternatives = unsure.length > 0 ? [sure, ...counts.slice(-3).map((each) => [each])] : [];
  return [counts, ...alternatives].filter((chosen) => chosen.length > 0).map(propose);
}

function namesGroups({ at, heading, filled }: Column, racer: number): boolean {
  const isWhich =
    saysPlainly(heading, "group") &&
    !/\d|\b[A-Z]$/.test(heading) &&
    !says(heading, "count", "colour");
  if (at > racer) return says(heading, "group") && mostly(filled, isWord);
  return isWhich || (mostly(filled, isWord) && !says(heading, ...FORBIDDEN));
}

function isCountHeading(heading: string, { counted }: Subject): boolean {
  return says(heading, "count") || (counted === "rolls" && saysPlainly(heading, "turns"));
}

/** A column that holds counts, under a heading that does not say that they are something else. */
function mayCount(
  { at, heading, cells, filled }: Column,
  racer: number,
  subject: Subject,
): boolean {
  if (saysPlainly(heading, ...FORBIDDEN) || /[\^²]|^\(?\w ?[-−*×·/] ?[a-z]\b/i.test(heading))
    return false;
  if (isCountHeading(heading, subject))
    return (
      !says(heading, ...FORBIDDEN) &&
      !filled.every((cell) => /^0[.,]|^0$|%/.test(cell) && filled.some((each) => each !== "0"))
    );
  if (says(heading, "winner", "turns") || saysPlainly(heading, "when", "racer", "die"))
    return false;
  if (at < racer && (isNumbering(cells) || (saysPlainly(heading, "game") && !/\d/.test(heading))))
    return false;
  const isWorkedOut =
    filled.filter((cell) => isFigure(cell) && Number.isNaN(countIn(cell))).length >
    filled.length / 3;
  return (
    !isWorkedOut &&
    filled.some(
      (cell) =>
        countIn(cell) >= 0 ||
        (heading === "" && at === racer + 1 && subject.find(cell) < 0 && racer === 0),
    )
  );
}

/** The columns that no other explains, and those among them that may be something else. */
function chooseCounts(
  columns: Counts[],
  names: Column,
  subject: Subject,
  doubts: string[],
): { counts: Counts[]; unsure: Counts[] } {
  const hasDigits = (each?: Counts): boolean =>
    each?.filled.some((cell) => /\d/.test(cell)) ?? false;
  const saysCount = ({ heading }: Counts): boolean => isCountHeading(heading, subject);
  const saysTotal = ({ heading }: Counts): boolean => saysPlainly(heading, "total");
  // Tally marks are usually added up in the next column, and may be typed short.
  const isRepeated = (marks: Counts, next?: Counts): boolean =>
    next !== undefined &&
    hasDigits(next) &&
    // Two small groups may have the same ones and noughts.
    !(marks.cells.every((cell) => /^[01]?$/.test(cell)) && !saysCount(next) && !saysTotal(next)) &&
    ((!hasDigits(marks) &&
      (saysCount(next) || saysTotal(next) || `${marks.series}` === `${next.series}`)) ||
      marks.cells.every(
        (cell, at) =>
          cell.replace(/\D|^0$/g, "") === "1".repeat(Math.min(99, next.series[at] || 0)),
      ));
  let counts = columns.filter(
    (each, at) =>
      !isRepeated(each, columns[at + 1]) &&
      !(
        hasDigits(columns[at - 1]) &&
        !hasDigits(each) &&
        `${each.series}` === `${columns[at - 1]?.series}`
      ),
  );
  const hasKin = kinIn(counts.map(({ heading }) => heading));
  const worded = counts.filter(saysCount);
  if (
    worded.length > 0 &&
    !counts.some((each) => !saysCount(each) && !saysTotal(each) && says(each.heading, "group")) &&
    (worded.length > 1 ||
      saysPlainly(itemAt(worded, 0).heading, "count", "turns") ||
      counts.length === 1)
  )
    counts = worded;
  const unsure: Counts[] = [];
  const doubt = (column: Counts, sentence: string): void => {
    unsure.push(column);
    doubts.push(sentence);
  };
  const nameOf = ({ heading, filled }: Counts): string => quote(heading || filled.join(", "));
  const seriesOf = (some: Counts[]): Series[] => some.map(({ series }) => series);

  const totals = counts.filter(saysTotal);
  if (totals.length < counts.length) counts = counts.filter((each) => !totals.includes(each));
  const chances = names.cells.map((cell) => subject.chances[subject.find(cell)] ?? Number.NaN);
  const values = names.cells.map(Number);
  const strangers = counts.filter(
    (each, at) =>
      hasDigits(each) &&
      (!hasKin(each.heading) || saysCount(each)) &&
      (at < FEW || at >= counts.length - FEW),
  );
  const explained = [...totals];
  for (const column of strangers.reverse()) {
    // Once a total adds up all that is left, each part is known to be a count.
    if (
      explained.some((total) => !counts.includes(total) && isTotal(total.series, seriesOf(counts)))
    )
      break;
    const others = counts.filter((each) => each !== column);
    const before = others.filter(({ at }) => at < column.at);
    const { series, heading } = column;
    if (others.length === 0) break;
    const few = others.length <= FEW && series.length <= 100;
    const runs = [
      others,
      before,
      others.filter(({ at }) => at > column.at).slice(0, FEW),
      ...(few ? before.flatMap((_, at) => [before.slice(at), before.slice(0, at)]) : []),
    ].map(seriesOf);
    const bases = few
      ? [...runs.map(totalOf), ...seriesOf(others)].filter((base) => sum(base) > 0)
      : [];
    const isSum = runs.some((run) => isTotal(series, run));
    const follows =
      series.length > 1 && bases.some((base) => followsFrom(series, base, chances, values));
    const isSummary =
      others.at(-1) === before.at(-1) && runs.slice(0, 2).some((run) => isStatistic(series, run));
    const isTelling = sum(series) >= TELLING && series.filter(Boolean).length > 1;
    const isSure =
      (isSum &&
        ((heading === "" && names.heading !== "") || isTelling) &&
        (isTotal(series, seriesOf(others)) || series.length > 4)) ||
      (follows && (series.length > 4 || sum(series) > 90)) ||
      (isSummary && says(heading, "extreme"));
    if (isSure) {
      counts = others;
      explained.push(column);
    } else if (
      isSum ||
      follows ||
      (isSummary && (isTelling || series.length < 4) && sum(series) > 1) ||
      isNearlyTotal(series, seriesOf(others))
    )
      doubt(column, `${nameOf(column)} may be worked out from the other counts.`);
    else if (
      says(heading, ...FORBIDDEN, "total") ||
      (heading === "" && others.every((each) => each.heading)) ||
      isUnlike(series, seriesOf(others))
    )
      doubt(column, `${nameOf(column)} may be counts, or something else.`);
  }
  const whole = `${totalOf(seriesOf(counts))}`;
  const last = totals.at(-1);
  if (
    last &&
    !counts.includes(last) &&
    counts.length > 1 &&
    `${last.series}` !== whole &&
    !totals.some(({ series }) => `${series}` === whole)
  ) {
    const wrong = totalOf(seriesOf(counts)).find(
      (total, at) => last.cells[at] && total !== last.series[at],
    );
    if (wrong !== undefined)
      doubts.push(
        `A total in ${nameOf(last)} disagrees: the counts add up to ${wrong}. Mend one or the other.`,
      );
  } else if (
    last &&
    !counts.includes(last) &&
    counts.length === 1 &&
    `${last.series}` !== whole &&
    !counts.some(saysCount)
  ) {
    counts = [...counts, last];
    doubt(last, `${nameOf(last)} is not the total of the other counts.`);
  }
  const plain = counts.filter(
    (each) =>
      saysCount(each) &&
      saysPlainly(each.heading, "count") &&
      !hasKin(each.heading) &&
      !says(each.heading, "group", "game"),
  );
  if (plain.length > 1) doubt(itemAt(plain, 1), "More than one column is headed as the counts.");
  if (counts.length === 1 && says(itemAt(counts, 0).heading, ...FORBIDDEN))
    doubts.push(`${nameOf(itemAt(counts, 0))} may be counts, or something else.`);
  return { counts, unsure };
}

/** Counts are added up only if their headings, the heading over those, or a total shows them alike. */
function areGroups(counts: Counts[], all: Column[], names: Column): boolean {
  const parts = counts.map(({ series }) => series);
  const whole = totalOf(parts);
  const areEven = new Set(parts.map(sum)).size === 1;
  const headings = counts.map(({ heading }) => heading);
  // In a language that we know, a heading over guesses would most likely have said so.
  const isKnown = says(names.heading, "racer", "winner", "result");
  return (
    areAlike(headings) ||
    areNames(headings, isKnown || names.heading === "" ? 2 : areEven ? 3 : 4) ||
    says(names.heading, "group", "game", "when") ||
    all
      .map(({ cells }) => cells.map(countIn))
      .some((series) => `${series}` === `${whole}` || isRunningTotal(series, whole))
  );
}

/** Groups play about as much as each other, and their counts are neither all equal nor 1, 2, 3. */
function isUnlike(series: Series, others: Series[]): boolean {
  const sizes = others.map(sum);
  const size = sum(series);
  const isFlat = series.length > 1 && new Set(series).size === 1 && size > 0;
  const towers = others.every((other) => other.every((count, at) => count <= (series[at] ?? 0)));
  return (
    (size >= 30 && sizes.every((other) => size > 4 * other)) ||
    (size === 100 && sizes.every((other) => other < 70)) ||
    (isFlat && (series.length > 4 || (towers && size > 2 * Math.max(...sizes.slice(0, FEW))))) ||
    (series.length > 3 && isNumbering(series.map(String)))
  );
}

/** Numbers that are no counts as a whole, though each column could be. */
function doubtsAbout(
  counts: Counts[],
  names: Column,
  found: number[],
  { counted }: Subject,
): string[] {
  const series = counts.map((each) => each.series);
  const isPlaces = (each: Series): boolean =>
    each.length > 2 &&
    isNumbering([...each].sort((a, b) => a - b).map(String)) &&
    new Set(each).size === each.length;
  const isOneRace =
    counted === "wins" &&
    saysPlainly(names.heading.replace(/^after /i, ""), "game") &&
    !says(names.heading, "winner", "turns", "result");
  const grows = series.every(
    (each, at) =>
      at === 0 ||
      (each.every((count, line) => count >= (series[at - 1]?.[line] ?? 0)) &&
        sum(each) > sum(series[at - 1] ?? [])),
  );
  const byOutcome = new Map<number, number[]>();
  for (const [at, count] of totalOf(series).entries())
    appendTo(byOutcome, itemAt(found, at), count);
  const endsInTotals =
    byOutcome.size > 1 &&
    [...byOutcome.values()].every(
      (each) => each.length > 2 && 2 * (each.at(-1) ?? 0) === sum(each),
    );
  const isOnes = ({ heading, filled }: Counts): boolean =>
    /tally|strich|conteo/i.test(heading) &&
    filled.every((cell) => /^(0|1+)$/.test(cell)) &&
    filled.some((cell) => cell.length > 1);
  const mayBeShares = ({ heading, series }: Counts): boolean =>
    sum(series) === 100 &&
    isWord(heading) &&
    !says(heading, "count", "total", "result", "turns", "winner", "group", "game");
  const doubts: [boolean, string][] = [
    [
      counts.length === 1 && counts.every(mayBeShares),
      "These add up to 100 under a heading that we do not know, so they may be percentages.",
    ],
    [
      (isOneRace && series.some((each) => sum(each) > 1)) ||
        (series.length > 1 && series.every(isPlaces)),
      "One race has one winner, so these may be places, squares or a running score.",
    ],
    [
      grows && series.length > 2 && series.length * found.length > 8,
      "Each set of counts is greater than the last, so these may be a running score.",
    ],
    [endsInTotals, "The last counts add up the earlier ones. If they are totals, delete them."],
    [
      counts.some(isOnes),
      'This could be a number, or tally marks. Write marks as "|||", or head the column "wins".',
    ],
  ];
  return doubts.flatMap(([holds, sentence]) => (holds ? [sentence] : []));
}
