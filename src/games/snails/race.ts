import { stream } from "../../chance/seeds.ts";
import { ALL_ROLLS, type Roll } from "../../chance/two-dice.ts";
import { WeightedTable } from "../../chance/weights.ts";
import type { SnailRules } from "./rules.ts";

/** A whole race, decided before anyone sees it. Snails are places in the table, from 0. */
export interface SnailRace {
  turns: { snail: number; roll?: Roll }[];
  winner: number;
}

/** Races are numbered from 1, and each has its own stream: no bet can change a winner. */
export type SnailRacer = (seed: string, raceNumber: number) => SnailRace;

/** Each turn one snail is drawn and moves one step. The first to its finish wins. */
export function snailRacer(rules: SnailRules): SnailRacer {
  const table = new WeightedTable(rules.racers);
  return (seed, raceNumber) => {
    const random = stream(seed, `snails ${raceNumber}`);
    const stepsLeft = rules.racers.map((snail) => snail.steps);
    const turns: SnailRace["turns"] = [];
    for (;;) {
      const ticket = random.below(table.total);
      const snail = table.rowOf(ticket);
      // The rolls are in order of their totals, so a ticket's roll is one that moves its snail.
      turns.push({ snail, roll: rules.dice && ALL_ROLLS[ticket] });
      if (--(stepsLeft[snail] as number) === 0) return { turns, winner: snail };
    }
  };
}

/** How many steps each snail has taken after the first `turn` turns. */
export function stepsTaken(rules: SnailRules, race: SnailRace, turn: number): number[] {
  const steps = rules.racers.map(() => 0);
  for (const { snail } of race.turns.slice(0, turn)) (steps[snail] as number)++;
  return steps;
}
