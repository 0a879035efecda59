// The kinds of move that an output can tell apart, and what the tests of their chances share.

import { appendTo, itemAt, sum } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import type { Landings } from "../../odds/landings.ts";

/** Rows of a racer's table that go equally far cannot be told apart, so they are one kind of move. */
export interface Kind {
  name: string;
  /** What to call it, if other rows share its name or its distance. */
  label: string;
  squares: number;
  chance: number;
  landings: Landings;
}

/** The shares of the false fails that each family of tests may use. */
export const SHARES = { overall: 0.6, start: 0.2, together: 0.1, repeats: 0.1 };

export function kindsOf({ moves }: Racer, landings: readonly Landings[]): Kind[] {
  const rows = new Map<number, number[]>();
  landings.forEach(({ squares, chance }, row) => {
    if (chance > 0) appendTo(rows, squares, row);
  });
  return Array.from(rows, ([squares, group]) => {
    const signed = `${squares > 0 ? "+" : ""}${squares}`;
    const { name } = itemAt(moves, itemAt(group, 0));
    const isOwn =
      name !== "" && group.length === 1 && moves.filter((move) => move.name === name).length === 1;
    const chance = sum(group.map((row) => itemAt(landings, row).chance));
    return {
      name: name || signed,
      label: isOwn ? name.toLowerCase() : `move of ${signed}`,
      squares,
      chance,
      landings: itemAt(landings, itemAt(group, 0)),
    };
  });
}

export function share({ count, tries }: { count: number; tries: number }): string {
  return roundPercent(count / tries);
}

export function roundPercent(chance: number): string {
  return `${(100 * chance).toFixed(chance < 0.03 && chance > 0 ? 1 : 0)}%`;
}
