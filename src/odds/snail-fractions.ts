// The snails' chances as exact fractions, by counting sequences of tickets in whole numbers.
import Fraction from "fraction.js";
import { WeightedTable } from "../chance/weights.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { sum } from "../lists.ts";
import { forEachSnail, type Rival } from "./rivals.ts";

/** Undefined if it needs over half the budget: the decimal chances are enough without it. */
export function exactChances(rules: SnailRules, budget: number): string[] | undefined {
  const { total } = new WeightedTable(rules.racers);
  let work = 0;
  forEachSnail(rules, (_, rivals) => {
    work += estimatedWork(rivals, total);
  });
  if (work > budget / 2) return undefined;
  return forEachSnail(rules, (snail, rivals) => exactChance(snail, rivals, BigInt(total)));
}

function exactChance({ weight, steps }: Rival, rivals: Rival[], total: bigint): string {
  const ways = rivals.reduce(withSnail, [1n]);
  // `orders` counts the places that the rivals' moves can take before this snail's last step.
  let wins = 0n;
  let orders = 1n;
  ways.forEach((count, moves) => {
    // A race that ended a turn sooner stands for `total` times as many full-length sequences.
    wins = wins * total + orders * count;
    orders = (orders * BigInt(steps + moves)) / BigInt(moves + 1);
  });
  const sequences = total ** BigInt(steps + ways.length - 1);
  const { n, d } = new Fraction(wins * BigInt(weight) ** BigInt(steps), sequences);
  return `${n}/${d}`;
}

/** `ways[n]` counts the sequences of n tickets after which no snail of a group has finished. */
function withSnail(ways: bigint[], { weight, steps }: Rival): bigint[] {
  // A row of Pascal's triangle, weighted: the ways for the newcomer to hold 0, 1, 2... tickets.
  const holds = [1n, ...Array<bigint>(steps - 1).fill(0n)];
  const tickets = BigInt(weight);
  return Array.from({ length: ways.length + steps - 1 }, (_, moves) => {
    let count = 0n;
    for (let own = Math.min(moves, steps - 1); own >= 0; own--) {
      const held = holds[own] ?? 0n;
      count += held * (ways[moves - own] ?? 0n);
      if (own + 1 < steps) holds[own + 1] = (holds[own + 1] ?? 0n) + held * tickets;
    }
    return count;
  });
}

/**
 * Multiplying costs more as the numbers grow, so their sizes in 64-bit words come into it. The
 * constants were fitted to timings: any BigInt operation costs about 80 units before its size counts.
 */
function estimatedWork(rivals: Rival[], total: number): number {
  const moves = sum(rivals.map(({ steps }) => steps));
  const wordsPerMove = Math.log2(total + 1) / 64;
  return sum(
    rivals.map(({ steps }) => {
      const productSize = moves * wordsPerMove * (1 + (steps * (wordsPerMove + 0.1)) / 4);
      return (moves / 2) * steps * (80 + productSize);
    }),
  );
}
