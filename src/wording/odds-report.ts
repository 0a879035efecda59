// Sentences about odds, for the terminal and the page alike.

import { MOST_TURNS } from "../games/result.ts";
import { type GameName, namesOf, type Rules } from "../games/rules.ts";
import { formatMoney } from "../input/money.ts";
import { counted } from "../input/plain-text.ts";
import { GAMES } from "../lab/games.ts";
import { type Lengths, quantile } from "../lab/histogram.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { grouped, listed } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";
import type { Plan } from "../odds/bankroll.ts";
import type { DiceOdds } from "../odds/dice.ts";
import { favouritesOf, isSettled, TOO_SMALL_TO_SHOW } from "../odds/distribution.ts";
import type { Prospects } from "../odds/markov-chain.ts";
import { average, averageOf, NOUNS, percent } from "./figures.ts";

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
  const rows = namesOf(rules).map((label, place): Ending => {
    return { label, place, count: run?.racers[place]?.wins, chance: odds?.racers?.[place]?.win };
  });
  if (GAMES[rules.game].canTie) rows.push({ label: "A tie", count: run?.ties, chance: odds?.tie });
  if (run?.unfinished) rows.push({ label: "Unfinished", count: run.unfinished });
  return rows;
}

export function favouriteText(odds: Odds): string {
  if (!isSettled(odds)) return "Some of these races are too long to follow to their end.";
  const { racers = [] } = odds;
  const best = Math.max(...racers.map(({ win }) => win));
  const names = favouritesOf(racers.map(({ win }) => win)).map(
    (place) => itemAt(racers, place).name,
  );
  if (names.length === 1)
    return `${names[0]} is the favourite, and wins ${percent(best, 1)} of races.`;
  if (names.length === racers.length) return `All have the same chance: ${percent(best, 1)} each.`;
  return `${listed(names)} have the same chance: ${percent(best, 1)} each.`;
}

export function meanText(game: GameName, meanTurns: number | null): string {
  const { game: noun, turn } = NOUNS[game];
  if (meanTurns === null) return `No ${noun} finished.`;
  return `A ${noun} takes ${averageOf(meanTurns, turn)} on average.`;
}

/** By when half, nine in ten and 99 in 100 of all games are over. Nothing, unless all three are known. */
export function percentileText(game: GameName, lengths: Lengths): string[] {
  const [half, most, nearlyAll] = [0.5, 0.9, 0.99].map((share) => quantile(lengths, share));
  if (!half || !most || !nearlyAll) return [];
  const { game: noun, turn } = NOUNS[game];
  return [
    `50% of ${noun}s are over within ${counted(half, turn)}, 90% within ${grouped(most)} and 99% within ${grouped(nearlyAll)}.`,
  ];
}

export function unresolvedText(unresolved: number): string {
  if (unresolved < TOO_SMALL_TO_SHOW)
    return "Less than one chance in a billion is left unresolved.";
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
  const money = formatMoney(plan.money);
  const start =
    plan.bet >= plan.goal
      ? `Start with ${money} and bet all that you have on ${snail}, race after race.`
      : `Start with ${money} and bet ${formatMoney(plan.bet)} on ${snail}, race after race.`;
  const goal = formatMoney(plan.goal);
  const chance = percent(reachGoal);
  const races = averageOf(meanRaces, "race");
  if (unresolved < TOO_SMALL_TO_SHOW)
    return [
      start,
      `The chance of reaching ${goal} before going broke is ${chance}.`,
      `It takes ${races} on average to get one way or the other.`,
    ];
  return [
    start,
    `The chance of reaching ${goal} before going broke is at least ${chance}.`,
    `It takes at least ${races} on average to get one way or the other.`,
    unresolvedText(unresolved),
  ];
}

export function diceText({ fraction, chancePerRoll, meanTurns, medianTurns }: DiceOdds): string[] {
  return [
    `Each roll has a chance of ${fraction} (${percent(chancePerRoll)}) of matching.`,
    `The mean is ${counted(meanTurns, "roll")}, but half of all games are over within ${medianTurns}: the median.`,
    "A few very unlucky games pull the mean up, and no game can be shorter than 1.",
  ];
}

export const CALLED_OFF = `A race was called off after ${grouped(MOST_TURNS)} ticks. Such races are counted as unfinished.`;
