// Snails that are moved by dice: the result of a roll, and which snail it moves.

import { ALL_ROLLS, FACES } from "../../chance/two-dice.ts";
import { type Message, msg } from "../../language/messages.ts";
import { sum } from "../../lists.ts";
import type { DiceKind, SnailRules } from "./rules.ts";

interface DiceRule {
  /** As in "Roll two dice, and add them". */
  instruction: Message;
  sign: string;
  resultOf(roll: readonly number[]): number;
}

export const DICE_KINDS: Record<DiceKind, DiceRule> = {
  2: { instruction: msg("Roll two dice, and add them."), sign: "+", resultOf: sum },
  difference: {
    instruction: msg("Roll two dice, and take the smaller from the larger."),
    sign: "-",
    resultOf: (roll) => Math.max(...roll) - Math.min(...roll),
  },
  product: {
    instruction: msg("Roll two dice, and multiply them."),
    sign: "x",
    resultOf: ([a = 0, b = 0]) => a * b,
  },
  higher: {
    instruction: msg("Roll two dice, and take the higher."),
    sign: "or",
    resultOf: (roll) => Math.max(...roll),
  },
  one: { instruction: msg("Roll one die."), sign: "", resultOf: sum },
};

/** Every roll, each as likely as any other. */
export function rollsOf(dice: DiceKind): number[][] {
  return dice === "one" ? FACES.map((face) => [face]) : ALL_ROLLS;
}

export function resultsOf(dice: DiceKind): number[] {
  return [...new Set(rollsOf(dice).map(DICE_KINDS[dice].resultOf))].sort((a, b) => a - b);
}

export function rollsGiving(dice: DiceKind, results: readonly number[]): number[][] {
  return rollsOf(dice).filter((roll) => results.includes(DICE_KINDS[dice].resultOf(roll)));
}

/** The results that move each snail. By default, those with a weight get 2, 3... 12 in order. */
export function resultsBySnail({ racers }: SnailRules): number[][] {
  let total = 2;
  return racers.map(({ rolls, weight }) => rolls ?? (weight > 0 ? [total++] : []));
}

/** The place of the snail that this result moves, or -1 if it is nobody's. */
export function ownerOf(rules: SnailRules, result: number): number {
  return rules.dice ? resultsBySnail(rules).findIndex((results) => results.includes(result)) : -1;
}

/** Sets each weight from the snail's `rolls`. Drops `rolls` if they are the default, 2 to 12. */
export function withDice(rules: SnailRules, dice: DiceKind): SnailRules {
  const racers = rules.racers.map((snail) =>
    snail.rolls ? { ...snail, weight: rollsGiving(dice, snail.rolls).length } : snail,
  );
  const given = racers.flatMap(({ rolls = [] }) => (rolls.length > 0 ? [rolls.join(" ")] : []));
  const isUsual = dice === 2 && given.join() === resultsOf(2).join();
  return {
    ...rules,
    dice,
    racers: isUsual ? racers.map(({ rolls: _, ...snail }) => snail) : racers,
  };
}

/** "3 + 4 = 7". The larger die comes first in a difference. */
export function workingOf(
  dice: DiceKind,
  roll: readonly number[],
  drawFace: (face: number) => string = String,
): string {
  const { sign, resultOf } = DICE_KINDS[dice];
  const faces = dice === "difference" ? [...roll].sort((a, b) => b - a) : roll;
  const drawn = faces.map((face) => drawFace(face)).join(` ${sign} `);
  return roll.length === 1 ? drawn : `${drawn} = ${resultOf(roll)}`;
}
