// Sentences about odds, for the terminal and the page alike.

import { MOST_TURNS } from "../games/result.ts";
import { type GameName, namesOf, type Rules } from "../games/rules.ts";
import { dollars } from "../input/money.ts";
import { GAMES } from "../lab/games.ts";
import { type Lengths, quantile } from "../lab/histogram.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { msg, t } from "../language/messages.ts";
import { listed, rounded } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { itemAt } from "../lists.ts";
import type { Plan } from "../odds/bankroll.ts";
import type { DiceOdds } from "../odds/dice.ts";
import { favouritesOf, isSettled, TOO_SMALL_TO_SHOW } from "../odds/distribution.ts";
import type { Prospects } from "../odds/markov-chain.ts";
import { percent, twoDigits } from "./figures.ts";

/** One way for a race to end. A figure is missing if it was not simulated, or not calculated. */
export interface Ending {
  label: string;
  count?: number;
  chance?: number;
}

/** Each racer's win, then the tie, then the races that were called off if there were any. */
export function endings(rules: Rules, run?: Simulation, odds?: Odds): Ending[] {
  const rows = namesOf(rules).map(
    (name, place): Ending => ({
      label: shownName(name),
      count: run?.racers[place]?.wins,
      chance: odds?.racers?.[place]?.win,
    }),
  );
  if (GAMES[rules.game].canTie)
    rows.push({ label: t("A tie"), count: run?.ties, chance: odds?.tie });
  if (run?.unfinished) rows.push({ label: t("Unfinished"), count: run.unfinished });
  return rows;
}

export function favouriteText(odds: Odds): string {
  if (!isSettled(odds)) return t("Some of these races are too long to follow to their end.");
  const { racers = [] } = odds;
  const wins = racers.map(({ win }) => win);
  const chance = percent(Math.max(...wins), 1);
  const names = favouritesOf(wins).map((place) => shownName(itemAt(racers, place).name));
  if (names.length === 1)
    return t("{name} is the favourite, and wins {chance} of races.", {
      name: itemAt(names, 0),
      chance,
    });
  if (names.length === racers.length)
    return t("All have the same chance: {chance} each.", { chance });
  return t("{names} have the same chance: {chance} each.", { names: listed(names), chance });
}

export function meanText(game: GameName, meanTurns: number | null): string {
  if (meanTurns === null)
    return t("{game, select, dice {No game finished.} other {No race finished.}}", { game });
  return t(
    "{game, select, dice {A game takes {mean, plural, one {# roll} other {# rolls}}} race {A race takes {mean, plural, one {# tick} other {# ticks}}} other {A race takes {mean, plural, one {# turn} other {# turns}}}} on average.",
    { game, mean: rounded(meanTurns, 1) },
  );
}

/** By when half, nine in ten and 99 in 100 of all games are over. Nothing, unless all three are known. */
export function percentileText(game: GameName, lengths: Lengths): string[] {
  const [half, most, nearlyAll] = [0.5, 0.9, 0.99].map((share) => quantile(lengths, share));
  if (!half || !most || !nearlyAll) return [];
  return [
    t(
      "50% of {game, select, dice {games are over within {half, plural, one {# roll} other {# rolls}}} race {races are over within {half, plural, one {# tick} other {# ticks}}} other {races are over within {half, plural, one {# turn} other {# turns}}}}, 90% within {most, number} and 99% within {nearlyAll, number}.",
      { game, half, most, nearlyAll },
    ),
  ];
}

export function unresolvedText(unresolved: number): string {
  if (unresolved < TOO_SMALL_TO_SHOW)
    return t("Less than one chance in a billion is left unresolved.");
  return t(
    "Unresolved: {share} ({decimal}) of the chance, in games too long to follow. The figures cover only the rest.",
    { share: percent(unresolved), decimal: twoDigits(unresolved) },
  );
}

/** Of a bet of one dollar. */
export function fairnessText(expectedGain: number): string {
  if (expectedGain === 0) return t("fair: gains nothing, loses nothing");
  const cents = rounded(Math.abs(expectedGain) * 100, 1);
  return expectedGain > 0
    ? t("favours you: gains {cents, plural, =0 {under 0.1 cent} one {# cent} other {# cents}}", {
        cents,
      })
    : t("unfair to you: loses {cents, plural, =0 {under 0.1 cent} one {# cent} other {# cents}}", {
        cents,
      });
}

export function bankrollText(
  plan: Plan,
  name: string,
  { reachGoal, meanRaces, unresolved }: Prospects,
): string[] {
  const money = dollars(plan.money);
  const snail = shownName(name);
  const isExact = unresolved < TOO_SMALL_TO_SHOW;
  const exact = String(isExact);
  return [
    plan.bet >= plan.goal
      ? t("Start with {money} and bet all that you have on {snail}, race after race.", {
          money,
          snail,
        })
      : t("Start with {money} and bet {bet} on {snail}, race after race.", {
          money,
          bet: dollars(plan.bet),
          snail,
        }),
    t(
      "The chance of reaching {goal} before going broke is {exact, select, true {} other {at least }}{chance}.",
      { goal: dollars(plan.goal), exact, chance: percent(reachGoal) },
    ),
    t(
      "It takes {exact, select, true {} other {at least }}{races, plural, one {# race} other {# races}} on average to get one way or the other.",
      { exact, races: rounded(meanRaces, 1) },
    ),
    ...(isExact ? [] : [unresolvedText(unresolved)]),
  ];
}

export function diceText({ fraction, chancePerRoll, meanTurns, medianTurns }: DiceOdds): string[] {
  return [
    t("Each roll has a chance of {fraction} ({chance}) of matching.", {
      fraction,
      chance: percent(chancePerRoll),
    }),
    t(
      "The mean is {mean, plural, one {# roll} other {# rolls}}, but half of all games are over within {median}: the median.",
      { mean: meanTurns, median: medianTurns },
    ),
    t("A few very unlucky games pull the mean up, and no game can be shorter than 1."),
  ];
}

export const CALLED_OFF = msg(
  "A race was called off after {ticks, number} ticks. Such races are counted as unfinished.",
  { ticks: MOST_TURNS },
);
