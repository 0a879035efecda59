// Where a distance lies on the two mountains.
import type { RaceState } from "./race.ts";
import { lapDistance, type RaceRules } from "./rules.ts";

export interface Spot {
  lap: number;
  /** Square 1 is the bottom-left corner, whichever way the racer is going. */
  square: number;
  headingRight: boolean;
}

export function spotAt(rules: RaceRules, distance: number): Spot {
  const lapsDone = Math.min(Math.floor(distance / lapDistance(rules)), rules.laps - 1);
  const along = distance - lapsDone * lapDistance(rules);
  const headingRight = lapsDone % 2 === 0;
  return {
    lap: lapsDone + 1,
    square: headingRight ? 1 + along : rules.length - along,
    headingRight,
  };
}

/** How far across the picture a square is, from 0 to 1: 160 of 640 is exactly a quarter. */
export function across(square: number, length: number): number {
  // Square 1 is the very corner, so the first slope has one square fewer than the others.
  const summit = length / 4;
  if (summit <= 1) return (square - 1) / (length - 1);
  return square < summit ? (square - 1) / (summit - 1) / 4 : square / length;
}

/** The ground's height at that point: 0 at both corners and in the valley, 1 on the summits. */
export function heightAt(across: number): number {
  return 1 - Math.abs(((across * 4) % 2) - 1);
}

/** Racers on one square of one lap bump, except at the start. It has no effect on the race. */
export function bumps({ runners }: RaceState, place: number): boolean {
  const distance = runners[place]?.distance;
  return distance !== 0 && runners.filter((other) => other.distance === distance).length > 1;
}
