// Sentences about odds, for the terminal and the page alike.

import { MOST_TURNS } from "../games/limits.ts";
import type { Rules } from "../games/rules.ts";
import { formatMoney } from "../input/money.ts";
import { counted, listed, withCommas } from "../input/plain-text.ts";
import { isSettled, type Odds, type OddsOf } from "../lab/odds.ts";
import type { Simulation } from "../lab/simulation.ts";
import type { Plan } from "../odds/bankroll.ts";
import type { Prospects } from "../odds/markov-chain.ts";
import { average, NOUNS, percent } from "./figures.ts";

/** One way for a race to end. A figure is missing if it was not simulated, or not calculated. */
export interface Ending {
  label: string;
  /** The winner's place in the table. */
  place?: number;
  count?: number;
  chance?: number;
}

/** Each racer's win, then the tie, then the races that were called off if there were any. */
export function endings(rules: Rules, run?: Simulation, odds?: Odds): Ending[] {
  if (rules.game === "dice" || odds?.game === "dice") return [];
  const rows: Ending[] = rules.racers.map(({ name }, place) => {
    return {
      label: name,
      place,
      count: run?.racers[place]?.wins,
      chance: odds?.racers[place]?.win,
    };
  });
  const race = odds?.game === "race" ? odds : undefined;
  if (rules.game === "race") rows.push({ label: "A tie", count: run?.ties, chance: race?.tie });
  if (run?.unfinished) rows.push({ label: "Unfinished", count: run.unfinished });
  return rows;
}

export function favouriteText(odds: OddsOf<"race" | "snails">): string {
  const best = Math.max(...odds.racers.map(({ win }) => win));
  if (!isSettled(odds)) return "Some of these races are too long to follow to their end.";
  const names = odds.racers.filter(({ win }) => best - win < 1e-9).map(({ name }) => name);
  if (names.length === 1)
    return `${names[0]} is the favourite, and wins ${percent(best, 1)} of races.`;
  const who = names.length === odds.racers.length ? "All" : listed(names);
  return `${who} have the same chance: ${percent(best, 1)} each.`;
}

export function meanText(game: Rules["game"], meanTurns: number | null): string {
  const { game: noun, turn } = NOUNS[game];
  if (meanTurns === null) return `No ${noun} finished.`;
  return `A ${noun} takes ${average(meanTurns)} ${turn}${average(meanTurns) === "1" ? "" : "s"} on average.`;
}

export function unresolvedText(unresolved: number): string {
  if (unresolved < 1e-9) return "Less than one chance in a billion is left unresolved.";
  return `Unresolved: ${percent(unresolved)} (${unresolved.toPrecision(2)}) of the chance, in games too long to follow. The figures cover only the rest.`;
}

export function fairnessText(expectedGain: number): string {
  if (expectedGain === 0) return "fair: gains nothing, loses nothing";
  const cents = Math.abs(expectedGain) * 100;
  const amount = cents < 0.05 ? "under 0.1 cent" : `${average(cents)} cents`;
  return expectedGain > 0 ? `favours you: gains ${amount}` : `unfair to you: loses ${amount}`;
}

export function bankrollText(
  plan: Plan,
  snail: string,
  { reachGoal, meanRaces, unresolved }: Prospects,
): string[] {
  const [money, bet, goal] = [plan.money, plan.bet, plan.goal].map(formatMoney);
  const atLeast = unresolved < 1e-9 ? "" : "at least ";
  return [
    `Start with ${money} and bet ${bet} on ${snail}, race after race.`,
    `The chance of reaching ${goal} before going broke is ${atLeast}${percent(reachGoal)}.`,
    `It takes ${atLeast}${average(meanRaces)} races on average to get one way or the other.`,
    ...(atLeast ? [unresolvedText(unresolved)] : []),
  ];
}

export function diceText({
  fraction,
  chancePerRoll,
  meanTurns,
  medianTurns,
}: OddsOf<"dice">): string[] {
  return [
    `Each roll has a chance of ${fraction} (${percent(chancePerRoll)}) of matching.`,
    `The mean is ${counted(meanTurns, "roll")}, but half of all games are over within ${medianTurns}: the median.`,
    "A few very unlucky games pull the mean up, and no game can be shorter than 1.",
  ];
}

export const CALLED_OFF = `A race was called off after ${withCommas(MOST_TURNS)} ticks. Such races are counted as unfinished.`;
