import { term } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { resultsOf, withDice } from "./dice.ts";
import type { DiceKind } from "./rules.ts";
import { type Snail, type SnailRules, TWO_DICE_WEIGHTS, USUAL_STEPS } from "./rules.ts";

function lineUp(names: string[], weights: number[]): Snail[] {
  return names.map((name, place) => {
    return { name, weight: itemAt(weights, place), steps: USUAL_STEPS };
  });
}

export const CLASSIC: SnailRules = {
  game: "snails",
  name: "classic",
  racers: lineUp([term("Speedy"), term("Zippy"), term("Slick")], [1, 1, 1]),
  payout: 2,
};

export const NUMBER_NAMES: string[] = [
  term("Zero"),
  term("One"),
  term("Two"),
  term("Three"),
  term("Four"),
  term("Five"),
  term("Six"),
  term("Seven"),
  term("Eight"),
  term("Nine"),
  term("Ten"),
  term("Eleven"),
  term("Twelve"),
];

export const TWO_DICE: SnailRules = {
  game: "snails",
  name: "two-dice",
  // Two dice never total 1. One stays in the race because noticing that is part of the lesson.
  racers: lineUp(NUMBER_NAMES.slice(1), [0, ...TWO_DICE_WEIGHTS]),
  payout: 11,
  dice: 2,
};

/** A snail for each result that the dice can give. */
export function lineUpFor(dice: DiceKind, name: string): SnailRules {
  const results = resultsOf(dice);
  const hasWords = results.every((result) => result < NUMBER_NAMES.length);
  const racers = results.map((result) => {
    return {
      name: hasWords ? itemAt(NUMBER_NAMES, result) : `${result}`,
      weight: 0,
      steps: USUAL_STEPS,
      rolls: [result],
    };
  });
  return withDice({ game: "snails", name, racers, payout: racers.length - 1 }, dice);
}

export const DIFFERENCE: SnailRules = lineUpFor("difference", "difference");

export const ONE_DIE: SnailRules = lineUpFor("one", "one-die");
