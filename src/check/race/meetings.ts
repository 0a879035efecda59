// A meeting's mark may hide where the racers are, but it still says that they share a square.

import { itemAt } from "../../chance/lists.ts";
import type { Course } from "../../odds/landings.ts";
import { type Finding, finding, type Output } from "../verdict.ts";
import type { Placing, Tick } from "./races.ts";
import { landingsFrom, leadsTo } from "./steps.ts";

/** The first meeting that no square explains. It cannot say whose step was wrong. */
export function impossibleMeeting(
  ticks: readonly Tick[],
  { course, rules }: Placing,
  output: Output,
): Finding | undefined {
  // Racers on different laps share a square without having come equally far.
  if (rules.laps > 1) return undefined;
  let shown: Tick | undefined;
  let possible: number[][] = [];
  let haveMet = false;
  // A program may stop in the middle of its last tick.
  for (const tick of ticks.slice(0, -1)) {
    const { at, meeting, distances, line } = tick;
    if (Number.isFinite(meeting) && at.every(Number.isNaN)) {
      const squares = new Set(possible.flatMap((from) => sharedLandings(course, from)));
      possible = Array.from(squares, (square) => at.map(() => square));
      haveMet = true;
      continue;
    }
    const isClear = at.every(Number.isFinite) && distances.every((distance) => distance >= 0);
    const follows = (from: number[]): boolean =>
      from.every((distance, racer) => leadsTo(course, racer, distance, itemAt(distances, racer)));
    if (haveMet && isClear && shown && !possible.some(follows))
      return finding("moves", "step", NO_SQUARE, { output, first: shown.line, last: line });
    haveMet = false;
    shown = isClear ? tick : undefined;
    possible = isClear ? [distances] : [];
  }
  return undefined;
}

const NO_SQUARE =
  "The racers meet between these lines, but there is no square that they could all reach and then go on from. A move may have the wrong size, or the meeting may be printed when they are apart.";

function sharedLandings(course: Course, from: readonly number[]): number[] {
  return landingsFrom(course, 0, itemAt(from, 0)).filter((to) =>
    from.every((distance, racer) => leadsTo(course, racer, distance, to)),
  );
}
