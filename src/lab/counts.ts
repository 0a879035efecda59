// How many games ended each way, whoever played them. Counts add up in any order, and are plain
// data, so that they can be sent between threads.

import { MOST_TURNS, type Result } from "../games/result.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import { itemAt } from "../lists.ts";

export interface Counts {
  trials: number;
  /** Outright wins, by place in the table. */
  wins: number[];
  ties: number;
  unfinished: number;
  /** How many finished games took each number of turns. */
  lengths: Map<number, number>;
}

export type Outcome = "win" | "tie" | "unfinished";

export function outcomeOf({ winners, turns }: Result): Outcome {
  if (winners.length > 1) return "tie";
  return winners.length === 0 && turns === MOST_TURNS ? "unfinished" : "win";
}

export function noCounts(rules: Rules): Counts {
  const wins = namesOf(rules).map(() => 0);
  return { trials: 0, wins, ties: 0, unfinished: 0, lengths: new Map() };
}

export function addResult(counts: Counts, result: Result): void {
  const outcome = outcomeOf(result);
  const winner = result.winners[0];
  counts.trials++;
  if (outcome === "unfinished") counts.unfinished++;
  else addLength(counts, result.turns, 1);
  if (outcome === "tie") counts.ties++;
  else if (winner !== undefined) counts.wins[winner] = itemAt(counts.wins, winner) + 1;
}

export function addCounts(counts: Counts, more: Counts): void {
  counts.trials += more.trials;
  counts.wins = counts.wins.map((wins, place) => wins + itemAt(more.wins, place));
  counts.ties += more.ties;
  counts.unfinished += more.unfinished;
  for (const [turns, count] of more.lengths) addLength(counts, turns, count);
}

function addLength({ lengths }: Counts, turns: number, count: number): void {
  lengths.set(turns, (lengths.get(turns) ?? 0) + count);
}

/** All the turns of the games that finished. */
export function finishedTurns({ lengths }: Counts): number {
  let total = 0;
  for (const [turns, count] of lengths) total += turns * count;
  return total;
}
