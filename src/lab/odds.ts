// The true odds of any game of chance: what `odds --json` prints and the library returns.

import type { DiceRules } from "../games/dice/dice.ts";
import type { RaceRules } from "../games/race/rules.ts";
import type { Rules } from "../games/rules.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { type DiceOdds, diceOdds } from "../odds/dice.ts";
import { type RaceOdds, raceOdds } from "../odds/race.ts";
import { type SnailOdds, snailOdds } from "../odds/snails.ts";
import type { Result } from "./play.ts";

export type Odds =
  | (Result<RaceRules> & RaceOdds)
  | (Result<SnailRules> & SnailOdds)
  | (Result<DiceRules> & DiceOdds);

export type OddsOf<Game extends Rules["game"]> = Extract<Odds, { game: Game }>;

/** Refuses rules that are plainly beyond the budget. */
export function oddsOf(rules: Rules, budget: number): Parsed<Odds> {
  if (rules.game === "dice") return accept({ game: "dice", rules, ...diceOdds(rules) });
  if (rules.game === "snails")
    return accept({ game: "snails", rules, ...snailOdds(rules, budget) });
  const odds = raceOdds(rules, budget);
  return odds.ok ? accept({ game: "race", rules, ...odds.value }) : odds;
}

/** Whether what is unresolved is too little to show in any figure that we print. */
export function isSettled(odds: Odds): boolean {
  return odds.game !== "race" || odds.unresolved < 1e-9;
}
