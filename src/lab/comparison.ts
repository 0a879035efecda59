// A class's own results beside the true odds: what `compare --json` prints and the library returns.

import { turnsIn } from "../chance/counts.ts";
import { WeightedTable } from "../chance/weights.ts";
import { type Counted, type Group, pooled, sizeOf } from "../formats/results/tally.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { itemAt, sum } from "../lists.ts";
import { isSettled } from "../odds/distribution.ts";
import type { GameReport, Odds } from "./report.ts";
import type { Simulation } from "./simulation.ts";
import { SURPRISING, type Surprise, surpriseOfCounts, surpriseOfRolls } from "./surprise.ts";

export interface Comparison extends GameReport {
  of: Counted;
  trials: number;
  /** `expected` is a count too, and `chance` is for one trial. Dice have the two means instead. */
  racers?: { name: string; count: number; expected: number; chance: number }[];
  ties?: { count: number; expected: number; chance: number };
  meanTurns?: number;
  expectedTurns?: number;
  /** Pearson's statistic, as a class works it out by hand. Null for dice, or if the impossible happened. */
  chiSquare: number | null;
  /** One less than the outcomes that can happen. Null for dice. */
  degreesOfFreedom: number | null;
  pValue: number;
  surprising: boolean;
}

/** By outcome. Empty for dice. */
export function chancesOf({ rules, racers = [], tie }: Odds, counted: Counted): number[] {
  if (counted === "wins" || rules.game !== "snails")
    return [...racers.map(({ win }) => win), ...(tie === undefined ? [] : [tie])];
  const table = new WeightedTable(rules.racers);
  return racers.map((_, place) => table.chanceOf(place));
}

export function meanRollsOf(group: Group): number {
  return turnsIn(group.counts) / sizeOf(group);
}

export function surpriseOf(all: Group, odds: Odds, counted: Counted): Surprise {
  const chances = chancesOf(odds, counted);
  return odds.racers
    ? surpriseOfCounts(
        chances.map((_, outcome) => all.counts[outcome] ?? 0),
        chances,
      )
    : surpriseOfRolls(sizeOf(all), turnsIn(all.counts), 1 / (odds.meanTurns ?? 1));
}

export function comparisonOf(
  groups: readonly Group[],
  odds: Odds,
  counted: Counted,
): Parsed<Comparison> {
  if (!isSettled(odds))
    return refuse(
      "too-heavy",
      "These rules are too heavy to calculate, so there are no true odds to compare with.",
    );
  const all = pooled(groups);
  const trials = sizeOf(all);
  const rows = chancesOf(odds, counted).map((chance, outcome) => ({
    count: all.counts[outcome] ?? 0,
    expected: trials * chance,
    chance,
  }));
  const figures = odds.racers
    ? {
        racers: odds.racers.map(({ name }, place) => ({ name, ...itemAt(rows, place) })),
        ties: rows[odds.racers.length],
      }
    : { meanTurns: meanRollsOf(all), expectedTurns: odds.meanTurns ?? 0 };
  const { pValue } = surpriseOf(all, odds, counted);
  return accept({
    game: odds.game,
    rules: odds.rules,
    of: counted,
    trials,
    ...figures,
    ...pearsonOf(rows),
    pValue,
    surprising: pValue < SURPRISING,
  });
}

export function pearsonOf(
  rows: { count: number; expected: number }[],
): Pick<Comparison, "chiSquare" | "degreesOfFreedom"> {
  if (rows.length === 0) return { chiSquare: null, degreesOfFreedom: null };
  const possible = rows.filter(({ expected }) => expected > 0);
  const isImpossible = rows.some(({ count, expected }) => count > 0 && expected === 0);
  const terms = possible.map(({ count, expected }) => (count - expected) ** 2 / expected);
  return { chiSquare: isImpossible ? null : sum(terms), degreesOfFreedom: possible.length - 1 };
}

/** Simulated trials take the same test as a class's results. */
export function isSurprising({ racers, ties, distribution }: Simulation, odds: Odds): boolean {
  const counts = odds.racers
    ? { ...[...racers.map(({ wins }) => wins), ties] }
    : Object.fromEntries(distribution.map(({ turns, count }) => [turns, count]));
  return surpriseOf({ name: "", counts }, odds, "wins").pValue < SURPRISING;
}
