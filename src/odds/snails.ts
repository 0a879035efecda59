// The snails' true odds. docs/mathematics.md explains the method.

import { WeightedTable } from "../chance/weights.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { itemAt, sum } from "../lists.ts";
import { distributionOf, meanTurnsOf, SMALL_ENOUGH, type TurnChance } from "./distribution.ts";
import { forEachSnail, type Rival } from "./rivals.ts";
import { exactChances } from "./snail-fractions.ts";

export interface SnailOdds {
  racers: {
    name: string;
    win: number;
    /** The chance exactly, as "7/27", or null if that would take too long. */
    fraction: string | null;
    /** What a bet of one dollar gains on average. */
    expectedGain: number;
  }[];
  meanTurns: number | null;
  distribution: TurnChance[];
}

export function snailOdds(rules: SnailRules, budget: number): SnailOdds {
  const { total } = new WeightedTable(rules.racers);
  const winsByTurn = forEachSnail(rules, (snail, rivals) => winChances(snail, rivals, total));
  const fractions = exactChances(rules, budget);
  const endsOnTurn: number[] = [];
  const racers = rules.racers.map(({ name }, place) => {
    let win = 0;
    winsByTurn[place]?.forEach((chance, turn) => {
      win += chance;
      endsOnTurn[turn] = (endsOnTurn[turn] ?? 0) + chance;
    });
    return {
      name,
      win: Math.min(1, win),
      fraction: fractions?.[place] ?? null,
      expectedGain: gainOf(win, rules.payout),
    };
  });
  const distribution = distributionOf(endsOnTurn);
  return { racers, meanTurns: meanTurnsOf(distribution), distribution };
}

/** Each snail's chance of winning, if these were their steps. */
export function winsWith(rules: SnailRules, steps: readonly number[]): number[] {
  const racers = rules.racers.map((snail, place) => ({ ...snail, steps: itemAt(steps, place) }));
  const { total } = new WeightedTable(racers);
  return forEachSnail({ ...rules, racers }, (snail, rivals) =>
    sum(winChances(snail, rivals, total)),
  );
}

/** About how much work one set of chances is, in the units of a budget. */
export function snailWork({ racers }: SnailRules): number {
  return 2 * racers.length * (sum(racers.map(({ steps }) => steps + 5)) ** 2 + 1000);
}

function gainOf(win: number, payout: number): number {
  const gain = win * payout - (1 - win);
  // Rounding in the last digits must not make a fair bet look unfair.
  return Math.abs(gain) < SMALL_ENOUGH ? 0 : gain;
}

/** By turn, the chance that this snail takes its last step then, with no rival yet finished. */
function winChances({ weight, steps }: Rival, rivals: Rival[], total: number): number[] {
  const chances: number[] = [];
  // The chance that the rivals get exactly `moves` moves before this snail has all of its steps.
  let interrupted = (weight / total) ** steps;
  noneFinished(rivals).forEach((unfinished, moves) => {
    chances[steps + moves] = interrupted * unfinished;
    interrupted *= ((1 - weight / total) * (steps + moves)) / (moves + 1);
  });
  return chances;
}

/** For each number of moves shared among these snails, the chance that none has finished. */
function noneFinished(snails: Rival[]): number[] {
  let unfinished = [1];
  let groupWeight = 0;
  for (const { weight, steps } of snails) {
    groupWeight += weight;
    unfinished = withSnail(unfinished, weight / groupWeight, steps);
  }
  return unfinished;
}

/** One more snail joins a group, and takes this share of the group's moves. */
function withSnail(unfinished: number[], share: number, steps: number): number[] {
  // A row of Pascal's triangle, weighted: the chance that the newcomer takes 0, 1, 2... moves.
  const takes = new Float64Array(steps);
  takes[0] = 1;
  return Array.from({ length: unfinished.length + steps - 1 }, (_, moves) => {
    let chance = 0;
    for (let own = Math.min(moves, steps - 1); own >= 0; own--) {
      const taken = takes[own] ?? 0;
      if (moves - own < unfinished.length) chance += taken * (unfinished[moves - own] ?? 0);
      if (own + 1 < steps) takes[own + 1] = (takes[own + 1] ?? 0) + taken * share;
      takes[own] = taken * (1 - share);
    }
    return chance;
  });
}
