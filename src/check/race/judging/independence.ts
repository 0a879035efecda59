// Whether moves are independent: of the other racers' on that tick, and of the racer's own last one.

import { best, itemAt, sum } from "../../../lists.ts";
import { tailBound } from "../../tail.ts";
import { FALSE_FAILS, type Finding, finding } from "../../verdict.ts";
import { roundPercent, signed } from "../kinds.ts";
import type { Track } from "../reading/races.ts";
import { SHARES } from "./chances.ts";
import type { StepCounts } from "./steps.ts";

/** A shared or repeated draw ties moves together far more closely than this. */
const LEAST_GAP = 0.1;

/** Moves are compared with how often they really came, so that a wrong chance is not blamed twice. */
export function independenceFindings({ rules, kinds }: Track, { pairs }: StepCounts): Finding[] {
  const labelOf = (racer: number, size: number): string =>
    kinds[racer]?.find(({ squares }) => squares === size)?.label ?? `step of ${signed(size)}`;
  const tables = kinds.flatMap((_, b) => kinds.slice(0, b + 1).map((_, a) => ({ a, b })));
  return tables.flatMap(({ a, b }) => {
    const rows = [...itemAt(itemAt(pairs, a), b)];
    const all = sum(rows.flatMap(([, row]) => [...row.values()]));
    const cells = rows.flatMap(([first, row]) =>
      Array.from(row, ([second, count]) => {
        const tries = sum([...row.values()]);
        const expected = sum(rows.map(([, each]) => each.get(second) ?? 0)) / all;
        const share = count / tries;
        return {
          first,
          second,
          share,
          expected,
          bound: share > expected + LEAST_GAP ? tailBound(count, tries, expected) : 1,
        };
      }),
    );
    const cell = best(cells, ({ bound }) => -bound);
    const level = (FALSE_FAILS * SHARES.independence) / tables.length / cells.length;
    // A generator that is seeded afresh all the time can give one move for a whole race.
    const sameAgain = sum(rows.map(([first, row]) => row.get(first) ?? 0));
    const commonest = Math.max(...itemAt(kinds, a).map(({ chance }) => chance));
    const isStuck =
      a === b &&
      sameAgain > 0.95 * all &&
      commonest < 0.9 &&
      tailBound(sameAgain, all, commonest) < level;
    if (!cell || !(isStuck || cell.bound < level)) return [];
    const { name } = itemAt(rules.racers, a);
    const message =
      a === b
        ? `${name}'s moves depend on the move before: it makes the same move again ${roundPercent(sameAgain / all)} of the time. The generator may be seeded again and again. Seed it, or make it, once at the start of the program.`
        : `When ${name} makes its ${labelOf(a, cell.first)}, ${rules.racers[b]?.name} makes its ${labelOf(b, cell.second)} ${roundPercent(cell.share)} of the time, against ${roundPercent(cell.expected)} overall. One random number may be serving both. Draw a new one for each racer.`;
    return [
      finding(
        "independence",
        a === b ? "seed" : "linked",
        message,
        undefined,
        a === b ? { racer: name } : {},
      ),
    ];
  });
}
