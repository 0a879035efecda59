// What a run of trials adds up to.

import { addCount, addCounts, type Counts } from "../chance/counts.ts";
import { MOST_TURNS, type Result } from "../games/result.ts";

export interface Totals {
  trials: number;
  unfinished: number;
  /** Outright wins by place in the table, and then the ties. */
  outcomes: Counts;
  /** Of the games that finished. */
  lengths: Counts;
  /** The number of racers. It is also the key for ties in `outcomes`. */
  racers: number;
}

export type Outcome = "win" | "tie" | "unfinished";

export function outcomeOf({ winners, turns }: Result): Outcome {
  if (winners.length > 1) return "tie";
  return winners.length === 0 && turns === MOST_TURNS ? "unfinished" : "win";
}

export function noTotals(racers: number): Totals {
  return { trials: 0, unfinished: 0, outcomes: {}, lengths: {}, racers };
}

export function addResult(totals: Totals, result: Result): void {
  const outcome = outcomeOf(result);
  const place = outcome === "tie" ? totals.racers : result.winners[0];
  totals.trials++;
  if (outcome === "unfinished") totals.unfinished++;
  else addCount(totals.lengths, result.turns, 1);
  if (place !== undefined) addCount(totals.outcomes, place, 1);
}

export function addTotals(totals: Totals, more: Totals): void {
  totals.trials += more.trials;
  totals.unfinished += more.unfinished;
  addCounts(totals.outcomes, more.outcomes);
  addCounts(totals.lengths, more.lengths);
}
