// A program's output, a line at a time.

import { ESCAPE_CODES } from "../formats/table/cells.ts";
import type { Line, Output } from "./verdict.ts";

/** No track is longer than the longest course with a few columns to a square. */
const LONGEST_LINE = 40_000;

/** Without colour codes. A bare carriage return redraws its line, and each drawing is given. */
export function* printedLines(text: string): Generator<Line> {
  let start = 0;
  for (let number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
    start = end + 1;
    if (!/\p{Cc}/u.test(line)) yield { number, text: line.slice(0, LONGEST_LINE) };
    else
      for (const drawing of line.replace(ESCAPE_CODES, "").split("\r"))
        yield { number, text: drawing.slice(0, LONGEST_LINE) };
  }
}

/** What stays the same each time that one print statement runs: the line, less its numbers. */
export function shapeOf(text: string): string {
  return text
    .replace(/-?\d+(\.\d+)?/g, "#")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

export interface Numeral {
  value: number;
  /** Where its digits start. */
  index: number;
}

/** For a global pattern that never matches nothing. `matchAll` copies its pattern for every line, which is slow. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The numbers in a line. A dash is a minus only where it could not be a hyphen or a track. */
export function numbersIn(text: string): Numeral[] {
  return matchesIn(text, /\d+(\.\d+)?/g).map(({ 0: digits, index }) => {
    const negative = text[index - 1] === "-" && /^[\s=:,;([$]?$/.test(text[index - 2] ?? "");
    return { value: negative ? -Number(digits) : Number(digits), index };
  });
}

export function countBy<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first of those that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let top: { item: T; score: number } | undefined;
  for (const item of items) {
    const value = score(item);
    if (!top || value > top.score) top = { item, score: value };
  }
  return top?.item;
}

export function appendTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The first lines of all that a program printed, less any that are blank. */
export function sampleOf(outputs: readonly Output[], most: number): Line[] {
  const sample: Line[] = [];
  for (const { text } of outputs) {
    for (const line of printedLines(text))
      if (/\S/.test(line.text) && sample.push(line) === most) return sample;
  }
  return sample;
}
