// How often each outcome came up, whether in simulated trials or in a class's own games. Counts add
// up in any order, and are plain data, so that they can be stored and sent between threads.

import { sum } from "../lists.ts";

/** The key is a racer's index (the number of racers means a tie), or a game's length in turns. */
export type Counts = Record<number, number>;

export function addCount(counts: Counts, outcome: number, count: number): void {
  counts[outcome] = (counts[outcome] ?? 0) + count;
}

export function addCounts(counts: Counts, more: Counts): void {
  for (const [outcome, count] of pairsOf(more)) addCount(counts, outcome, count);
}

/** From the lowest outcome up, which is the order of an object's whole-number keys. */
export function pairsOf(counts: Counts): [outcome: number, count: number][] {
  return Object.entries(counts).map(([outcome, count]) => [Number(outcome), count]);
}

/** The total number of turns: { 3: 2, 5: 1 }, two games of 3 turns and one of 5, gives 11. */
export function turnsIn(lengths: Counts): number {
  return sum(pairsOf(lengths).map(([turns, count]) => turns * count));
}
