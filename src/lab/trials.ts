// A trial is one game, played unseen with a seed of its own.
import { trialSeeds } from "../chance/seeds.ts";
import { Dice } from "../games/dice/dice.ts";
import type { Rules } from "../games/rules.ts";
import { snailRacer } from "../games/snails/race.ts";
import { quickRacer } from "./fast-race.ts";

export interface Trial {
  /** Counting from 1. */
  trial: number;
  /** Playing the game with this seed replays the trial. */
  seed: string;
  outcome: "win" | "tie" | "unfinished";
  /** Places in the table, from 0. Dice have none. */
  winners: number[];
  turns: number;
}

/** Gives any trial of a run by its number. No trial depends on another, or on who runs it. */
export function trialRunner(rules: Rules, runSeed: string): (trial: number) => Trial {
  const [seedOf, play] = [trialSeeds(runSeed), player(rules)];
  return (trial) => {
    const seed = seedOf(trial);
    const { winners, turns } = play(seed);
    const won = rules.game === "dice" || winners.length === 1;
    return {
      trial,
      seed,
      outcome: won ? "win" : winners.length > 1 ? "tie" : "unfinished",
      winners,
      turns,
    };
  };
}

function player(rules: Rules): (seed: string) => { winners: number[]; turns: number } {
  if (rules.game === "race") return quickRacer(rules);
  if (rules.game === "dice")
    return (seed) => ({ winners: [], turns: new Dice(rules, seed).rollUntilMatch().length });
  const racer = snailRacer(rules);
  return (seed) => {
    const { winner, turns } = racer(seed, 1);
    return { winners: [winner], turns: turns.length };
  };
}
