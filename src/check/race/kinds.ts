// The kinds of move that an output can tell apart.

import type { Racer } from "../../games/race/rules.ts";
import { itemAt } from "../../lists.ts";
import { moveChances } from "../../odds/moves.ts";

/** Rows of a racer's table that go equally far cannot be told apart, so they are one kind of move. */
export interface Kind {
  name: string;
  /** What to call it in a sentence, if other rows share its name or its size. */
  label: string;
  squares: number;
  chance: number;
}

export function chancesBySize(racer: Racer): Map<number, number> {
  const chances = new Map<number, number>();
  for (const { squares, chance } of moveChances(racer))
    if (chance > 0) chances.set(squares, (chances.get(squares) ?? 0) + chance);
  return chances;
}

export function kindsOf(racer: Racer): Kind[] {
  return Array.from(chancesBySize(racer), ([squares, chance]) => {
    const { name } = itemAt(
      racer.moves.filter((move) => move.squares === squares),
      0,
    );
    const alike = racer.moves.filter((move) => move.name === name || move.squares === squares);
    const label =
      name !== "" && alike.length === 1 ? name.toLowerCase() : `move of ${signed(squares)}`;
    return { name: name || signed(squares), label, squares, chance };
  });
}

/** In squares, forward or back. */
export function longestMove(racers: readonly Racer[]): number {
  return Math.max(...racers.flatMap(({ moves }) => moves.map(({ squares }) => Math.abs(squares))));
}

export function signed(squares: number): string {
  return `${squares > 0 ? "+" : ""}${squares}`;
}

export function roundPercent(chance: number): string {
  return `${(100 * chance).toFixed(chance < 0.03 && chance > 0 ? 1 : 0)}%`;
}
