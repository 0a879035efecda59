// A line as numbers, words and marks. This needs no vocabulary.

import type { Line } from "../verdict.ts";

export interface Token {
  kind: "number" | "word" | "mark";
  /** A run of one mark, such as a row of dashes, is one token, and this is the mark. */
  text: string;
  start: number;
  end: number;
}

export interface SplitLine extends Line {
  tokens: Token[];
  /** The line before. A racer's name may stand above its lane, or head its column. */
  above: { text: string; tokens: Token[] };
}

/** Chinese and Japanese leave no spaces, so each of their characters is taken as a word. */
const TOKEN = /(\d+)|(\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+)|(\S)\3*/gu;
const RUN = /(.)\1*/gu;

export function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: whole, 1: digits, 2: letters, 3: mark, index: start } = match;
    const end = start + whole.length;
    if (digits && isMinus(tokens.at(-1), tokens.at(-2), start))
      tokens.splice(-1, 1, { kind: "number", text: `-${digits}`, start: start - 1, end });
    else if (letters && areMarks(text, start, end))
      for (const { 0: run, 1: letter = "", index } of letters.matchAll(RUN))
        tokens.push({
          kind: "mark",
          text: letter,
          start: start + index,
          end: start + index + run.length,
        });
    else
      tokens.push({
        kind: digits ? "number" : letters ? "word" : "mark",
        text: mark ?? whole,
        start,
        end,
      });
  }
  return tokens;
}

/** Two racers side by side, as in "HT", or a track that is drawn in letters, as in "oooToo". */
function areMarks(text: string, start: number, end: number): boolean {
  const letters = text.slice(start, end);
  if (letters.length !== 2) return letters.length > 2 && /(.)\1\1/u.test(letters);
  const isInSentence =
    /\p{L}[ '’]$/u.test(text.slice(0, start).slice(-2)) ||
    /^[ '’]\p{L}/u.test(text.slice(end, end + 2));
  return !isInSentence && /^(\p{Lu}{2}|\p{Ll}\p{L})$/u.test(letters);
}

/** A dash is a minus only where it could not be a hyphen or a track. */
function isMinus(dash: Token | undefined, before: Token | undefined, digitsStart: number): boolean {
  if (dash?.text !== "-" || dash.start !== digitsStart - 1) return false;
  return before?.end !== dash.start || !/\w$/.test(before.text);
}

export function* splitLines(lines: Iterable<Line>): Generator<SplitLine> {
  let above: SplitLine["above"] = { text: "", tokens: [] };
  for (const { number, text } of lines) {
    const tokens = tokensIn(text);
    if (tokens.length === 0) continue;
    yield { number, text, tokens, above };
    above = { text, tokens };
  }
}

/** A word or a picture, which could say whose line this is. */
export function isLabel({ kind, text }: Token): boolean {
  return kind === "word" || (text > "\u2600" && /\p{Emoji_Presentation}/u.test(text));
}

/** A single letter may be a racer on a track, so it does not count as a word here. */
export function isProse({ kind, text }: Token): boolean {
  return kind === "number" || (kind === "word" && text.length > 1);
}

/** The same for each line that one print statement gives, wherever the racers are drawn on it. */
export function wordingOf({ tokens, text }: SplitLine): string {
  let wording = "";
  for (const token of tokens)
    if (isProse(token)) {
      const next = text.charAt(token.end);
      wording += `${token.kind === "number" ? "#" : token.text}${":,=".includes(next) ? next : ""} `;
    }
  return wording;
}

/** Each different token once. A ruler and a track with a meeting on it differ only in this. */
export function formOf({ tokens }: SplitLine): string {
  return [...new Set(tokens.map(({ kind, text }) => (kind === "number" ? "#" : text)))].join(" ");
}
