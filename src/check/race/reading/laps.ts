// Follows each racer round its turns, to make distances of the squares that were printed.

import { lapDistance, type RaceRules } from "../../../games/race/rules.ts";
import { itemAt } from "../../../lists.ts";

/** How later laps are numbered: back down the squares, on up, or from the start again. */
export type Numbering = "back" | "on" | "again";

export function unfold<Tick extends { distances: number[] }>(
  ticks: Tick[],
  { rules, numbering }: { rules: RaceRules; numbering: Numbering },
): Tick[] {
  if (numbering === "on") return ticks;
  rules.racers.forEach(({ moves }, racer) => {
    const offsets = ticks.map(({ distances }) => itemAt(distances, racer));
    const steps = moves.map(({ squares }) => squares);
    (numbering === "back" ? thereAndBack : numberedAfresh)(offsets, rules, steps).forEach(
      (distance, index) => {
        itemAt(ticks, index).distances[racer] = distance;
      },
    );
  });
  return ticks;
}

function numberedAfresh(offsets: number[], rules: RaceRules): number[] {
  const lap = lapDistance(rules);
  let latest = 0;
  return offsets.map((offset) => {
    const done = Math.min(Math.max(Math.round((latest - offset) / lap), 0), rules.laps - 1);
    if (Number.isFinite(offset)) latest = done * lap + offset;
    return done * lap + offset;
  });
}

/** How many frames are looked at, to tell which way a racer is going. */
const LOOK_AHEAD = 30;

/**
 * A racer turns on the end square. But a program may carry overshoot or a slip round the turn, so
 * each time that a racer comes away from an end, its next steps say which lap it is on.
 */
function thereAndBack(offsets: number[], rules: RaceRules, steps: number[]): number[] {
  const lap = lapDistance(rules);
  const reach = Math.max(...steps.map(Math.abs));
  const along = (index: number, done: number): number => {
    const offset = offsets[index] ?? Number.NaN;
    return done % 2 === 1 ? lap - offset : offset;
  };
  const isNearAnEnd = (index: number): boolean =>
    !(along(index, 0) > reach && along(index, 0) < lap - reach);
  function fits(first: number, done: number): number {
    let count = 0;
    for (let index = first; index < first + LOOK_AHEAD && !isNearAnEnd(index); index++) {
      if (steps.includes(along(index + 1, done) - along(index, done))) count++;
    }
    return count;
  }
  let done = 0;
  return offsets.map((_, index) => {
    const other = along(index, done) > lap / 2 ? done + 1 : done - 1;
    const comesAway =
      !isNearAnEnd(index) && isNearAnEnd(index - 1) && other >= 0 && other < rules.laps;
    if (comesAway && fits(index, other) > fits(index, done)) done = other;
    if (done === rules.laps - 1 || !(along(index, done) >= lap))
      return done * lap + along(index, done);
    done++;
    return done * lap;
  });
}
