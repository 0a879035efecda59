// Finds the rows or columns of numbers that a spreadsheet has worked out from the others.

import { sum } from "../../lists.ts";

/** A row's or a column's numbers. A cell that holds none is NaN. */
export type Series = number[];

/** Equal but for a spreadsheet's rounding. */
function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.02 * Math.min(1, Math.abs(b));
}

/** For one cell of a rule table, whose chances are too small to be compared as counts are. */
export function isSumOf(number: number, parts: number[]): boolean {
  return isNear(sum(parts), number);
}

export function isMeanOf(number: number, parts: number[]): boolean {
  return isNear(sum(parts) / parts.length, number);
}

/** Whether `series` is `exact`, as it is or rounded to whole numbers. */
function matches(series: Series, exact: Series): boolean {
  return series.every((number, at) => Math.abs((number || 0) - (exact[at] ?? 0)) <= 0.5);
}

function combined(parts: Series[], combine: (numbers: number[]) => number): Series {
  return (parts[0] ?? []).map((_, at) => {
    const numbers = parts.map((part) => part[at] ?? Number.NaN).filter(Number.isFinite);
    return numbers.length > 0 ? combine(numbers) : 0;
  });
}

export function totalOf(parts: Series[]): Series {
  return combined(parts, sum);
}

export function isTotal(series: Series, parts: Series[]): boolean {
  return parts.length > 1 && matches(series, totalOf(parts));
}

/** As a total that was added up by hand, with a slip or two. */
export function isNearlyTotal(series: Series, parts: Series[]): boolean {
  const total = totalOf(parts);
  const gaps = total.map((number, at) => Math.abs(number - (series[at] || 0)));
  const slips = gaps.filter(Boolean).length;
  return (
    parts.length > 1 && sum(total) >= 10 && slips <= total.length / 2 && sum(gaps) <= sum(total) / 6
  );
}

/** The mean, the greatest or the least of the parts. */
export function isStatistic(series: Series, parts: Series[]): boolean {
  const statistics = [
    (numbers: number[]) => sum(numbers) / numbers.length,
    (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b)),
    (numbers: number[]) => numbers.reduce((a, b) => Math.min(a, b)),
  ];
  return parts.length > 1 && statistics.some((each) => matches(series, combined(parts, each)));
}

export function isRunningTotal(series: Series, counts: Series): boolean {
  let total = 0;
  return matches(
    series,
    counts.map((count) => (total += count || 0)),
  );
}

/** What is usually written beside counts. `values` are the names as numbers, as a die's faces are. */
export function followsFrom(
  series: Series,
  counts: Series,
  chances: Series,
  values: Series,
): boolean {
  const total = sum(counts);
  const gap = (count: number, at: number): number => count - total * (chances[at] ?? Number.NaN);
  const formulas: ((count: number, at: number) => number)[] = [
    (count) => (100 * count) / total,
    (count) => (360 * count) / total,
    (count) => total - count,
    () => total,
    (count) => 1 + counts.filter((other) => other > count).length,
    (count, at) => count * (values[at] ?? Number.NaN),
    (count, at) => count - gap(count, at),
    (count, at) => Math.abs(gap(count, at)),
    (count, at) => gap(count, at) ** 2,
  ];
  return (
    isRunningTotal(series, counts) || formulas.some((each) => matches(series, counts.map(each)))
  );
}
