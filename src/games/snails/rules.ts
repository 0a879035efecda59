// Snail races: what a set of rules holds, and what a bet pays.
import { lowestTerms } from "../../chance/weights.ts";
import type { Cents } from "../../input/money.ts";
import type { Range } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { RACERS, rangeFaults, weightFaults } from "../limits.ts";

export interface Snail {
  name: string;
  /** How likely this snail is to be the one that moves on a turn. */
  weight: number;
  /** How many moves it needs to finish. */
  steps: number;
}

export interface SnailRules {
  game: "snails";
  /** What results call these rules: a preset's name or a file's. */
  name: string;
  racers: Snail[];
  /** A winning bet adds this many times the bet. */
  payout: number;
  /** 2 shows each draw as two dice, which needs the weights of two dice. */
  dice?: 2;
}

export const SNAILS: Range = { ...RACERS, what: "The number of snails" };
export const STEPS: Range = { what: "The number of steps", least: 1, most: 100 };
export const USUAL_STEPS = 10;
export const STARTING_MONEY: Cents = 200_00;

/** How many of the 36 rolls of two dice total 2, 3, ... 12. */
export const TWO_DICE_WEIGHTS: number[] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

const MILLION = 1_000_000;
const PAYOUT_RULE = "The payout must be above 0 and at most 10,000, with at most six decimals";

/** What a winning bet adds, rounded down to a cent. */
export function winnings(bet: Cents, payout: number): Cents {
  // In floating point 100 * 0.29 is just under 29, which would round down to 28.
  return Number((BigInt(bet) * BigInt(Math.round(payout * MILLION))) / BigInt(MILLION));
}

export function parsePayout(text: string): Parsed<number> {
  // A comma before three digits groups thousands. Any other is a decimal comma.
  const number = text
    .trim()
    .replace(/ ?(:|to) ?1$/, "")
    .replace(/^([1-9]\d?),(\d{3})$/, "$1$2")
    .replace(",", ".");
  if (/^(\d+|\d*\.\d+)$/.test(number) && isPayout(Number(number))) return accept(Number(number));
  return refuse(`${PAYOUT_RULE}, not ${quote(text)}.`);
}

function isPayout(payout: number): boolean {
  return payout > 0 && payout <= 10_000 && Math.round(payout * MILLION) / MILLION === payout;
}

/** A snail's place in the table, from its number or its name. */
export function parsePick({ racers }: SnailRules, text: string): Parsed<number> {
  const typed = text.trim().toLowerCase();
  const byNumber = racers.findIndex((_, place) => String(place + 1) === typed);
  const place =
    byNumber >= 0 ? byNumber : racers.findIndex(({ name }) => name.toLowerCase() === typed);
  if (place >= 0) return accept(place);
  return refuse(
    `There is no snail ${quote(text)}. Give a snail's name, or a number from 1 to ${racers.length}.`,
  );
}

export function withSteps(rules: SnailRules, steps: number): SnailRules {
  return { ...rules, racers: rules.racers.map((snail) => ({ ...snail, steps })) };
}

export function snailFaults(rules: SnailRules): string[] {
  const faults = [
    ...rangeFaults(rules.racers.length, SNAILS),
    ...rules.racers.flatMap((snail) => rangeFaults(snail.steps, STEPS)),
    ...weightFaults("the snails", rules.racers),
  ];
  if (faults.length > 0) return faults;
  if (!isPayout(rules.payout)) return [`${PAYOUT_RULE}, not ${rules.payout}.`];
  if (rules.dice === undefined || (rules.dice === 2 && hasDiceWeights(rules))) return [];
  return [
    `Two dice need the weights ${TWO_DICE_WEIGHTS.join(", ")}. Use those, or leave out the dice.`,
  ];
}

function hasDiceWeights({ racers }: SnailRules): boolean {
  const weights = lowestTerms(racers.map((snail) => snail.weight)).filter((weight) => weight > 0);
  return weights.join() === TWO_DICE_WEIGHTS.join();
}
