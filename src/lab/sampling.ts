// Drawing a whole class's counts at once, without playing its games one by one.

import type { Random } from "../chance/random.ts";
import { sum } from "../lists.ts";

/** With a variance above this, the normal distribution is as good as the true one. */
const NORMAL_ENOUGH = 100;

export function multinomial(random: Random, trials: number, chances: readonly number[]): number[] {
  let left = trials;
  return chances.map((chance, at) => {
    const count = chance > 0 ? binomial(random, left, chance / sum(chances.slice(at))) : 0;
    left -= count;
    return count;
  });
}

function binomial(random: Random, trials: number, chance: number): number {
  if (chance > 0.5) return trials - binomial(random, trials, 1 - chance);
  const variance = trials * chance * (1 - chance);
  if (variance > NORMAL_ENOUGH) return normal(random, trials * chance, variance);
  // Subtracts the chances of 0, 1, 2... successes from a random number until nothing is left.
  let count = 0;
  let exactly = (1 - chance) ** trials;
  let left = uniform(random) - exactly;
  while (left > 0 && count < trials) {
    exactly *= ((trials - count) * chance) / ((count + 1) * (1 - chance));
    left -= exactly;
    count++;
  }
  return count;
}

/** How many rolls it takes to match so many times. */
export function rollsUntil(random: Random, matches: number, chance: number): number {
  if (matches > 3 * NORMAL_ENOUGH)
    return normal(random, matches / chance, (matches * (1 - chance)) / chance ** 2);
  return sum(
    Array.from({ length: matches }, () =>
      Math.ceil(Math.log(uniform(random)) / Math.log(1 - chance)),
    ),
  );
}

/** Box and Muller's method, to the nearest whole number. */
function normal(random: Random, mean: number, variance: number): number {
  return Math.round(
    mean +
      Math.sqrt(-2 * variance * Math.log(uniform(random))) *
        Math.cos(2 * Math.PI * uniform(random)),
  );
}

/** Above 0 and below 1. */
function uniform(random: Random): number {
  return (random.below(2 ** 32) + 0.5) / 2 ** 32;
}
