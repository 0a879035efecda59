// What a run of trials found: what `simulate --json` prints and the library returns.

import { pairsOf, turnsIn } from "../chance/counts.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import type { Sample } from "./batch.ts";

import type { Trial } from "./records.ts";
import type { GameReport } from "./report.ts";

export interface Simulation extends GameReport {
  seed: string;
  trials: number;
  /** Over the games that finished, and null if none did. So are the next three. */
  meanTurns: number | null;
  shortest: NamedTrial | null;
  longest: NamedTrial | null;
  distribution: { turns: number; count: number }[];
  /** Dice have none. A share is of all trials, unfinished ones included. */
  racers: { name: string; wins: number; share: number; interval: [number, number] }[];
  ties: number;
  unfinished: number;
}

type NamedTrial = Pick<Trial, "trial" | "seed" | "turns">;

export function simulationOf(rules: Rules, seed: string, { counts, records }: Sample): Simulation {
  const { trials, unfinished, outcomes, lengths } = counts;
  const named = (trial?: Trial): NamedTrial | null =>
    trial ? { trial: trial.trial, seed: trial.seed, turns: trial.turns } : null;
  return {
    game: rules.game,
    rules,
    seed,
    trials,
    racers: namesOf(rules).map((name, place) => {
      const wins = outcomes[place] ?? 0;
      return { name, wins, share: wins / trials, interval: wilsonInterval(wins, trials) };
    }),
    ties: outcomes[counts.racers] ?? 0,
    unfinished,
    meanTurns: trials > unfinished ? turnsIn(lengths) / (trials - unfinished) : null,
    shortest: named(records.shortest),
    longest: named(records.longest),
    distribution: pairsOf(lengths).map(([turns, count]) => ({ turns, count })),
  };
}

/** 95% of a normal distribution lies within this many standard deviations of its middle. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a chance. Unlike the textbook one, it behaves near 0 and 1. */
export function wilsonInterval(wins: number, trials: number): [number, number] {
  const middle = (wins + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return [wins === 0 ? 0 : middle - reach, wins === trials ? 1 : middle + reach];
}
