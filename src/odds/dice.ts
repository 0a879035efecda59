import { ALL_ROLLS } from "../chance/two-dice.ts";
import { Dice, type DiceRules } from "../games/dice/dice.ts";
import { SMALL_ENOUGH, type TurnChance } from "./distribution.ts";

export interface DiceOdds {
  chancePerRoll: number;
  fraction: string;
  meanTurns: number;
  /** The fewest rolls that give at least an even chance. */
  medianTurns: number;
  /** There is no longest game, so the distribution stops where this little is left. */
  unresolved: number;
  distribution: TurnChance[];
}

/** The chance of a match within so many rolls: one, less the chance that they all miss. */
export function chanceWithin(rolls: number, chancePerRoll: number): number {
  return 1 - (1 - chancePerRoll) ** rolls;
}

export function diceOdds(rules: DiceRules): DiceOdds {
  const dice = new Dice(rules, "never rolled");
  const matching = ALL_ROLLS.filter((roll) => dice.matches(roll)).length;
  const chancePerRoll = matching / ALL_ROLLS.length;
  const meanTurns = ALL_ROLLS.length / matching;
  const distribution: TurnChance[] = [];
  let unresolved = 1;
  for (let turns = 1; unresolved > SMALL_ENOUGH; turns++) {
    distribution.push({ turns, chance: unresolved * chancePerRoll });
    unresolved *= 1 - chancePerRoll;
  }
  let medianTurns = 1;
  while (chanceWithin(medianTurns, chancePerRoll) < 0.5) medianTurns++;
  // One roll or two can match, and both divide 36, so this fraction is in lowest terms.
  return {
    chancePerRoll,
    fraction: `1/${meanTurns}`,
    meanTurns,
    medianTurns,
    unresolved,
    distribution,
  };
}
