// A snail's chance of moving. With dice it is a fraction too, since pupils find it by counting rolls.

import { WeightedTable } from "../chance/weights.ts";
import { resultsBySnail, rollsGiving } from "../games/snails/dice.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { itemAt, sum } from "../lists.ts";
import { percent } from "./figures.ts";

/** "6/36 (16.7%)". It is not reduced to 1/6, so that it matches the cells that were counted. */
export function outOf(count: number, all: number): string {
  return `${count}/${all} (${percent(count / all, 1)})`;
}

export function moveChanceText(rules: SnailRules, place: number): string {
  const { dice, racers } = rules;
  if (!dice) return percent(new WeightedTable(racers).chanceOf(place), 1);
  // A roll that moves nobody is rolled again, so it is left out of the total.
  const counts = resultsBySnail(rules).map((results) => rollsGiving(dice, results).length);
  return outOf(itemAt(counts, place), sum(counts));
}
