// Is a sample as close to the true odds as chance would lead us to expect?

import { itemAt } from "../chance/lists.ts";
import type { Odds } from "./report.ts";
import type { Simulation } from "./simulation.ts";
import { chernoffBound } from "./tail.ts";

/** Honest trials are called surprising in fewer than this share of runs. */
const FALSE_ALARMS = 0.05;

export function isSurprising(run: Simulation, odds: Odds): boolean {
  const bounds = tailBounds(run, odds);
  // With more outcomes to look at, one of them is more likely to stray, so each is held less tightly.
  return Math.min(...bounds) * bounds.length < FALSE_ALARMS;
}

function tailBounds({ trials, racers, ties, meanTurns }: Simulation, odds: Odds): number[] {
  // A run of dice is one long series of rolls, of which `trials` matched.
  if (!odds.racers)
    return [chernoffBound(trials, trials * (meanTurns ?? 0), 1 / (odds.meanTurns ?? 1))];
  const wins = odds.racers.map(({ win }, place) =>
    chernoffBound(itemAt(racers, place).wins, trials, win),
  );
  return odds.tie === undefined ? wins : [...wins, chernoffBound(ties, trials, odds.tie)];
}
