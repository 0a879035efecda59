// Numbers as a twelve-year-old would like to read them.

import type { Bin, Lengths } from "../lab/histogram.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { t } from "../language/messages.ts";
import { fixed, grouped, percentage, rounded } from "../language/numbers.ts";

/** Shows a chance near 0 or 1 as "<0.01%" or ">99.99%", instead of rounding to 0% or 100%. */
export function percent(chance: number, decimals = 2): string {
  if (chance <= 0 || chance >= 1) return percentage(chance <= 0 ? 0 : 1, 0);
  const least = 10 ** -decimals;
  if (chance * 100 < least / 2) return `<${percentage(least / 100, decimals)}`;
  if (chance * 100 >= 100 - least / 2) return `>${percentage(1 - least / 100, decimals)}`;
  return percentage(chance, decimals);
}

/** 2013.6912 as "2,013.7", and 18 as "18". */
export function average(number: number): string {
  return grouped(rounded(number, 1));
}

/** Two significant digits: "0.0012", or "1.2e-8". */
export function twoDigits(number: number): string {
  const [digits = "", ...exponent] = number.toPrecision(2).split("e");
  return [fixed(Number(digits), digits.split(".")[1]?.length ?? 0), ...exponent].join("e");
}

export function binLabel({ from, to, open }: Bin): string {
  if (open === "below") return t("up to {to, number}", { to });
  if (open === "above") return t("{from, number} or more", { from });
  return from === to ? grouped(from) : t("{from, number} to {to, number}", { from, to });
}

export function calculatedLengths(odds: Odds): Lengths {
  return odds.distribution.map(({ turns, chance }) => ({ turns, share: chance }));
}

export function simulatedLengths({ distribution, trials }: Simulation): Lengths {
  return distribution.map(({ turns, count }) => ({ turns, share: count / trials }));
}
