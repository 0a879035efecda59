// Numbers as a twelve-year-old would like to read them.

import type { GameName } from "../games/rules.ts";
import { withCommas } from "../input/plain-text.ts";
import type { Bin, Lengths } from "../lab/histogram.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";

/** Rounds a half up, as on paper. `toFixed` gives 4.17 for 4.175, which in binary is a little less. */
export function fixed(number: number, decimals: number): string {
  const scale = 10 ** decimals;
  return (Math.round(Number((number * scale).toPrecision(14))) / scale).toFixed(decimals);
}

/** Never rounds the possible to 0% or the uncertain to 100%. */
export function percent(chance: number, decimals = 2): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const least = 10 ** -decimals;
  if (chance * 100 < least / 2) return `<${least.toFixed(decimals)}%`;
  if (chance * 100 >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${fixed(chance * 100, decimals)}%`;
}

/** 2013.6912 as "2,013.7", and 18 as "18". */
export function average(number: number): string {
  const [whole, tenths] = fixed(number, 1).split(".");
  return withCommas(Number(whole)) + (tenths === "0" ? "" : `.${tenths}`);
}

/** "1 race", "8.6 races". */
export function averageOf(number: number, noun: string): string {
  return average(number) === "1" ? `1 ${noun}` : `${average(number)} ${noun}s`;
}

/** What each game calls one whole game, and one turn of it. */
export const NOUNS: Record<GameName, { game: string; turn: string }> = {
  race: { game: "race", turn: "tick" },
  snails: { game: "race", turn: "turn" },
  dice: { game: "game", turn: "roll" },
};

export function binLabel({ from, to, open }: Bin): string {
  if (open === "below") return `up to ${withCommas(to)}`;
  if (open === "above") return `${withCommas(from)} or more`;
  return from === to ? withCommas(from) : `${withCommas(from)} to ${withCommas(to)}`;
}

export function calculatedLengths(odds: Odds): Lengths {
  return odds.distribution.map(({ turns, chance }) => ({ turns, share: chance }));
}

export function simulatedLengths({ distribution, trials }: Simulation): Lengths {
  return distribution.map(({ turns, count }) => ({ turns, share: count / trials }));
}
