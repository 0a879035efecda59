// A program's output, a line at a time.

import { drawingsOf, isPlain } from "./terminal-text.ts";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** As a terminal would show them. A line that is drawn over comes once for each drawing. */
export function* printedLines(text: string): Generator<Line> {
  let start = 0;
  for (let number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
    start = end + 1;
    if (isPlain(line)) yield { number, text: line };
    else for (const drawing of drawingsOf(line)) yield { number, text: drawing };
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

/** For a global pattern. It stops at an empty match. `matchAll` copies its pattern for every line, which is slow. */
function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The numbers in a line. A dash is a minus only where it could not be a hyphen or a track. */
export function numbersIn(text: string): Numeral[] {
  return matchesIn(text, /\d+(\.\d+)?/g).map((match) => {
    const { index } = match;
    const value = Number(match[0]);
    const negative = text[index - 1] === "-" && /^[\s=:,;([$]?$/.test(text[index - 2] ?? "");
    return { value: negative ? -value : value, index };
  });
}
