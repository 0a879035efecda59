// The tortoise and the hare: what a set of rules holds, and the rule for one move.

import type { Range } from "../../input/numbers.ts";
import { quote } from "../../input/plain-text.ts";
import { RACERS, rangeFaults, weightFaults } from "../limits.ts";

export interface Move {
  name: string;
  weight: number;
  /** Plus is onward in the racer's own direction. */
  squares: number;
}

export interface Racer {
  name: string;
  moves: Move[];
}

export interface RaceRules {
  game: "race";
  /** What results call these rules: a preset's name or a file's. */
  name: string;
  /** Squares from one end of the course to the other, both ends included. */
  length: number;
  laps: number;
  racers: Racer[];
}

export const LENGTH: Range = { what: "The course's length", least: 2, most: 10_000 };
export const LAPS: Range = { what: "The number of laps", least: 1, most: 20 };
export const SQUARES: Range = { what: "A move", least: -10_000, most: 10_000 };
export const TICKS_A_SECOND = 2;

export function movesRange(racer: string): Range {
  return { what: `The number of moves of ${racer}`, least: 1, most: 100 };
}

// A racer's place is one number, its distance: 0 at the start, and counting up through all laps.

/** From square 1 to square 640 is a distance of 639. */
export function lapDistance(rules: RaceRules): number {
  return rules.length - 1;
}

export function finishDistance(rules: RaceRules): number {
  return lapDistance(rules) * rules.laps;
}

/**
 * The rule for a move, used by play, simulation and odds alike: a slip stops where the lap began,
 * and any overshoot at its end is lost.
 */
export function land(distance: number, squares: number, lapStart: number, lapEnd: number): number {
  return Math.min(Math.max(distance + squares, lapStart), lapEnd);
}

/** Where a move leads. The end of one lap is the start of the next, so a turn is never undone. */
export function advance(rules: RaceRules, distance: number, squares: number): number {
  const lapStart = distance - (distance % lapDistance(rules));
  return land(distance, squares, lapStart, lapStart + lapDistance(rules));
}

export function canFinish(racer: Racer): boolean {
  return racer.moves.some((move) => move.weight > 0 && move.squares > 0);
}

export function raceFaults(rules: RaceRules): string[] {
  const stuck = rules.racers.length > 0 && !rules.racers.some(canFinish);
  return [
    ...rangeFaults(rules.length, LENGTH),
    ...rangeFaults(rules.laps, LAPS),
    ...rangeFaults(rules.racers.length, RACERS),
    ...rules.racers.flatMap(racerFaults),
    ...(stuck ? ["No racer can ever finish. Give at least one a move forward."] : []),
  ];
}

function racerFaults({ name, moves }: Racer): string[] {
  return [
    ...rangeFaults(moves.length, movesRange(quote(name))),
    ...moves.flatMap((move) => rangeFaults(move.squares, SQUARES)),
    ...weightFaults(quote(name), moves),
  ];
}
