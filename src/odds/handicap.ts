// The steps that make a snail race as even as it can be. docs/mathematics.md explains the method.

import type { SnailRules } from "../games/snails/rules.ts";
import { itemAt, sum } from "../lists.ts";
import { Clocks } from "./clocks.ts";
import { TOO_SMALL_TO_SHOW } from "./distribution.ts";
import { winsWith } from "./snails.ts";

export interface Handicap {
  game: "snails";
  /** With the new steps. */
  rules: SnailRules;
  most: number;
  racers: { name: string; steps: number; win: number }[];
  gap: number;
  /** Whether no other steps can do better: all were tried, or the gap is nothing. */
  proved: boolean;
}

/** The best chance less the worst, among snails that can move. */
export function gapOf({ racers }: SnailRules, wins: readonly number[]): number {
  return spread(wins.filter((_, place) => itemAt(racers, place).weight > 0));
}

function spread(wins: readonly number[]): number {
  return Math.max(...wins) - Math.min(...wins);
}

/** Unlike the gap, this improves when any snail comes closer, so the search minimises this. */
function unevenness(wins: readonly number[]): number {
  return sum(wins.map((win) => win ** 2));
}

export function handicapOf(rules: SnailRules, limit: number | undefined, budget: number): Handicap {
  const most = limit ?? Math.max(...rules.racers.map(({ steps }) => steps));
  const movers = rules.racers.filter(({ weight }) => weight > 0);
  const weights = movers.map(({ weight }) => weight);
  const clocks = new Clocks(weights, most);
  const canTryAll = most ** movers.length * clocks.workForOne < budget / 8;
  const found = canTryAll
    ? tryAll(clocks, weights.length, most)
    : search(clocks, weights, most, budget / 4);
  const steps = rules.racers.map(
    (snail) => found[movers.indexOf(snail)] ?? Math.min(most, snail.steps),
  );
  const wins = winsWith(rules, steps);
  const racers = rules.racers.map((snail, place) => ({ ...snail, steps: itemAt(steps, place) }));
  const gap = gapOf(rules, wins);
  return {
    game: "snails",
    rules: { ...rules, racers },
    most,
    racers: racers.map(({ name, steps }, place) => ({ name, steps, win: itemAt(wins, place) })),
    gap,
    proved: canTryAll || gap < TOO_SMALL_TO_SHOW,
  };
}

/** Tries every set of steps. Of equally even sets it keeps the first, and long ones come first. */
function tryAll(clocks: Clocks, snails: number, most: number): number[] {
  function* all(): Generator<number[]> {
    for (let index = 0; index < most ** snails; index++)
      yield Array.from(
        { length: snails },
        (_, snail) => most - (Math.floor(index / most ** snail) % most),
      );
  }
  return leastBy(all(), (steps) => spread(clocks.wins(steps)));
}

/** Hill climbing from steps in proportion to the weights, once for each longest track. */
function search(clocks: Clocks, weights: number[], most: number, budget: number): number[] {
  const fastest = Math.max(...weights);
  const moves = movesFor(weights);
  function descend(start: number[], measure: typeof spread): number[] {
    const nearby = moves
      .map((move) => start.map((steps, snail) => steps + itemAt(move, snail)))
      .filter((steps) => steps.every((each) => each >= 1 && each <= most));
    const next = leastBy([start, ...nearby], (steps) => measure(clocks.wins(steps)));
    return next === start || clocks.work > budget ? next : descend(next, measure);
  }
  const found: number[][] = [];
  for (let longest = most; longest >= 1 && clocks.work < budget; longest--) {
    const start = weights.map((weight) => Math.ceil((longest * weight) / fastest));
    found.push(descend(descend(start, unevenness), spread), descend(start, spread));
  }
  return leastBy(found, (steps) => spread(clocks.wins(steps)));
}

const MOST_KINDS_PAIRED = 8;

/** Changes to try: one step more or fewer for a snail, all of one weight, or two such groups. */
function movesFor(weights: number[]): number[][] {
  const bothWays = (move: number[]): number[][] => [move, move.map((change) => -change)];
  const singles = weights.flatMap((_, snail) =>
    bothWays(weights.map((_, other) => Number(other === snail))),
  );
  const kinds = [...new Set(weights)].flatMap((kind) =>
    bothWays(weights.map((weight) => Number(weight === kind))),
  );
  const paired = kinds.length > 2 * MOST_KINDS_PAIRED ? [] : kinds;
  const pairs = paired.flatMap((a, at) =>
    paired.slice(0, at).map((b) => a.map((change, snail) => change + itemAt(b, snail))),
  );
  return [...new Map([...kinds, ...singles, ...pairs].map((move) => [move.join(), move])).values()];
}

function leastBy(choices: Iterable<number[]>, measure: (steps: number[]) => number): number[] {
  let best = { steps: [1], measure: Number.POSITIVE_INFINITY };
  for (const steps of choices) {
    const measured = measure(steps);
    if (measured < best.measure - TOO_SMALL_TO_SHOW) best = { steps, measure: measured };
  }
  return best.steps;
}
