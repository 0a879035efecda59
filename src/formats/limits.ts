// The limits that the games of chance share. docs/command-line.md lists them all.

import { lowestTerms } from "../chance/weights.ts";
import { isWithin, outOfRange, type Range } from "../input/numbers.ts";
import { worded } from "../language/messages.ts";
import { grouped } from "../language/numbers.ts";
import { sum } from "../lists.ts";

export const RACERS: Range = { what: "The number of racers", least: 2, most: 24 };
export const SNAILS: Range = { ...RACERS, what: "The number of snails" };
export const STEPS: Range = { what: "The number of steps", least: 1, most: 100 };
export const SQUARES: Range = { what: "A move", least: -10_000, most: 10_000 };
export const TRIALS: Range = { what: "The number of trials", least: 1, most: 100_000_000 };
export const USUAL_TRIALS = 10_000;
export const MOST_WEIGHT = 1_000_000_000;

export function movesRange(racer: string): Range {
  return { what: `The number of moves of ${racer}`, least: 1, most: 100 };
}

/** Each `...Faults` function lists what is wrong, in sentences. Good rules give an empty list. */
export function rangeFaults(number: number, range: Range): string[] {
  return isWithin(number, range) ? [] : [worded(outOfRange(range, String(number)))];
}

export function weightFaults(owner: string, rows: readonly { weight: number }[]): string[] {
  const weights = rows.map((row) => row.weight);
  if (!weights.every((weight) => Number.isSafeInteger(weight) && weight >= 0)) {
    return [`The weights of ${owner} must be whole numbers from 0 up.`];
  }
  const total = sum(lowestTerms(weights));
  if (total === 0) return [`The weights of ${owner} are all 0. Raise at least one.`];
  return total > MOST_WEIGHT ? [tooFine(owner)] : [];
}

export function tooFine(owner: string): string {
  return `The weights of ${owner} total more than ${grouped(MOST_WEIGHT)} in lowest terms, which is the limit. Use rounder numbers.`;
}

export const LENGTH: Range = { what: "The course's length", least: 2, most: 10_000 };
export const LAPS: Range = { what: "The number of laps", least: 1, most: 20 };
