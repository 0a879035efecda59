// Whether moves are independent: of the other racers' on that tick, and of the racer's own last one.

import { best, itemAt, sum } from "../../chance/lists.ts";
import { movesRange, RACERS } from "../../formats/limits.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { tailBound } from "../tail.ts";
import { FALSE_FAILS, type Finding, finding } from "../verdict.ts";
import { type Kind, roundPercent, SHARES, share } from "./kinds.ts";

export class MovePairs {
  private readonly rules: RaceRules;
  private readonly kinds: Kind[][];
  /** Keyed by `pairKey`: two racers' moves on one tick, or one racer's on two ticks running. */
  private readonly pairs = new Map<number, number>();

  constructor(rules: RaceRules, kinds: Kind[][]) {
    this.rules = rules;
    this.kinds = kinds;
  }

  add(a: number, moveOfA: number, b: number, moveOfB: number): void {
    const key = pairKey(a, moveOfA, b, moveOfB);
    if (moveOfA >= 0 && moveOfB >= 0) this.pairs.set(key, (this.pairs.get(key) ?? 0) + 1);
  }

  /** Moves are compared with how often they really came, so that a wrong rate is not blamed twice. */
  findings(): Finding[] {
    const { racers } = this.rules;
    const tables = racers.flatMap((_, b) => racers.slice(0, b + 1).map((_, a) => ({ a, b })));
    return tables.flatMap(({ a, b }) => {
      const rows = itemAt(this.kinds, a);
      const columns = itemAt(this.kinds, b);
      const counts = rows.map((_, row) =>
        columns.map((_, column) => this.pairs.get(pairKey(a, row, b, column)) ?? 0),
      );
      const total = sum(counts.flat());
      const cells = counts.flatMap((cellsOfRow, row) =>
        cellsOfRow.map((count, column) => {
          const tries = sum(cellsOfRow);
          const expected = sum(counts.map((each) => itemAt(each, column))) / total;
          return {
            row: itemAt(rows, row),
            column: itemAt(columns, column),
            count,
            tries,
            expected,
            bound: count > tries * expected ? tailBound(count, tries, expected) : 1,
          };
        }),
      );
      const cell = best(cells, ({ bound }) => -bound);
      const level =
        (FALSE_FAILS * (SHARES.together + SHARES.repeats)) / tables.length / cells.length;
      const { name } = itemAt(racers, a);
      // A generator that is seeded afresh all the time can give one move for a whole race.
      const sameAgain = sum(counts.map((each, row) => each[row] ?? 0));
      const commonestChance = Math.max(...rows.map(({ chance }) => chance));
      const isStuck =
        a === b &&
        sameAgain > 0.95 * total &&
        commonestChance < 0.9 &&
        tailBound(sameAgain, total, commonestChance) < level;
      if (!cell || !(isStuck || cell.bound < level)) return [];
      if (a === b)
        return [
          finding(
            "independence",
            "seed",
            `${name}'s moves depend on the move before: it makes the same move again ${roundPercent(sameAgain / total)} of the time. The generator may be seeded again and again. Seed it, or make it, once at the start of the program.`,
            undefined,
            { racer: name },
          ),
        ];
      const message = `When ${name} makes its ${cell.row.label}, ${racers[b]?.name} makes its ${cell.column.label} ${share(cell)} of the time, against ${roundPercent(cell.expected)} overall. One random number may be serving both. Draw a new one for each racer.`;
      return [finding("independence", "linked", message)];
    });
  }
}

const MOST_MOVES = movesRange("").most;

function pairKey(a: number, moveOfA: number, b: number, moveOfB: number): number {
  return ((a * MOST_MOVES + moveOfA) * RACERS.most + b) * MOST_MOVES + moveOfB;
}
