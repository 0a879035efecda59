// Whether moves are independent: of the other racers' on that tick, and of the racer's own last one.

import { type Message, msg } from "../../../language/messages.ts";
import { signed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { best, itemAt, sum } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { tailBound } from "../../tail.ts";
import { FALSE_FAILS, finding } from "../../verdict.ts";
import { moveLabel, roundPercent } from "../kinds.ts";
import type { Track } from "../reading/races.ts";
import { SHARES } from "./chances.ts";
import type { StepCounts } from "./steps.ts";

/** A shared or repeated draw ties moves together far more closely than this. */
const LEAST_GAP = 0.1;

/** Moves are compared with how often they really came, so that a wrong chance is not blamed twice. */
export function independenceFindings(track: Track, { pairs }: StepCounts): Fault[] {
  const { rules, kinds } = track;
  const labelOf = (racer: number, size: number): Message => {
    const kind = kinds[racer]?.find(({ squares }) => squares === size);
    // Translators: it stands where a move's name would. {size} is a number of squares, such as +3.
    return kind ? moveLabel(kind) : msg("step of {size}", { size: signed(size) });
  };
  const movesAmong = <T>(racer: number, sizes: Map<number, T>): [number, T][] =>
    [...sizes].filter(([size]) => kinds[racer]?.some(({ squares }) => squares === size));
  const tables = kinds.flatMap((_, b) => kinds.slice(0, b + 1).map((_, a) => ({ a, b })));
  return tables.flatMap(({ a, b }) => {
    // Only legal moves are compared: a mark that displaces another makes both steps look wrong.
    const rows = movesAmong(a, itemAt(itemAt(pairs, a), b)).map(
      ([first, row]) => [first, new Map(movesAmong(b, row))] as const,
    );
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
        ? msg(
            "{racer}'s moves depend on the move before: it makes the same move again {share} of the time. The generator may be seeded again and again. Seed it, or make it, once at the start of the program.",
            { racer: shownName(name), share: roundPercent(sameAgain / all) },
          )
        : // Translators: {move} and {otherMove} are names of moves. Quote them, so that nothing need agree.
          msg(
            "When {racer} makes its {move}, {other} makes its {otherMove} {share} of the time, against {overall} overall. One random number may be serving both. Draw a new one for each racer.",
            {
              racer: shownName(name),
              move: labelOf(a, cell.first),
              other: track.shownName(b),
              otherMove: labelOf(b, cell.second),
              share: roundPercent(cell.share),
              overall: roundPercent(cell.expected),
            },
          );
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
