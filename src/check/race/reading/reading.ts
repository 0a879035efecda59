// Reads a race's text. The reading is a value, and judging sees nothing else.

import type { RaceRules } from "../../../games/race/rules.ts";
import type { Message } from "../../../language/messages.ts";
import { countBy, itemAt, sum } from "../../../lists.ts";
import type { Line } from "../../output/lines.ts";
import { printedLines } from "../../output/lines.ts";
import type { Markup, Output } from "../../verdict.ts";
import { learnAsides } from "./asides.ts";
import { type Candidate, candidatesIn, type ScaledChannel } from "./candidates.ts";
import { describeChannel, labelOf, tokenOf } from "./channels.ts";
import { type Frame, framesIn, leapFor, rowsIn, strayWordings } from "./frames.ts";
import { hasLostMargin } from "./margin.ts";
import { findRacers } from "./racers.ts";
import { type ReadRace, racesIn, type Track } from "./races.ts";
import { type SplitLine, splitLines, wordingOf } from "./tokens.ts";
import { findTrack } from "./track.ts";
import {
  AS_PRINTED,
  CONSOLE_WIDTHS,
  ROWS_JOINED,
  TURNED,
  unwrappedAt,
  type View,
} from "./views.ts";

export interface RaceTask {
  rules: RaceRules;
  courseIsGiven: boolean;
  /** The mark or label of each racer, where the user has said. */
  labels?: readonly string[];
}

export interface RaceReading {
  sources: ScaledChannel[];
  track: Track;
  isDrawn: boolean;
  /** Whether the racers are drawn on one line, where each can hide or push the other. */
  sharesTrack: boolean;
  /** Whether racers on one square are shown there, as at any other time. */
  showsMeetings: boolean;
  /** Whether a racer's mark is left on the squares that it has been on. */
  leavesTrail: boolean;
  /** Whether the spaces before the hindmost racer are gone, so that its square is not known. */
  lostMargin: boolean;
  /** The forms of the lines that come during a race: true for a remark, false if one may hide a tick. */
  asides: Map<string, boolean>;
  /** The wordings that most lines with positions have. */
  usual: Set<string>;
  /** They can be gone through once, so that a long text is never all in memory. */
  races: Iterable<ReadRace>;
}

/** Several short races. The longer sample is for programs that say much between ticks. */
const SAMPLE_LINES = { short: 600, long: 5000, turned: 40_000 };
/** How many rows are used to work out the course: enough for a whole race over the mountains. */
const LEARNING_ROWS = 25_000;

export function readRace(
  outputs: readonly Output[],
  task: RaceTask,
): { reading?: RaceReading; markup: Markup<Message> } {
  const { racers } = task.rules;
  const { view, sample, candidates, team } = findTeam(outputs, task);
  if (!team) return { markup: markupOf(sample, candidates, [], new Set()) };
  const isDrawn = team.some(({ channel }) => channel.way === "mark");
  const rest = rowsIn(outputs, view, team);
  const rows = take(rest, LEARNING_ROWS);
  const strays = strayWordings(rows, racers);
  const frames = [...framesIn(rows, strays, leapFor(racers))];
  const markup = markupOf(sample, candidates, team, strays);
  if (frames.length < 2) return { markup };
  const { track, races } = findTrack(
    frames,
    task.rules,
    task.courseIsGiven,
    isDrawn || team.some(({ cell }) => cell < 0),
  );

  const meetings = frames.filter(({ at }) =>
    at.some((square, racer) => square > itemAt(track.origins, racer) && at.indexOf(square) < racer),
  );
  const reading: RaceReading = {
    sources: team,
    track,
    isDrawn,
    sharesTrack:
      isDrawn &&
      track.origins[0] === track.origins[1] &&
      frames.some((frame) => frame.rows[0] && frame.rows[0] === frame.rows[1]),
    showsMeetings: new Set(track.origins).size > 1 || meetings.length > frames.length / 100,
    leavesTrail: team.some(leavesTrail),
    lostMargin: isDrawn && hasLostMargin(frames, racers),
    asides: learnAsides(races, track),
    usual: usualWordings(frames),
    races:
      rows.length < LEARNING_ROWS
        ? races
        : racesIn(framesIn(chained(rows, rest), strays, leapFor(racers)), track),
  };
  return { reading, markup };
}

/** Below this, other views of the text are tried. One is believed only if it shows enough frames. */
const POOR_FIT = 0.6;
const LEAST_FRAMES = 20;

interface Attempt {
  view: View;
  sample: SplitLine[];
  candidates: Candidate[];
  team?: Candidate[];
}

/** The word that sets a label apart, such as "hare" in "hare_pos". Tokens split at "_" too. */
function ownWord(label: string, _: number, labels: readonly string[]): string {
  const words = label.split("_").filter((word) => /\p{L}/u.test(word));
  const isOwn = (word: string): boolean =>
    labels.every((other) => other === label || !other.split("_").includes(word));
  return words.find(isOwn) ?? label;
}

function findTeam(outputs: readonly Output[], task: RaceTask): Attempt {
  const { rules } = task;
  const labels = task.labels?.map(ownWord);
  function attempt(view: View, lines: number): Attempt {
    const sample = splitLines(view(take(linesOf(outputs), lines)));
    const candidates = candidatesIn(sample, rules, labels);
    return { view, sample, candidates, team: findRacers(candidates, rules.racers, labels) };
  }
  const { short, long, turned } = SAMPLE_LINES;
  const first = attempt(AS_PRINTED, short);
  const isClear = first.team?.every(({ tokens }) => tokens.length > short / 10);
  const printed = isClear ? first : attempt(AS_PRINTED, long);
  // How much each racer's steps resemble its table, from 0 to about 1.
  const fits = ({ team }: Attempt): number[] =>
    team?.map(({ scores, tokens }, racer) => itemAt(scores, racer) / tokens.length) ?? [0];
  const bestFit = Math.max(...fits(printed));
  const isBetter = (other: Attempt): boolean =>
    Math.min(...fits(other)) > bestFit && (other.team?.[0]?.tokens.length ?? 0) > LEAST_FRAMES;
  if (bestFit < POOR_FIT)
    return [attempt(TURNED, turned), attempt(ROWS_JOINED, long)].find(isBetter) ?? printed;
  const width = Math.max(...first.sample.map(({ text }) => text.length));
  const scoreOf = ({ team = [] }: Attempt): number =>
    sum(team.map(({ scores }, racer) => itemAt(scores, racer)));
  if (!CONSOLE_WIDTHS.includes(width)) return printed;
  const unwrapped = attempt(unwrappedAt(width), short);
  return scoreOf(unwrapped) > 1.02 * scoreOf(first) ? unwrapped : printed;
}

function* linesOf(outputs: readonly Output[]): Generator<Line> {
  for (const { text } of outputs) yield* printedLines(text);
}

function* chained<T>(first: Iterable<T>, rest: Iterable<T>): Generator<T> {
  yield* first;
  yield* rest;
}

/** Takes up to `most` items, and leaves the iterator open for the rest. */
function take<T>(items: Iterator<T>, most: number): T[] {
  const taken: T[] = [];
  for (let next = items.next(); !next.done; next = items.next())
    if (taken.push(next.value) === most) break;
  return taken;
}

function usualWordings(frames: readonly Frame[]): Set<string> {
  const counts = countBy(frames.flatMap(({ rows }) => rows).map((row) => row?.wording ?? ""));
  return new Set(
    [...counts].filter(([, count]) => count > frames.length / 20).map(([wording]) => wording),
  );
}

/** Whether old marks are left behind. They are unevenly spaced, unlike those of a bar ("===="). */
function leavesTrail({ channel, squares }: Candidate): boolean {
  if (channel.way !== "mark") return false;
  const scattered = [...squares.keys()].filter(({ tokens }) => {
    const starts = tokens.filter(({ text }) => text === channel.text).map(({ start }) => start);
    return new Set(starts.slice(1).map((start, at) => start - itemAt(starts, at))).size > 2;
  });
  return scattered.length > squares.size / 3;
}

const SHOWN = { lines: 40, choices: 12 };

function markupOf(
  sample: readonly SplitLine[],
  candidates: readonly Candidate[],
  team: readonly Candidate[],
  strays: ReadonlySet<string>,
): Markup<Message> {
  const lines = sample.slice(0, SHOWN.lines).map((line) => ({
    number: line.number,
    text: line.text,
    taken: team.flatMap(({ channel }, racer) => {
      const token = strays.has(wordingOf(line)) ? undefined : tokenOf(channel, line);
      return token ? [{ racer, start: token.start, end: token.end }] : [];
    }),
  }));
  const likeliest = candidates
    .filter(({ wanders }) => wanders)
    .sort((a, b) => Math.max(...b.scores) - Math.max(...a.scores));
  const choices = new Map<string, Message>();
  for (const { channel } of [...team, ...likeliest])
    if (!choices.has(labelOf(channel)) && choices.size < SHOWN.choices)
      choices.set(labelOf(channel), describeChannel(channel));
  return {
    lines,
    choices: Array.from(choices, ([label, description]) => ({ label, description })),
    chosen: team.map(({ channel }) => labelOf(channel)),
  };
}
