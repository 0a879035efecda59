// Ways to lay out a text's lines before they are read.

import type { Line } from "../../output/lines.ts";
import { isLabel, tokensIn } from "./tokens.ts";

export type View = (lines: Iterable<Line>) => Iterable<Line>;

export const AS_PRINTED: View = (lines) => lines;

/** A console that breaks long lines may break a number too. These are the usual widths. */
export const CONSOLE_WIDTHS = [80, 100, 120, 132];

export function unwrappedAt(width: number): View {
  return function* (lines) {
    let start: Line | undefined;
    for (const line of lines) {
      const joined = start ? { ...start, text: start.text + line.text } : line;
      start = !start && line.text.length === width ? line : undefined;
      if (!start) yield joined;
    }
    if (start) yield start;
  };
}

/** A track that runs down the screen, a square to a line, is turned on its side. */
export const TURNED = joining(
  (text) =>
    tokensIn(text)
      .filter(isLabel)
      .map((token) => token.text)
      .join("") || ".",
);

/** A board's rows are put end to end. */
export const ROWS_JOINED = joining((text) => text);

/** Makes one line of each run of lines that have no words. */
function joining(partOf: (text: string) => string): View {
  return function* (lines) {
    let track: Line | undefined;
    for (const line of lines) {
      if (/\S/.test(line.text) && !/\p{L}{3}/u.test(line.text)) {
        track ??= { number: line.number, text: "" };
        track.text += partOf(line.text);
        continue;
      }
      if (track) yield track;
      track = undefined;
      yield line;
    }
    if (track) yield track;
  };
}
