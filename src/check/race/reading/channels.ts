// A channel is a way of taking one number from a line. This lists them, and reads by them.

import { eastAsianWidth } from "get-east-asian-width";
import { type Message, msg } from "../../../language/messages.ts";
import { appendTo, itemAt, sum } from "../../../lists.ts";
import { formOf, isLabel, isProse, type SplitLine, type Token } from "./tokens.ts";

/** Which lines are read: all, those with no words, those with a label, or those under one. */
interface Lines {
  lines: "all" | "wordless" | "labelled" | "under";
  label: string;
}

/** Which of the line's tokens is taken, of those after the label. */
type Way =
  | { way: "nth" | "nth from the end"; nth: number }
  | { way: "column"; nth: number; of: number }
  | { way: "following"; text: string }
  | { way: "before" }
  | { way: "mark"; text: string; measure: Measure };

export type Channel = Lines & Way;

type Measure = keyof typeof MEASURES;

const BRACKETED = /[([{<][^\s\d][)\]}>]/gu;

/** Ways to say how far along its line a mark stands. */
const MEASURES = {
  characters: (text: string): number => (/[\ud800-\udbff]/.test(text) ? [...text] : text).length,
  // An emoji may take the place of two spaces.
  width: (text: string): number =>
    sum(Array.from(text, (each) => eastAsianWidth(each.codePointAt(0) ?? 0))),
  // A mark in brackets may stand for one square.
  brackets: (text: string): number => MEASURES.characters(text.replace(BRACKETED, " ")),
  // "Tick 9: " is shorter than "Tick 10: ".
  "after the words": (text: string): number => MEASURES.characters(text),
};

export function tokenOf(channel: Channel, line: SplitLine): Token | undefined {
  const from = labelEnd(channel, line);
  if (from < 0) return undefined;
  const { tokens } = line;
  if (channel.way === "mark") {
    const at = tokens.findLastIndex(({ text }) => text === channel.text);
    return at < from ? undefined : tokens[at];
  }
  if (channel.way === "before") return numbersAmong(tokens.slice(0, from)).at(-1);
  if (channel.way === "following")
    return tokens.find(
      ({ kind }, at) =>
        at >= Math.max(from, 1) && kind === "number" && tokens[at - 1]?.text === channel.text,
    );
  const numbers = numbersAmong(tokens.slice(from));
  if (channel.way === "column")
    return numbers.length === channel.of ? numbers[channel.nth] : undefined;
  return numbers.at(channel.way === "nth" ? channel.nth : -1 - channel.nth);
}

/** A number's value, or the column of a mark. For a bar, that is its last mark. */
export function numberOf(channel: Channel, line: SplitLine, token: Token): number {
  if (channel.way !== "mark") return Number(token.text);
  const words =
    channel.measure === "after the words"
      ? line.tokens.findLast((each) => each.start < token.start && isProse(each))
      : undefined;
  return MEASURES[channel.measure](line.text.slice(words?.end ?? 0, token.end - token.text.length));
}

/** The place of the first token after the label, or -1 if the channel does not read this line. */
function labelEnd({ lines, label }: Lines, { tokens, above }: SplitLine): number {
  if (lines === "all") return 0;
  if (lines === "wordless") return tokens.some(isProse) ? -1 : 0;
  const at = (lines === "under" ? above.tokens : tokens).findIndex(({ text }) =>
    isSameWord(text, label),
  );
  return at < 0 ? -1 : lines === "under" ? 0 : at + 1;
}

export function isSameWord(a: string, b: string): boolean {
  return a.length === b.length && (a === b || a.toLowerCase() === b.toLowerCase());
}

function numbersAmong(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ kind }) => kind === "number");
}

export const LEAST_LINES = 3;
const MOST_LABELS = { labelled: 24, under: 3 };
const MOST_NUMBERS = 16;
/** For each label, at most this many different forms of line are searched for channels. */
const KINDS_OF_LINE = 40;
/** A mark must stand in this many columns, in a long enough text, to be worth trying. */
const LEAST_COLUMNS = 8;

/** Every channel that the sample offers, each with the lines that it may read. */
export function* channelsIn(sample: readonly SplitLine[]): Generator<[Channel, SplitLine[]]> {
  const marks = movingMarks(sample);
  const forms = new Map(sample.map((line) => [line, formOf(line)]));
  const has = (pattern: RegExp): boolean => sample.some(({ text }) => text.search(pattern) >= 0);
  const measures: Measure[] = ["characters", "after the words"];
  if (has(/[^ -\u10ff]/)) measures.push("width");
  if (has(BRACKETED)) measures.push("brackets");
  for (const [which, lines] of linesByLabel(sample)) {
    if (lines.length < LEAST_LINES || (which.lines === "under" && marks.has(which.label))) continue;
    const ways = new Map<string, Way>();
    const kinds = new Map(lines.map((line) => [forms.get(line), line]));
    for (const line of [...kinds.values()].slice(0, KINDS_OF_LINE))
      for (const way of waysOn(line, which, marks, measures))
        ways.set(Object.values(way).join(" "), way);
    for (const way of ways.values()) yield [{ ...which, ...way }, lines];
  }
}

function linesByLabel(sample: readonly SplitLine[]): [Lines, SplitLine[]][] {
  const found: [Lines, SplitLine[]][] = [
    [{ lines: "all", label: "" }, [...sample]],
    [{ lines: "wordless", label: "" }, sample.filter(({ tokens }) => !tokens.some(isProse))],
  ];
  for (const lines of ["labelled", "under"] as const) {
    const byLabel = new Map<string, SplitLine[]>();
    for (const line of sample)
      fileByLabel(
        byLabel,
        line,
        (lines === "under" ? line.above : line).tokens,
        MOST_LABELS[lines],
      );
    for (const [lowered, own] of byLabel) {
      // Take its spelling from the middle of the race, since the banner may use capitals.
      const { tokens, above } = itemAt(own, Math.floor(own.length / 2));
      const spelt = [...tokens, ...above.tokens].find(({ text }) => isSameWord(text, lowered));
      found.push([{ lines, label: spelt?.text ?? lowered }, own]);
    }
  }
  return found;
}

function fileByLabel(
  byLabel: Map<string, SplitLine[]>,
  line: SplitLine,
  tokens: Token[],
  most: number,
): void {
  for (const { text } of tokens.filter(isLabel).slice(0, most)) {
    const label = text.toLowerCase();
    if (byLabel.get(label)?.at(-1) !== line) appendTo(byLabel, label, line);
  }
}

/** Tokens that may be racers: those whose column varies, and any single capital letter. */
function movingMarks(sample: readonly SplitLine[]): Set<string> {
  const moving = [...lastColumns(sample)].filter(
    ([text, ends]) =>
      ends.length >= LEAST_LINES &&
      (/^\p{Lu}$/u.test(text) ||
        new Set(ends).size >= Math.min(LEAST_COLUMNS, ends.length / 2 + 1)),
  );
  // Of numbers, only a digit can be a mark, as in an array of 0s with a 1 in it.
  return new Set(moving.map(([text]) => text).filter((text) => !/\d\d|-\d/.test(text)));
}

/** For each token, where it last comes on each line that has it. */
function lastColumns(sample: readonly SplitLine[]): Map<string, number[]> {
  const columns = new Map<string, number[]>();
  for (const { tokens } of sample) {
    const ends = new Map<string, number>();
    for (const { text, end } of tokens) ends.set(text, end);
    ends.forEach((end, text) => {
      appendTo(columns, text, end);
    });
  }
  return columns;
}

function* waysOn(
  line: SplitLine,
  which: Lines,
  marks: Set<string>,
  measures: Measure[],
): Generator<Way> {
  const from = labelEnd(which, line);
  const tokens = line.tokens.slice(from);
  for (const text of new Set(tokens.map((token) => token.text)))
    if (marks.has(text))
      for (const measure of measures)
        if (measure !== "after the words" || line.tokens.some(isProse))
          yield { way: "mark", text, measure };
  const numbers = numbersAmong(tokens);
  if (numbers.length > MOST_NUMBERS) return;
  if (which.lines === "labelled" && line.tokens[from - 2]?.kind === "number")
    yield { way: "before" };
  for (const [nth, number] of numbers.entries()) {
    if (which.lines === "all") yield { way: "column", nth, of: numbers.length };
    else if (nth < 4) yield { way: "nth", nth };
    if (nth < 2) yield { way: "nth from the end", nth };
    const before = line.tokens[line.tokens.indexOf(number) - 1];
    if (before && before.kind !== "number" && nth < 4)
      yield { way: "following", text: before.text };
  }
}

/** What `--racers` calls it: a label or a mark, or "#2" for the second number. */
export function labelOf(channel: Channel): string {
  const { label } = channel;
  if (channel.way === "column") return `#${channel.nth + 1}`;
  if (channel.way === "nth" && channel.nth > 0) return `${label}#${channel.nth + 1}`;
  if (channel.way === "nth from the end" && label === "") return `#-${channel.nth + 1}`;
  return label || (channel.way === "mark" || channel.way === "following" ? channel.text : "");
}

/** The name of a channel, as it stands in a list to choose from. */
export function describeChannel(channel: Channel): Message {
  const what = describeWay(channel);
  const { lines, label } = channel;
  const hasLabel = lines === "labelled" || lines === "under";
  const isSaid =
    channel.way === "before" || (channel.way === "following" && isSameWord(channel.text, label));
  if (!hasLabel || isSaid) return what;
  // Translators: {what} is a phrase such as "the last number". {label} is a word that a program printed.
  return msg('{what} {lines, select, under {under} other {after}} "{label}"', {
    what,
    lines,
    label,
  });
}

function describeWay(channel: Channel): Message {
  switch (channel.way) {
    case "mark":
      // Translators: this and the next few say where in a printed line a racer's position is found.
      return msg('the column of "{mark}"', { mark: channel.text });
    case "before":
      return msg('the number before "{label}"', { label: channel.label });
    case "following":
      return msg('the number that follows "{text}"', { text: channel.text });
    case "column":
      return msg("number {nth} of {count} on a line", { nth: channel.nth + 1, count: channel.of });
    case "nth":
      return channel.nth === 0 ? msg("the number") : msg("number {nth}", { nth: channel.nth + 1 });
    default:
      return channel.nth === 0 ? msg("the last number") : msg("the last number but one");
  }
}
