// How the chance of winning depends on the length of the course.

import { MOUNTAINS } from "../games/race/presets.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { QUICK_BUDGET } from "./distribution.ts";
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

const STEPS = 12;

export function winCurve(rules: RaceRules): Curve {
  const longest = Math.max(rules.length, MOUNTAINS.length);
  // The lengths crowd together at the short end, where the chances change fastest.
  const spread = Array.from({ length: STEPS - 1 }, (_, step) =>
    Math.round(longest * ((step + 2) / STEPS) ** 2),
  );
  const curve: Curve = { points: [], turns: [] };
  for (const length of [...new Set([...spread, rules.length])].sort((a, b) => a - b)) {
    const [previous, point] = [curve.points.at(-1), pointAt(rules, length)];
    if (!point) break;
    if (previous && previous.favourite !== point.favourite)
      curve.turns.push(turnBetween(rules, previous, point));
    curve.points.push(point);
  }
  return curve;
}

function pointAt(rules: RaceRules, length: number): CurvePoint | undefined {
  const odds = raceOdds({ ...rules, length }, QUICK_BUDGET);
  if (!odds.ok || odds.value.unresolved > 1e-4) return undefined;
  const wins = odds.value.racers.map(({ win }) => win);
  // Equal racers differ in the last digits only, and must not seem to take turns.
  return { length, wins, favourite: wins.findIndex((win) => win > Math.max(...wins) - 1e-9) };
}

/** Halves the gap until it finds the very square at which the favourite changes. */
function turnBetween(rules: RaceRules, short: CurvePoint, long: CurvePoint): CurvePoint {
  const middle =
    long.length - short.length > 1 && pointAt(rules, (short.length + long.length) >> 1);
  if (!middle) return long;
  return middle.favourite === short.favourite
    ? turnBetween(rules, middle, long)
    : turnBetween(rules, short, middle);
}
