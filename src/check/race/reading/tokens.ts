// A line as numbers, words and marks. This needs no vocabulary.

import type { Line } from "../../output/lines.ts";

export interface Token {
  kind: "number" | "word" | "mark";
  /** A run of one mark, such as a row of dashes, is one token, and this is the mark. */
  text: string;
  start: number;
  end: number;
  /** For a Chinese character: whether it is one of three in a row, and so no racer on a track. */
  isInSentence?: boolean;
}

export interface SplitLine extends Line {
  tokens: Token[];
  /** The line before. A racer's name may stand above its lane, or head its column. */
  above: { text: string; tokens: Token[] };
}

const NUMBER = /\d+/y;
/** Chinese and Japanese leave no spaces, so each of their characters is taken as a word. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/uy;
const RUN = /(.)\1*/suy;

/** Where a sticky pattern's match from this place ends, or 0 if there is none. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

export function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) at = addTokens(tokens, text, at);
  return tokens;
}

/** Adds the number, word or marks that start here, and says where they end. Spaces add nothing. */
function addTokens(tokens: Token[], text: string, at: number): number {
  const first = text.charAt(at);
  if (first.trim() === "") return endOf(RUN, text, at);
  if (first >= "0" && first <= "9") {
    const digitsEnd = endOf(NUMBER, text, at);
    const start = isMinus(tokens.at(-1), tokens.at(-2), at) ? at - 1 : at;
    if (start < at) tokens.pop();
    tokens.push({ kind: "number", text: text.slice(start, digitsEnd), start, end: digitsEnd });
    return digitsEnd;
  }
  const wordEnd = endOf(WORD, text, at);
  if (wordEnd && !areMarks(text, at, wordEnd)) {
    const isInSentence =
      wordEnd === at + 1 &&
      first > "\u3000" &&
      /\p{L}{3}/u.test(text.slice(Math.max(0, at - 2), at + 3));
    tokens.push({
      kind: "word",
      text: text.slice(at, wordEnd),
      start: at,
      end: wordEnd,
      isInSentence,
    });
    return wordEnd;
  }
  let start = at;
  do {
    const end = endOf(RUN, text, start);
    tokens.push({
      kind: "mark",
      text: String.fromCodePoint(text.codePointAt(start) ?? 0),
      start,
      end,
    });
    start = end;
  } while (start < wordEnd);
  return start;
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

export function splitLine({ number, text }: Line, above: string): SplitLine {
  return { number, text, tokens: tokensIn(text), above: { text: above, tokens: tokensIn(above) } };
}

/** Blank lines are left out. */
export function splitLines(lines: Iterable<Line>): SplitLine[] {
  let above: SplitLine["above"] = { text: "", tokens: [] };
  return [...lines]
    .filter(({ text }) => text.trim() !== "")
    .map(({ number, text }) => {
      const line = { number, text, tokens: tokensIn(text), above };
      above = { text, tokens: line.tokens };
      return line;
    });
}

/** A word or a picture, which could say whose line this is. */
export function isLabel({ kind, text }: Token): boolean {
  return kind === "word" || (text > "\u2600" && /\p{Emoji_Presentation}/u.test(text));
}

/** A single letter may be a racer on a track, so it does not count as a word here. */
export function isProse({ kind, text, isInSentence = false }: Token): boolean {
  return kind === "number" || (kind === "word" && (text.length > 1 || isInSentence));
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

/** The line's distinct tokens, with "#" for any number: "T 3 - - H 12" gives "T # - H". */
export function formOf({ tokens }: SplitLine): string {
  const parts = new Set<string>();
  for (const { kind, text } of tokens) parts.add(kind === "number" ? "#" : text);
  return [...parts].join(" ");
}
