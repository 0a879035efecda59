// A racer's moves as a random variable.

import { WeightedTable } from "../chance/weights.ts";
import type { Racer } from "../games/race/rules.ts";
import { sum } from "../lists.ts";

export interface MoveChance {
  squares: number;
  chance: number;
}

export function moveChances({ moves }: Racer): MoveChance[] {
  const table = new WeightedTable(moves);
  return moves.map(({ squares }, row) => ({ squares, chance: table.chanceOf(row) }));
}

/** Squares gained on an average tick, away from the ends of the course. */
export function meanMove(moves: readonly MoveChance[]): number {
  return sum(moves.map(({ squares, chance }) => squares * chance));
}

export function standardDeviation(moves: readonly MoveChance[]): number {
  const mean = meanMove(moves);
  return Math.sqrt(sum(moves.map(({ squares, chance }) => chance * (squares - mean) ** 2)));
}
