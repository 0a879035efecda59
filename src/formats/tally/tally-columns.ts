// Which columns of a tally hold its counts, and which are worked out from those.

import { type Reason, reason } from "../../input/parsed.ts";
import { itemAt, sum } from "../../lists.ts";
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
import { countIn, isFigure } from "./cells.ts";
import { areAlike, areNames } from "./doubts.ts";
import { type Column, FORBIDDEN, isNumbering, kinIn, nameOf } from "./lines.ts";
import type { Subject } from "./subject.ts";

export type CountColumn = Column & { series: Series };

/** Fewer results than this may equal a sum or a formula by accident. */
const TELLING = 6;
/** Among more columns than this, one may follow from another by accident. */
const FEW = 12;

export function isCountHeading(heading: string, { counted }: Subject): boolean {
  return says(heading, "count") || (counted === "rolls" && saysPlainly(heading, "turns"));
}

/** A column that holds counts, under a heading that does not say that they are something else. */
export function mayCount(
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
export function chooseCounts(
  columns: CountColumn[],
  names: Column,
  subject: Subject,
  doubts: Reason[],
): { counts: CountColumn[]; unsure: CountColumn[] } {
  const saysCount = ({ heading }: CountColumn): boolean => isCountHeading(heading, subject);
  let counts = withoutMarks(columns, subject);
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
  const unsure: CountColumn[] = [];
  const doubt = (column: CountColumn, why: Reason): void => {
    unsure.push(column);
    doubts.push(why);
  };
  const seriesOf = (some: CountColumn[]): Series[] => some.map(({ series }) => series);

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
      doubt(
        column,
        reason("from-other-counts", "{column} may be worked out from the other counts.", {
          column: nameOf(column),
        }),
      );
    else if (
      says(heading, ...FORBIDDEN, "total") ||
      (heading === "" && others.every((each) => each.heading)) ||
      isUnlike(series, seriesOf(others))
    )
      doubt(column, maybeCounts(column));
  }
  const plain = counts.filter(
    (each) =>
      saysCount(each) &&
      saysPlainly(each.heading, "count") &&
      !hasKin(each.heading) &&
      !says(each.heading, "group", "game"),
  );
  if (plain.length > 1)
    doubt(
      itemAt(plain, 1),
      reason("several-counts", "More than one column is headed as the counts."),
    );
  const whole = `${totalOf(seriesOf(counts))}`;
  // Rival counts are not parts of a whole, so no total need add them up.
  const last = plain.length > 1 ? undefined : totals.at(-1);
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
        reason(
          "column-total-wrong",
          "A total in {column} disagrees: the counts add up to {total}. Mend one or the other.",
          { column: nameOf(last), total: wrong },
        ),
      );
  } else if (
    last &&
    !counts.includes(last) &&
    counts.length === 1 &&
    `${last.series}` !== whole &&
    !counts.some(saysCount)
  ) {
    counts = [...counts, last];
    doubt(
      last,
      reason("not-the-total", "{column} is not the total of the other counts.", {
        column: nameOf(last),
      }),
    );
  }
  if (counts.length === 1 && says(itemAt(counts, 0).heading, ...FORBIDDEN))
    doubts.push(maybeCounts(itemAt(counts, 0)));
  return { counts, unsure };
}

function hasDigits(column?: CountColumn): boolean {
  return column?.filled.some((cell) => /\d/.test(cell)) ?? false;
}

function saysTotal({ heading }: CountColumn): boolean {
  return saysPlainly(heading, "total");
}

/** Leaves out tally marks that the column beside them gives as numbers. */
function withoutMarks(columns: CountColumn[], subject: Subject): CountColumn[] {
  const saysCount = ({ heading }: CountColumn): boolean => isCountHeading(heading, subject);
  // Tally marks are usually added up in the next column, and may be typed short.
  const isRepeated = (marks: CountColumn, next?: CountColumn): boolean =>
    next !== undefined &&
    hasDigits(next) &&
    // Two small groups may have the same ones and noughts.
    !(marks.cells.every((cell) => /^[01]?$/.test(cell)) && !saysCount(next) && !saysTotal(next)) &&
    ((!hasDigits(marks) && next.at === marks.at + 1 && (saysCount(next) || saysTotal(next))) ||
      (!hasDigits(marks) && `${marks.series}` === `${next.series}`) ||
      marks.cells.every(
        (cell, at) =>
          cell.replace(/\D|^0$/g, "") === "1".repeat(Math.min(99, next.series[at] || 0)),
      ));
  return columns.filter(
    (each, at) =>
      !isRepeated(each, columns[at + 1]) &&
      !(
        hasDigits(columns[at - 1]) &&
        !hasDigits(each) &&
        `${each.series}` === `${columns[at - 1]?.series}`
      ),
  );
}

function maybeCounts(column: Column): Reason {
  return reason("maybe-counts", "{column} may be counts, or something else.", {
    column: nameOf(column),
  });
}

/** Counts are added up only if their headings, the heading over those, or a total shows them alike. */
export function areGroups(counts: CountColumn[], all: Column[], names: Column): boolean {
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

/** Groups play about as much as each other, or all just as much, and their counts are neither all equal nor 1, 2, 3. */
function isUnlike(series: Series, others: Series[]): boolean {
  const sizes = others.map(sum);
  const size = sum(series);
  const isFlat = series.length > 1 && new Set(series).size === 1 && size > 0;
  const towers = others.every((other) => other.every((count, at) => count <= (series[at] ?? 0)));
  return (
    (sizes.length > 2 && new Set(sizes).size === 1 && size !== sizes[0]) ||
    (size >= 30 && sizes.every((other) => size > 4 * other)) ||
    (size === 100 && sizes.every((other) => other < 70)) ||
    (isFlat && (series.length > 4 || (towers && size > 2 * Math.max(...sizes.slice(0, FEW))))) ||
    (series.length > 3 && isNumbering(series.map(String)))
  );
}
