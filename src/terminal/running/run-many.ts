// Runs a program many times, to get enough different games from it.

import { totalmem } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "./run-program.ts";

/** Just over a second, so that a program which seeds from the real clock gets a new seed. */
const APART_MILLISECONDS = 1050;
/** Programs that really sleep use no processor, so many can run side by side. */
const MOST_AT_ONCE = { sleeping: 40, fast: 3 };
/** A Java program's memory with room to spare, since several students are marked at once. */
const BYTES_A_RUN = 200_000_000;
/** After this many repeats at different times, the seed is plainly fixed. */
const MOST_REPEATS = 3;
/** Output shorter than this may be the same twice by chance, as a game of one roll is. */
const UNIQUE_LINES = 12;

export interface Series {
  count: number;
  runOne(plan: number): Promise<Run>;
  wantsDifferent(plan: number): boolean;
  /** Whether each run has a fast clock of its own. */
  isFast: boolean;
  /** How many to run side by side on a fast clock. */
  atOnce?: number;
  onProgress?(done: number, going: number): void;
}

export interface Runs {
  /** In the order of the plans. A run that only repeated another is left out. */
  runs: { plan: number; run: Run }[];
  /** Whether runs had to be started a second apart, to differ. */
  seedsFromClock: boolean;
  hasFixedSeed: boolean;
}

/** A run starts when another ends, or a second after the last began. One that repeats another is made again. */
export async function runMany({
  count,
  runOne,
  wantsDifferent,
  isFast,
  atOnce = MOST_AT_ONCE.fast,
  onProgress,
}: Series): Promise<Runs> {
  const result: Runs = { runs: [], seedsFromClock: false, hasFixedSeed: false };
  let waiting = [...Array(count).keys()];
  const live = new Set<Promise<void>>();
  const startedAt = new Map<string, number>();
  let repeats = 0;
  async function attempt(plan: number): Promise<void> {
    const started = performance.now();
    const run = await runOne(plan);
    const printed = printedBy(run);
    const isLong =
      run.ending !== "too much output" && printed.split("\n", UNIQUE_LINES).length === UNIQUE_LINES;
    const twin = wantsDifferent(plan) && isLong ? startedAt.get(printed) : undefined;
    if (twin === undefined) {
      startedAt.set(printed, started);
      result.runs.push({ plan, run });
    } else {
      result.seedsFromClock = !isFast;
      if (isFast || Math.abs(started - twin) > 2 * APART_MILLISECONDS) repeats++;
      waiting.push(plan);
    }
    result.hasFixedSeed = repeats >= MOST_REPEATS;
    if (result.hasFixedSeed) waiting = waiting.filter((each) => !wantsDifferent(each));
    if (run.ending === "missing" || (result.runs.length >= MOST_REPEATS && isFruitless()))
      waiting = [];
  }
  /** Whether running again would show nothing new. */
  function isFruitless(): boolean {
    const ranOn = (run: Run): boolean => isFast && wasStopped(run) && run.ending !== "stuck";
    return (
      result.runs.length > 0 && result.runs.every(({ run }) => printedBy(run) === "" || ranOn(run))
    );
  }
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const room = Math.max(2, Math.min(isFast ? atOnce : MOST_AT_ONCE.sleeping, memory / BYTES_A_RUN));
  while (waiting.length > 0 || live.size > 0) {
    const mayStart = live.size + 1 <= room && !(live.size > 0 && isFruitless());
    const plan = mayStart ? waiting.shift() : undefined;
    const job: Promise<void> | undefined =
      plan === undefined ? undefined : attempt(plan).finally(() => job && live.delete(job));
    if (job) live.add(job);
    if (job && isFast) continue;
    const pause = sleep(APART_MILLISECONDS, undefined, { ref: result.seedsFromClock });
    await (result.seedsFromClock && job ? pause : Promise.race([pause, ...(job ? [job] : live)]));
    onProgress?.(result.runs.length, live.size);
  }
  result.runs.sort((a, b) => a.plan - b.plan);
  return result;
}

export function wasStopped({ ending }: Run): boolean {
  return ["timeout", "stuck", "too much output", "too much memory"].includes(ending);
}

/** A line of the list of calls that Java, Node or Python prints at an error. */
const STACK_TRACE = /^\s+(at .*:\d+|File ".*", line \d+)/m;

export function hasStackTrace({ errors }: Run): boolean {
  return STACK_TRACE.test(errors);
}

/** Some programs print their game to stderr. A stack trace is there too, and is no game. */
export function printedBy(run: Run): string {
  const { text, errors, ending } = run;
  if (hasStackTrace(run) || (ending === "error" && !run.lackedInput)) return text;
  if (text === "" && ending === "ended") return errors;
  const isShort = text.split("\n", UNIQUE_LINES).length < UNIQUE_LINES;
  return isShort && errors.split("\n", UNIQUE_LINES).length === UNIQUE_LINES ? errors : text;
}
