// Recognises numbers that a spreadsheet has worked out from the others, such as totals and averages.

import { sum } from "../../lists.ts";

/** A row's or a column's numbers. */
export type Series = number[];

/** 1, 2, 3 and so on. It may start again, as it does for each group. */
export function isNumbering(cells: readonly string[]): boolean {
  const follows = (cell: string, at: number): boolean => Number(cell) === Number(cells[at - 1]) + 1;
  return (
    cells[0] === "1" &&
    cells.every((cell, at) => cell === "1" || follows(cell, at)) &&
    cells.filter(follows).length >= Math.max(1, 0.6 * (cells.length - 1))
  );
}

export function totalOf(parts: readonly Series[]): Series {
  return (parts[0] ?? []).map((_, at) => sum(parts.map((part) => part[at] || 0)));
}

/** Whether `series` is `exact`, as it is or rounded to whole numbers. */
export function matches(series: Series, exact: Series): boolean {
  return series.every((number, at) => Math.abs((number || 0) - (exact[at] ?? 0)) <= 0.5);
}

/** As a total that was added up by hand, with a slip or two. */
export function isNearly(series: Series, total: Series): boolean {
  const gaps = total.map((number, at) => Math.abs(number - (series[at] || 0)));
  return sum(total) >= 10 && sum(gaps) <= sum(total) / 6;
}

/** Whether it gives the running total of these counts, or their percentages. */
export function restates(series: Series, counts: Series): boolean {
  let soFar = 0;
  const size = sum(counts);
  return [
    counts.map((count) => (soFar += count)),
    counts.map((count) => (100 * count) / size),
  ].some((exact) => matches(series, exact));
}

/** The mean, the least, the greatest, the median and the range. */
export function statisticsOf(numbers: Series): number[] {
  const sorted = [...numbers].sort((a, b) => a - b);
  const at = (place: number): number => sorted[Math.floor(place)] ?? Number.NaN;
  const [least, most, count] = [at(0), at(sorted.length - 1), sorted.length];
  return [
    sum(sorted) / count,
    least,
    most,
    (at((count - 1) / 2) + at(count / 2)) / 2,
    most - least,
  ];
}
