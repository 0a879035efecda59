import { stream } from "../../chance/seeds.ts";
import { ALL_ROLLS } from "../../chance/two-dice.ts";
import { WeightedTable } from "../../chance/weights.ts";
import { itemAt } from "../../lists.ts";
import type { Result } from "../result.ts";
import { rollsGiving } from "./dice.ts";
import type { SnailRules } from "./rules.ts";

/** A whole race, decided before anyone sees it. Snails are places in the table, from 0. */
export interface SnailRace extends Result {
  /** One for each turn. */
  moves: { snail: number; roll?: number[] }[];
}

/** Races are numbered from 1, and each has its own stream: no bet can change a winner. */
export type SnailRacer = (seed: string, raceNumber: number) => SnailRace;

/** Each turn one snail is drawn and moves one step. The first to its finish wins. */
export function snailRacer(rules: SnailRules): SnailRacer {
  const table = new WeightedTable(rules.racers);
  const { dice } = rules;
  const ownRolls = rules.racers.map(({ rolls }) => dice && rolls && rollsGiving(dice, rolls));
  return (seed, raceNumber) => {
    // The faces to show come from a separate stream, so showing dice never changes the winner.
    const faces = ownRolls[0] && stream(seed, `faces ${raceNumber}`);
    const random = stream(seed, `snails ${raceNumber}`);
    const stepsLeft = rules.racers.map((snail) => snail.steps);
    const moves: SnailRace["moves"] = [];
    for (;;) {
      const ticket = random.below(table.total);
      const snail = table.rowOf(ticket);
      // `ALL_ROLLS` is sorted by total, so the roll at index `ticket` moves this very snail.
      moves.push({
        snail,
        roll: faces ? faces.choose(ownRolls[snail] ?? []) : dice && ALL_ROLLS[ticket],
      });
      stepsLeft[snail] = (stepsLeft[snail] ?? 0) - 1;
      if (stepsLeft[snail] === 0) return { winners: [snail], turns: moves.length, moves };
    }
  };
}

/** How many steps each snail has taken after the first `turn` turns. */
export function stepsTaken(rules: SnailRules, race: SnailRace, turn: number): number[] {
  const steps = rules.racers.map(() => 0);
  for (const { snail } of race.moves.slice(0, turn)) steps[snail] = itemAt(steps, snail) + 1;
  return steps;
}
