// Each game of chance as one object. Shared code calls the object, and never asks which game it has.

import type { Roll } from "../chance/two-dice.ts";
import { DICE_SCHEMA } from "../formats/rules/schemas/dice.ts";
import { RACE_SCHEMA } from "../formats/rules/schemas/race.ts";
import type { Schema } from "../formats/rules/schemas/schema.ts";
import { SNAIL_SCHEMA } from "../formats/rules/schemas/snails.ts";
import { Dice, type DiceRules } from "../games/dice/dice.ts";
import { Race } from "../games/race/race.ts";
import type { RaceRules } from "../games/race/rules.ts";
import type { Result } from "../games/result.ts";
import { type GameName, namesOf, type Rules, type TableRules } from "../games/rules.ts";
import { snailRacer } from "../games/snails/race.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { itemAt } from "../lists.ts";
import { diceOdds } from "../odds/dice.ts";
import type { Chances } from "../odds/distribution.ts";
import { type LiveChances, raceChances } from "../odds/live.ts";
import { raceOdds } from "../odds/race.ts";
import { snailOdds } from "../odds/snails.ts";
import { fastRace } from "./fast-race.ts";
import type { GameReport, Odds } from "./report.ts";

/** `winners` is one name, several in a tie, or none if the race was called off. */
export type Played = { turns: number } & ({ winners: string[] } | { rolls: Roll[] });

interface Game<R extends Rules = Rules> extends Schema<R> {
  canTie?: boolean;
  /** Plays the game that the terminal and the page show for this seed. */
  play(rules: R, seed: string): Played;
  /** Prepares to play many games unseen, each with the result that `play` gives. */
  trials(rules: R): (seeds: string[]) => Result[];
  /** Refuses rules that are plainly beyond the budget. */
  odds(rules: R, budget: number): Parsed<Chances>;
}

const RACE: Game<RaceRules> = {
  ...RACE_SCHEMA,
  canTie: true,
  play: (rules, seed) => withNames(rules, new Race(rules, seed).finish()),
  trials: fastRace,
  odds: raceOdds,
};

/** A seed's game is its first race. */
const SNAIL_RACES: Game<SnailRules> = {
  ...SNAIL_SCHEMA,
  play: (rules, seed) => withNames(rules, snailRacer(rules)(seed, 1)),
  trials(rules) {
    const racer = snailRacer(rules);
    return (seeds) =>
      seeds.map((seed) => {
        const { winners, turns } = racer(seed, 1);
        return { winners, turns };
      });
  },
  odds: (rules, budget) => accept(snailOdds(rules, budget)),
};

const TARGET_DICE: Game<DiceRules> = {
  ...DICE_SCHEMA,
  play(rules, seed) {
    const rolls = new Dice(rules, seed).rollUntilMatch();
    return { turns: rolls.length, rolls };
  },
  trials: (rules) => (seeds) =>
    seeds.map((seed) => ({ winners: [], turns: new Dice(rules, seed).rollUntilMatch().length })),
  odds: (rules) => accept(diceOdds(rules)),
};

export const GAMES: Record<GameName, Game> = { snails: SNAIL_RACES, race: RACE, dice: TARGET_DICE };

function withNames(rules: TableRules, { winners, turns }: Result): Played {
  return { winners: winners.map((place) => itemAt(namesOf(rules), place)), turns };
}

export function playOnce(rules: Rules, seed: string): GameReport & Played & { seed: string } {
  return { game: rules.game, rules, seed, ...GAMES[rules.game].play(rules, seed) };
}

export function oddsOf(rules: Rules, budget: number): Parsed<Odds> {
  const chances = GAMES[rules.game].odds(rules, budget);
  return chances.ok ? accept({ game: rules.game, rules, ...chances.value }) : chances;
}

/** The chances at each tick of the race that this seed plays. */
export function chancesThrough(
  rules: RaceRules,
  seed: string,
  budget: number,
): Parsed<LiveChances> {
  const race = new Race(rules, seed);
  const moments = [race.state.runners.map(() => 0)];
  while (!race.state.over) moments.push(race.tick().runners.map(({ distance }) => distance));
  return raceChances(rules, moments, budget);
}
