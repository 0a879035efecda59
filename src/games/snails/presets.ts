import { itemAt } from "../../chance/lists.ts";
import { type Snail, type SnailRules, TWO_DICE_WEIGHTS, USUAL_STEPS } from "./rules.ts";

function lineUp(names: string, weights: number[]): Snail[] {
  return names.split(" ").map((name, place) => {
    return { name, weight: itemAt(weights, place), steps: USUAL_STEPS };
  });
}

export const CLASSIC: SnailRules = {
  game: "snails",
  name: "classic",
  racers: lineUp("Speedy Zippy Slick", [1, 1, 1]),
  payout: 2,
};

const NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve";

export const TWO_DICE: SnailRules = {
  game: "snails",
  name: "two-dice",
  // Two dice never total 1. One stays in the race because noticing that is part of the lesson.
  racers: lineUp(NUMBERS, [0, ...TWO_DICE_WEIGHTS]),
  payout: 11,
  dice: 2,
};
