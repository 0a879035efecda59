// The limits that the games of chance share. docs/command-line.md lists them all.

import { lowestTerms } from "../../chance/weights.ts";
import { isWithin, outOfRange, type Range } from "../../input/numbers.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { sum } from "../../lists.ts";

export const RACERS: Range = { what: msg("The number of racers"), least: 2, most: 24 };
export const SNAILS: Range = { ...RACERS, what: msg("The number of snails") };
export const STEPS: Range = { what: msg("The number of steps"), least: 1, most: 100 };
export const SQUARES: Range = { what: msg("A move"), least: -10_000, most: 10_000 };
export const LENGTH: Range = { what: msg("The course's length"), least: 2, most: 10_000 };
export const LAPS: Range = { what: msg("The number of laps"), least: 1, most: 20 };
export const TRIALS: Range = { what: msg("The number of trials"), least: 1, most: 100_000_000 };
export const USUAL_TRIALS = 10_000;
export const MOST_WEIGHT = 1_000_000_000;

export function movesRange(name: string): Range {
  const what = msg("The number of moves of {racer}", { racer: quote(shownName(name)) });
  return { what, least: 1, most: 100 };
}

/** Each `...Faults` function lists what is wrong. Good rules give an empty list. */
export function rangeFaults(number: number, range: Range): Reason[] {
  return isWithin(number, range) ? [] : [outOfRange(range, String(number))];
}

/** Whose weights a message is about: one racer's, or all the snails'. */
export interface Owner {
  game: "race" | "snails";
  racer: string;
}

export const ALL_SNAILS: Owner = { game: "snails", racer: "" };

export function oneRacer(name: string): Owner {
  return { game: "race", racer: quote(shownName(name)) };
}

export function weightFaults(
  { game, racer }: Owner,
  rows: readonly { weight: number }[],
): Reason[] {
  const weights = rows.map((row) => row.weight);
  if (!weights.every((weight) => Number.isSafeInteger(weight) && weight >= 0)) {
    return [
      reason(
        "weights-not-whole",
        "The weights {game, select, snails {of the snails} other {of {racer}}} must be whole numbers from 0 up.",
        { game, racer },
      ),
    ];
  }
  const total = sum(lowestTerms(weights));
  if (total === 0)
    return [
      reason(
        "weights-zero",
        "The weights {game, select, snails {of the snails} other {of {racer}}} are all 0. Raise at least one.",
        { game, racer },
      ),
    ];
  return total > MOST_WEIGHT ? [tooFine({ game, racer })] : [];
}

export function tooFine({ game, racer }: Owner): Reason {
  return reason(
    "weights-too-fine",
    "The weights {game, select, snails {of the snails} other {of {racer}}} total more than {most, number} in lowest terms, which is the limit. Use rounder numbers.",
    { game, racer, most: MOST_WEIGHT },
  );
}
