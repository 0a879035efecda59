// How the chance of winning depends on the length of the course.

import { MOUNTAINS } from "../games/race/presets.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { favouritesOf, QUICK_BUDGET } from "./distribution.ts";
import { raceOdds } from "./race.ts";

interface CurvePoint {
  length: number;
  wins: number[];
  /** The place of the racer most likely to win. */
  favourite: number;
}

export interface Curve {
  /** Ends early if longer courses would take too long. */
  points: CurvePoint[];
  /** The lengths at which a new racer becomes the favourite. */
  turns: CurvePoint[];
}

const POINTS = 12;
/** A point with more than this unresolved would be drawn in the wrong place. */
const MOST_UNRESOLVED = 1e-4;

export function winCurve(rules: RaceRules): Curve {
  const longest = Math.max(rules.length, MOUNTAINS.length);
  // The lengths crowd together at the short end, where the chances change fastest.
  const lengths = Array.from({ length: POINTS - 1 }, (_, step) =>
    Math.round(longest * ((step + 2) / POINTS) ** 2),
  );
  const curve: Curve = { points: [], turns: [] };
  for (const length of [...new Set([...lengths, rules.length])].sort((a, b) => a - b)) {
    const previous = curve.points.at(-1);
    const point = pointAt(rules, length);
    if (!point) break;
    if (previous && previous.favourite !== point.favourite)
      curve.turns.push(turnBetween(rules, previous, point));
    curve.points.push(point);
  }
  return curve;
}

function pointAt(rules: RaceRules, length: number): CurvePoint | undefined {
  const odds = raceOdds({ ...rules, length }, QUICK_BUDGET);
  if (!odds.ok || odds.value.unresolved > MOST_UNRESOLVED) return undefined;
  const wins = odds.value.racers.map(({ win }) => win);
  // Equal racers' chances differ by rounding only, which must not count as a change of favourite.
  return {
    length,
    wins,
    favourite: favouritesOf(wins)[0] ?? -1,
  };
}

/** Finds by bisection the very square at which the favourite changes. */
function turnBetween(rules: RaceRules, short: CurvePoint, long: CurvePoint): CurvePoint {
  const middle =
    long.length - short.length > 1 && pointAt(rules, (short.length + long.length) >> 1);
  if (!middle) return long;
  return middle.favourite === short.favourite
    ? turnBetween(rules, middle, long)
    : turnBetween(rules, short, middle);
}
