// The trials of a run that are worth watching again. Among equals the earliest is kept, so records
// too can be put together in any order.

import type { Result } from "../games/result.ts";
import { type Outcome, outcomeOf } from "./totals.ts";

/** One game of a run, played unseen with a seed of its own. */
export interface Trial extends Result {
  /** Counting from 1. */
  trial: number;
  /** Playing the game with this seed replays the trial. */
  seed: string;
}

export interface Records {
  /** Of the finished trials. */
  shortest?: Trial;
  longest?: Trial;
  /** The first trial to end each way, keyed by the winner's place or else by the outcome. */
  firsts: Map<number | Outcome, Trial>;
}

export function addTrial(records: Records, trial: Trial): void {
  const outcome = outcomeOf(trial);
  const ending = outcome === "win" ? (trial.winners[0] ?? outcome) : outcome;
  const first = records.firsts.get(ending);
  if (!first || trial.trial < first.trial) records.firsts.set(ending, trial);
  if (outcome === "unfinished") return;
  const { shortest, longest } = records;
  if (!shortest || (trial.turns - shortest.turns || trial.trial - shortest.trial) < 0)
    records.shortest = trial;
  if (!longest || (longest.turns - trial.turns || trial.trial - longest.trial) < 0)
    records.longest = trial;
}

export function addRecords(records: Records, { shortest, longest, firsts }: Records): void {
  for (const trial of [shortest, longest, ...firsts.values()]) if (trial) addTrial(records, trial);
}
