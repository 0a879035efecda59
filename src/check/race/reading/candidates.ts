// Scores each channel as each racer, by how much its steps resemble the racer's table.
// A wrong program still resembles it in part, so being wrong does not make it unreadable.

import { addCount } from "../../../chance/counts.ts";
import type { RaceRules } from "../../../games/race/rules.ts";
import { countBy, itemAt, sum } from "../../../lists.ts";
import { chancesBySize, longestMove } from "../kinds.ts";
import { initialsOf, namer } from "../words.ts";
import {
  type Channel,
  channelsIn,
  isSameWord,
  LEAST_LINES,
  labelOf,
  numberOf,
  tokenOf,
} from "./channels.ts";
import type { SplitLine, Token } from "./tokens.ts";

/** A channel, and how many of its units make a square. That is negative for a track that runs left. */
export interface ScaledChannel {
  channel: Channel;
  cell: number;
  /** Where in its cell a mark stands. */
  phase: number;
}

export interface Candidate extends ScaledChannel {
  /** What it gives in the sample, by line. */
  squares: Map<SplitLine, number>;
  tokens: Token[];
  /** The words that may say whose it is: its label, its mark, or its column's heading. */
  names: string[];
  /** The racer that one of those names. */
  named?: number;
  /** Whether one of `names` is a racer's name or initial, or a label that the user gave. */
  isNamed: boolean;
  /** Whether its values rise and fall as a position does. A score, a draw or a count of ticks does not. */
  wanders: boolean;
  /** Its score as each racer. */
  scores: number[];
}

export function squareOf(
  { channel, cell, phase }: ScaledChannel,
  line: SplitLine,
  token: Token,
): number {
  return Math.round((numberOf(channel, line, token) - phase) / cell) + 0;
}

/** The least resemblance for an unnamed channel. It is just above what a tick counter scores. */
const LEAST_RESEMBLANCE = 0.32;

export const LEAST_SQUARES = 8;
const WIDEST_CELL = 6;
/** These multiply a score, to settle close calls. Numbers beat a drawing, which can hide a racer. */
const PREFERENCE = {
  ownName: 1.3,
  otherName: 1.2,
  initial: 1.1,
  numbers: 1.05,
  plain: 1.01,
  under: 0.8,
  backwards: 0.8,
};

export function candidatesIn(
  sample: readonly SplitLine[],
  rules: RaceRules,
  labels: readonly string[] = [],
): Candidate[] {
  const tables = rules.racers.map(chancesBySize);
  const racerNamed = namer(rules.racers);
  const initials = initialsOf(rules.racers).flat();
  return [...channelsIn(sample)].flatMap(([channel, offered]) => {
    const { lines, tokens, values } = readBy(channel, offered);
    if (lines.length < Math.max(LEAST_LINES, sample.length / 100)) return [];
    const names = isAmongNames(channel, itemAt(lines, 0), racerNamed)
      ? []
      : namesOf(channel, lines);
    const named = names.map(racerNamed).find((racer) => racer !== undefined);
    const hasInitial = names.some((name) => initials.includes(name.toLowerCase()));
    const isNamed =
      named !== undefined ||
      hasInitial ||
      labels.some((label) => answersTo({ channel, names }, label));
    return cellsFor(values, channel.way === "mark").flatMap(({ cell, phase }) => {
      const own = values.map((value) => Math.round((value - phase) / cell) + 0);
      const steps = countBy(own.slice(1).map((square, at) => square - itemAt(own, at)));
      const likeness = tables.map((table) => resemblance(steps, table));
      const mayRace = isNamed || likeness.some(({ share }) => share >= LEAST_RESEMBLANCE);
      const wanders = mayRace && isWandering(own, steps, rules);
      if (!isNamed && !wanders) return [];
      const fits = likeness.map(({ share, legal }) => share * legal + 1);
      const scores = scoresFor(fits, named, hasInitial).map(
        (score) => score * preferenceFor(channel, cell),
      );
      const squares = new Map(lines.map((line, at) => [line, itemAt(own, at)]));
      return { channel, cell, phase, squares, tokens, names, named, isNamed, wanders, scores };
    });
  });
}

/** The lines that a channel reads, with the token and the number that it takes from each. */
function readBy(
  channel: Channel,
  offered: readonly SplitLine[],
): { lines: SplitLine[]; tokens: Token[]; values: number[] } {
  const all = offered.map((line) => tokenOf(channel, line));
  const lines = offered.filter((_, at) => all[at]);
  const tokens = all.filter((token) => token !== undefined);
  return {
    lines,
    tokens,
    values: lines.map((line, at) => numberOf(channel, line, itemAt(tokens, at))),
  };
}

/** A score for each racer. The best fit dominates, as a program may have swapped their moves. */
function scoresFor(fits: number[], named: number | undefined, hasInitial: boolean): number[] {
  const bestFit = Math.max(...fits);
  if (named !== undefined)
    return fits.map(
      (_, racer) => bestFit * (racer === named ? PREFERENCE.ownName : PREFERENCE.otherName),
    );
  return fits.map((fit) => ((fit + 2 * bestFit) / 3) * (hasInitial ? PREFERENCE.initial : 1));
}

function preferenceFor(channel: Channel, cell: number): number {
  const isPlain = channel.lines === "all" || (channel.way === "nth" && channel.nth === 0);
  return (
    (channel.way === "mark" ? 1 : PREFERENCE.numbers) *
    (channel.lines === "under" ? PREFERENCE.under : 1) *
    (cell < 0 ? PREFERENCE.backwards : 1) *
    (isPlain ? PREFERENCE.plain : 1)
  );
}

/** `legal` counts the steps that are in the table. `share` is the overlap with it, from 0 to 1. */
function resemblance(
  steps: Map<number, number>,
  table: Map<number, number>,
): { share: number; legal: number } {
  const total = sum([...steps.values()]);
  const sizes = [...table];
  return {
    share: sum(sizes.map(([size, chance]) => Math.min((steps.get(size) ?? 0) / total, chance))),
    legal: sum(sizes.map(([size]) => steps.get(size) ?? 0)),
  };
}

function isWandering(
  squares: readonly number[],
  steps: Map<number, number>,
  { racers, length }: RaceRules,
): boolean {
  if (new Set(squares).size < Math.min(LEAST_SQUARES, squares.length / 2 + 1)) return false;
  const reach = longestMove(racers);
  const stepsWhere = (test: (size: number) => boolean): number =>
    sum([...steps].filter(([size]) => test(size)).map(([, count]) => count)) / (squares.length - 1);
  const onlyCounts = reach > 1 && stepsWhere((size) => size === 0 || size === 1) > 0.9;
  const span = Math.max(...squares) - Math.min(...squares);
  const leapsAbout =
    squares.length > 20 && stepsWhere((size) => Math.abs(size) > Math.min(span / 4, reach)) > 0.5;
  const isPenned = squares.length > 60 && span < Math.min(1.5 * reach, length / 2);
  return !onlyCounts && !leapsAbout && !isPenned;
}

/** Likely widths of a square, in columns. A negative width is for positions that count down. */
function cellsFor(columns: readonly number[], isDrawn: boolean): Omit<ScaledChannel, "channel">[] {
  const cells: Omit<ScaledChannel, "channel">[] = [];
  const startsHigh = itemAt(columns, 0) > sum(columns) / columns.length;
  for (let cell = 1; cell <= (isDrawn && new Set(columns).size > 2 ? WIDEST_CELL : 1); cell++) {
    const counts = new Array<number>(cell).fill(0);
    for (const column of columns) addCount(counts, column % cell, 1);
    const phase = cell === 1 ? 0 : counts.findIndex((count) => count >= 0.7 * columns.length);
    if (phase >= 0) cells.push({ cell, phase }, ...(startsHigh ? [{ cell: -cell, phase }] : []));
  }
  return cells;
}

/** In "(tortoise, hare) = (4, 9)" both names come before one number, so neither says whose that is. */
function isAmongNames(
  channel: Channel,
  { tokens }: SplitLine,
  racerNamed: (word: string) => number | undefined,
): boolean {
  const at = tokens.findIndex(({ text }) => isSameWord(text, channel.label));
  if (channel.way === "mark" || at < 0) return false;
  const start = tokens.findLastIndex(({ kind }, place) => place < at && kind === "number");
  const end = tokens.findIndex(({ kind }, place) => place > at && kind === "number");
  const between = tokens.slice(start + 1, end < 0 ? undefined : end);
  return new Set(between.flatMap(({ text }) => racerNamed(text) ?? [])).size > 1;
}

function namesOf(channel: Channel, [first]: readonly SplitLine[]): string[] {
  if (channel.way === "mark") return [channel.text, channel.label];
  if (channel.way !== "column") return [channel.label];
  const headings = (first?.above.text ?? "")
    .trim()
    .split(/\s*[,;|]\s*|\s\s+/)
    .filter(Boolean);
  return headings.length === channel.of ? [itemAt(headings, channel.nth)] : [];
}

export function answersTo(
  { channel, names }: Pick<Candidate, "channel" | "names">,
  label: string,
): boolean {
  return [labelOf(channel), ...names].some((name) => isSameWord(name, label));
}
