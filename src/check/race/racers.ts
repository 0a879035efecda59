// Finds each racer's channel. One score picks them: how much its steps resemble the racer's table.
// A wrong program still resembles it in part, so being wrong does not make it unreadable.

import { appendTo, best, countBy, itemAt, sum } from "../../chance/lists.ts";
import type { RaceRules, Racer } from "../../games/race/rules.ts";
import {
  type Channel,
  channelsIn,
  isSameWord,
  LEAST_LINES,
  labelOf,
  numberOf,
  tokenOf,
} from "./channels.ts";
import { chancesBySize, longestMove } from "./kinds.ts";
import type { SplitLine, Token } from "./tokens.ts";
import { initialsOf, namer } from "./words.ts";

/** A channel, and how many of its units make a square. That is negative for a track that runs left. */
export interface Source {
  channel: Channel;
  cell: number;
  /** Where in its cell a mark stands. */
  phase: number;
}

export interface Candidate extends Source {
  /** What it gives in the sample, by line. */
  squares: Map<SplitLine, number>;
  tokens: Token[];
  /** The words that may say whose it is: its label, its mark, or its column's heading. */
  names: string[];
  /** The racer that one of those names. */
  named?: number;
  /** Whether it has that, or an initial. */
  isNamed: boolean;
  /** Whether it wanders as a position does. A score, a draw or a count of ticks does not. */
  wanders: boolean;
  /** Its score as each racer. */
  scores: number[];
}

export function squareOf({ channel, cell, phase }: Source, line: SplitLine, token: Token): number {
  return Math.round((numberOf(channel, line, token) - phase) / cell) + 0;
}

/** The least resemblance of a channel with no name, which a count of ticks just fails to reach. */
const LEAST_RESEMBLANCE = 0.32;

const LEAST_SQUARES = 8;
const WIDEST_CELL = 6;
/** These multiply a score, to settle close calls. Numbers beat a drawing, which can hide a racer. */
const PREFERENCE = {
  ownName: 1.3,
  otherName: 1.2,
  initial: 1.1,
  numbers: 1.05,
  plain: 1.01,
  unlike: 0.9,
  under: 0.8,
  backwards: 0.8,
};

export function candidatesIn(
  sample: readonly SplitLine[],
  rules: RaceRules,
  labels: readonly string[] = [],
): Candidate[] {
  const { racers } = rules;
  const tables = racers.map(chancesBySize);
  const racerNamed = namer(racers);
  const initials = initialsOf(racers).flat();
  const candidates: Candidate[] = [];
  for (const [channel, offered] of channelsIn(sample)) {
    const lines: SplitLine[] = [];
    const tokens: Token[] = [];
    for (const line of offered) {
      const token = tokenOf(channel, line);
      if (token && lines.push(line)) tokens.push(token);
    }
    if (lines.length < Math.max(LEAST_LINES, sample.length / 100)) continue;
    const values = lines.map((line, at) => numberOf(channel, line, itemAt(tokens, at)));
    const names = namesOf(channel, lines);
    const named = names.map(racerNamed).find((racer) => racer !== undefined);
    const hasInitial = names.some((name) => initials.includes(name.toLowerCase()));
    for (const { cell, phase } of cellsFor(values, channel.way === "mark")) {
      const squares = values.map((value) => Math.round((value - phase) / cell));
      const steps = countBy(squares.slice(1).map((square, at) => square - itemAt(squares, at)));
      const likeness = tables.map((table) => resemblance(steps, table));
      const wanders = isWandering(squares, steps, rules);
      const isNamed =
        named !== undefined ||
        hasInitial ||
        labels.some((label) => answersTo({ channel, names }, label));
      if (!isNamed && !(wanders && likeness.some(({ share }) => share >= LEAST_RESEMBLANCE)))
        continue;
      const preference = (racer: number): number =>
        (named === racer
          ? PREFERENCE.ownName
          : named !== undefined
            ? PREFERENCE.otherName
            : hasInitial
              ? PREFERENCE.initial
              : 1) *
        (channel.way === "mark" ? 1 : PREFERENCE.numbers) *
        (channel.lines === "under" ? PREFERENCE.under : 1) *
        (cell < 0 ? PREFERENCE.backwards : 1) *
        (channel.lines === "all" || (channel.way === "nth" && channel.nth === 0)
          ? PREFERENCE.plain
          : 1);
      const fits = likeness.map(({ share, legal }) => share * legal + 1);
      // A racer that has been given another's table is still a racer.
      const own = named === undefined ? 1 / 3 : 0;
      const scores = fits.map(
        (fit, racer) => (own * fit + (1 - own) * Math.max(...fits)) * preference(racer),
      );
      const byLine = new Map(lines.map((line, at) => [line, itemAt(squares, at)]));
      candidates.push({
        channel,
        cell,
        phase,
        squares: byLine,
        tokens,
        names,
        named,
        isNamed,
        wanders,
        scores,
      });
    }
  }
  return candidates;
}

/** How many steps are moves, and what share are when no move counts for more than its chance. */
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

/** The widths of cell that most columns would fit. What starts high may count down to the finish. */
function cellsFor(columns: readonly number[], isDrawn: boolean): Omit<Source, "channel">[] {
  const cells: Omit<Source, "channel">[] = [];
  const startsHigh = itemAt(columns, 0) > sum(columns) / columns.length;
  for (let cell = 1; cell <= (isDrawn && new Set(columns).size > 2 ? WIDEST_CELL : 1); cell++) {
    const [phase = 0, count = 0] =
      best(countBy(columns.map((column) => column % cell)), ([, count]) => count) ?? [];
    if (count >= 0.7 * columns.length)
      cells.push({ cell, phase }, ...(startsHigh ? [{ cell: -cell, phase }] : []));
  }
  return cells;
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

/** A candidate for each racer, in the table's order. `labels` overrules the score, and the names. */
export function findRacers(
  candidates: readonly Candidate[],
  racers: readonly Racer[],
  labels?: readonly string[],
): Candidate[] | undefined {
  const usable = candidates.filter((each) => !isLagging(each, candidates));
  const families = new Map<string, Candidate[]>();
  for (const each of usable) appendTo(families, familyOf(each), each);
  const scoreOf = (each: Candidate, racer: number): number =>
    !labels
      ? itemAt(each.scores, racer)
      : answersTo(each, itemAt(labels, racer))
        ? Math.max(...each.scores)
        : 0;
  const unlike = [true, false].map((isDrawn) =>
    usable.filter(
      ({ channel, wanders }) => (channel.way === "mark") === isDrawn && (wanders || labels),
    ),
  );
  const teams = [...families.values(), ...unlike]
    .map((family) => bestOf(family, racers.length, scoreOf))
    .filter((team) => team.length > 0 && (labels || isCredible(team)));
  const team = best(
    teams,
    (each) =>
      sum(each.map(scoreOf).map(Math.log)) / each.length +
      (new Set(each.map(familyOf)).size > 1 ? Math.log(PREFERENCE.unlike) : 0),
  );
  return team && !labels ? inOrderOfNames(team, racers) : team;
}

/** All are shown about as often. Only where all have names may one of them never get far. */
function isCredible(team: readonly Candidate[]): boolean {
  const sightings = team.map(({ tokens }) => tokens.length);
  const moving = team.filter(({ wanders }) => wanders).length;
  const mayRace = moving === team.length || (moving > 0 && team.every(({ isNamed }) => isNamed));
  return mayRace && Math.min(...sightings) > Math.max(...sightings) / 3;
}

/** A program nearly always prints every racer in the same way. */
function familyOf({ channel, cell }: Candidate): string {
  const { lines, way } = channel;
  const detail =
    way === "mark"
      ? channel.measure
      : way === "column"
        ? channel.of
        : "nth" in channel
          ? channel.nth
          : "";
  return `${lines} ${way} ${detail} ${cell}`;
}

function answersTo(
  { channel, names }: Pick<Candidate, "channel" | "names">,
  label: string,
): boolean {
  return [labelOf(channel), ...names].some((name) => isSameWord(name, label));
}

/** Of "from 63 to 70", the first number is always a tick behind. */
function isLagging(candidate: Candidate, all: readonly Candidate[]): boolean {
  const { channel, squares, wanders } = candidate;
  if (channel.way === "mark" || !wanders) return false;
  const lines = [...squares.keys()];
  return all.some((other) => {
    if (
      other.channel.label !== channel.label ||
      other.named !== candidate.named ||
      other.squares.size !== squares.size
    )
      return false;
    const share = (lag: number): number =>
      lines
        .slice(1)
        .filter((line, at) => squares.get(line) === other.squares.get(itemAt(lines, at + 1 - lag)))
        .length /
      (lines.length - 1);
    return share(1) > 0.8 && share(0) < 0.5;
  });
}

/** The racer and the candidate that suit each other best are paired first. Empty if one is left over. */
function bestOf(
  family: readonly Candidate[],
  racers: number,
  scoreOf: (each: Candidate, racer: number) => number,
): Candidate[] {
  const team = new Map<number, Candidate>();
  const pairs = family.flatMap((each) =>
    each.scores.map((_, racer) => ({ each, racer, score: scoreOf(each, racer) })),
  );
  for (const { each, racer, score } of pairs.sort((a, b) => b.score - a.score))
    if (
      score > 0 &&
      !team.has(racer) &&
      ![...team.values()].some((other) => isSameRacer(each, other))
    )
      team.set(racer, each);
  return team.size < racers ? [] : [...team].sort(([a], [b]) => a - b).map(([, each]) => each);
}

function isSameRacer(a: Candidate, b: Candidate): boolean {
  const half = Math.min(a.tokens.length, b.tokens.length) / 2;
  if (new Set([...a.tokens, ...b.tokens]).size < a.tokens.length + b.tokens.length - half)
    return true;
  if (a.named !== undefined && b.named !== undefined) return a.named === b.named;
  if (a.channel.way === "mark" && a.channel.label !== "" && a.channel.label === b.channel.label)
    return true;
  const [first, second] = [a, b].map(({ squares }) => [...squares.values()].join());
  if (first === second) return true;
  // The end of a bar is always just behind its head.
  const gaps = [...a.squares].flatMap(([line, square]) =>
    b.squares.has(line) ? [square - (b.squares.get(line) ?? 0)] : [],
  );
  return gaps.length > LEAST_SQUARES && Math.max(...countBy(gaps).values()) > 1.6 * half;
}

/** Names say who is who where every racer has one. Otherwise the moves do. */
function inOrderOfNames(team: Candidate[], racers: readonly Racer[]): Candidate[] {
  const byName = racers.map((_, racer) => team.find(({ named }) => named === racer));
  const byInitial = initialsOf(racers).map((initials) =>
    initials.map((initial) => team.find((each) => answersTo(each, initial))),
  );
  const orders = [byName, ...byInitial].filter(
    (order): order is Candidate[] =>
      !order.includes(undefined) && new Set(order).size === team.length,
  );
  // T and R are a turtle and a rabbit in English, and the other way round in Vietnamese.
  const [first = team] = orders;
  return first === byName || orders.every((order) => order.every((each, at) => each === first[at]))
    ? first
    : team;
}
