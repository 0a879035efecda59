// Ways to lay out a text's lines before they are read.

import type { Line } from "../verdict.ts";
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
export const TURNED: View = function* (lines) {
  let track: Line | undefined;
  for (const line of lines) {
    const labels = tokensIn(line.text).filter(isLabel);
    if (/\S/.test(line.text) && !labels.some(({ text }) => /\p{L}{2}/u.test(text))) {
      track ??= { number: line.number, text: "" };
      track.text += labels.map(({ text }) => text).join("") || ".";
      continue;
    }
    if (track) yield track;
    track = undefined;
    yield line;
  }
  if (track) yield track;
};
