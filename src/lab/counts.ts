// Running totals of trials. A tally is plain data, so that it can be sent between threads.
import { MOST_TURNS } from "../games/limits.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import type { Trial } from "./trials.ts";

export interface Tally {
  trials: number;
  /** Outright wins, by place in the table. */
  wins: number[];
  ties: number;
  unfinished: number;
  /** How many finished trials took each number of turns. */
  lengths: Map<number, number>;
  /** Of the finished trials. Among equals, the earliest. */
  shortest?: Trial;
  longest?: Trial;
  /** The first trial to end each way, keyed by the winner's place or else by the outcome. */
  firsts: Map<number | Trial["outcome"], Trial>;
}

export function emptyTally(rules: Rules): Tally {
  const wins = namesOf(rules).map(() => 0);
  return { trials: 0, wins, ties: 0, unfinished: 0, lengths: new Map(), firsts: new Map() };
}

export function addTrial(tally: Tally, trial: Trial): void {
  const winner = trial.outcome === "win" ? trial.winners[0] : undefined;
  tally.trials++;
  addFirst(tally, winner ?? trial.outcome, trial);
  if (winner !== undefined) (tally.wins[winner] as number)++;
  if (trial.outcome === "tie") tally.ties++;
  if (trial.outcome === "unfinished") tally.unfinished++;
  else {
    addLength(tally, trial.turns, 1);
    addRecord(tally, trial);
  }
}

/** Adds the trials that came straight after the tally's own. */
export function addTally(tally: Tally, later: Tally): void {
  tally.trials += later.trials;
  tally.wins = tally.wins.map((wins, place) => wins + (later.wins[place] as number));
  tally.ties += later.ties;
  tally.unfinished += later.unfinished;
  for (const [turns, count] of later.lengths) addLength(tally, turns, count);
  for (const [ending, trial] of later.firsts) addFirst(tally, ending, trial);
  for (const trial of [later.shortest, later.longest]) if (trial) addRecord(tally, trial);
}

function addLength({ lengths }: Tally, turns: number, count: number): void {
  lengths.set(turns, (lengths.get(turns) ?? 0) + count);
}

function addFirst({ firsts }: Tally, ending: number | Trial["outcome"], trial: Trial): void {
  if (!firsts.has(ending)) firsts.set(ending, trial);
}

function addRecord(tally: Tally, trial: Trial): void {
  if (!tally.shortest || trial.turns < tally.shortest.turns) tally.shortest = trial;
  if (!tally.longest || trial.turns > tally.longest.turns) tally.longest = trial;
}

/** All the turns of the trials that finished. */
export function finishedTurns({ lengths }: Tally): number {
  let total = 0;
  for (const [turns, count] of lengths) total += turns * count;
  return total;
}

/** A batch of this many draws takes about a twentieth of a second. */
const DRAWS_IN_A_BATCH = 8_000_000;
/** Setting up a trial and recording it cost about as much as this many draws. */
const DRAWS_FOR_A_TRIAL = 1000;

/** How many trials to run next, so that progress shows and stopping is prompt, for any rules. */
export function batchSize(tally: Tally): number {
  const turns = (finishedTurns(tally) + tally.unfinished * MOST_TURNS) / tally.trials;
  const size = DRAWS_IN_A_BATCH / (DRAWS_FOR_A_TRIAL + turns * Math.max(2, tally.wins.length));
  // The first few trials may not be typical, so batches grow gradually.
  return Math.max(1, Math.min(4 * tally.trials, Math.floor(size || 1)));
}
