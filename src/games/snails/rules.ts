// Snail races: what a set of rules holds, and what a bet pays.

import type { Cents } from "../../input/money.ts";

/** How a roll becomes a number. The value 2 means the sum of two dice. */
export type DiceKind = 2 | "difference" | "product" | "higher" | "one";

export interface Snail {
  name: string;
  /** How likely this snail is to be the one that moves on a turn. */
  weight: number;
  /** How many moves it needs to finish. */
  steps: number;
  /** The results of the dice that move it. Its weight is then how many rolls give them. */
  rolls?: number[];
}

export interface SnailRules {
  game: "snails";
  /** What results call these rules: a preset's name or a file's. */
  name: string;
  racers: Snail[];
  /** A winning bet adds this many times the bet. */
  payout: number;
  /** Shows each turn as a roll. Without `rolls`, non-zero weights must be `TWO_DICE_WEIGHTS`. */
  dice?: DiceKind;
}

export const USUAL_STEPS = 10;
export const STARTING_MONEY: Cents = 200_00;

/** How many of the 36 rolls of two dice total 2, 3, ... 12. */
export const TWO_DICE_WEIGHTS: number[] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

const MILLION = 1_000_000;

/** What a winning bet adds, rounded down to a cent. */
export function winnings(bet: Cents, payout: number): Cents {
  // In floating point 100 * 0.29 is just under 29, which would round down to 28.
  return Number((BigInt(bet) * BigInt(Math.round(payout * MILLION))) / BigInt(MILLION));
}

export function withSteps(rules: SnailRules, steps: number): SnailRules {
  return { ...rules, racers: rules.racers.map((snail) => ({ ...snail, steps })) };
}
