// The race's rules as a table, compiled from `step` and `judge`. Odds and simulation read this, so
// they know no rule. A move nearly always slides a racer by its squares; only the rest is listed.

import { judge, step } from "../games/race/referee.ts";
import { finishDistance, type RaceRules } from "../games/race/rules.ts";
import { type MoveChance, moveChances } from "./moves.ts";

/** From any distance from `first` to `last`, the move leads to `to`. */
interface Jump {
  first: number;
  last: number;
  to: number;
}

export interface Landings extends MoveChance {
  /** In order of distance. Reaching the finish is always a jump. */
  jumps: Jump[];
}

export interface Course {
  /** The least distance at which a racer has finished. */
  finish: number;
  /** For each racer, a row for each row of its table of moves. */
  racers: Landings[][];
  /** The place of a racer who wins although others finish with it. */
  takesTies?: number;
}

export function compileCourse(rules: RaceRules): Course {
  const finish = finishOf(rules);
  const known = new Map<number, Jump[]>();
  const landingsOf = (move: MoveChance): Landings => {
    const jumps = known.get(move.squares) ?? jumpsOf(rules, move.squares, finish);
    known.set(move.squares, jumps);
    return { ...move, jumps };
  };
  const racers = rules.racers.map((racer) => moveChances(racer).map(landingsOf));
  const deadHeat = judge(
    rules,
    racers.map(() => finish),
  );
  return { finish, racers, takesTies: deadHeat.length === 1 ? deadHeat[0] : undefined };
}

function finishOf(rules: RaceRules): number {
  const distances = rules.racers.map(() => 0);
  for (let distance = 1; distance < finishDistance(rules); distance++) {
    distances[0] = distance;
    if (judge(rules, distances).length > 0) return distance;
  }
  return finishDistance(rules);
}

function jumpsOf(rules: RaceRules, squares: number, finish: number): Jump[] {
  const jumps: Jump[] = [];
  for (let distance = 0; distance < finish; distance++) {
    const to = Math.min(step(rules, distance, squares), finish);
    if (to < 0) throw new RangeError("The step rule leads to a distance before the start.");
    if (to === distance + squares && to < finish) continue;
    const latest = jumps.at(-1);
    if (latest?.to === to && latest.last === distance - 1) latest.last = distance;
    else jumps.push({ first: distance, last: distance, to });
  }
  return jumps;
}

export function landingFrom(distance: number, { squares, jumps }: Landings): number {
  for (const { first, last, to } of jumps) {
    if (distance <= last) return distance >= first ? to : distance + squares;
  }
  return distance + squares;
}
