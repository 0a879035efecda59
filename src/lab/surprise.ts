// Are results as close to the true odds as chance would lead us to expect? We play a thousand
// classes of the same size, and count how many stray as far. That is valid however small the class.

import { stream } from "../chance/seeds.ts";
import { itemAt, sum } from "../lists.ts";
import { multinomial, rollsUntil } from "./sampling.ts";

export const CLASSES = 1000;
export const SURPRISING = 0.05;

export interface Surprise {
  /** How far the results are from the true odds: their deviance, also called the G statistic. */
  distance: number;
  /** The same for each simulated class. */
  others: number[];
  /** The share of classes, counting our own, that are at least this far from the true odds. */
  pValue: number;
}

export function surpriseOfCounts(counts: readonly number[], chances: readonly number[]): Surprise {
  const random = stream(counts.join(), "classes");
  return among(deviance(counts, chances), () =>
    deviance(multinomial(random, sum(counts), chances), chances),
  );
}

/** Games of dice are one long series of rolls, of which `games` matched. */
export function surpriseOfRolls(games: number, rolls: number, chancePerRoll: number): Surprise {
  const random = stream(`${games},${rolls}`, "classes");
  const distanceOf = (total: number): number =>
    deviance([games, total - games], [chancePerRoll, 1 - chancePerRoll]);
  return among(distanceOf(rolls), () => distanceOf(rollsUntil(random, games, chancePerRoll)));
}

function among(distance: number, another: () => number): Surprise {
  const others = Array.from({ length: CLASSES }, another);
  const asFar = others.filter((other) => other >= distance - 1e-9).length;
  return { distance, others, pValue: Number.isFinite(distance) ? (asFar + 1) / (CLASSES + 1) : 0 };
}

/** Infinite if something happened that cannot. */
function deviance(counts: readonly number[], chances: readonly number[]): number {
  const total = sum(counts);
  return (
    2 *
    sum(
      counts.map((count, at) =>
        count > 0 ? count * Math.log(count / (total * itemAt(chances, at))) : 0,
      ),
    )
  );
}
