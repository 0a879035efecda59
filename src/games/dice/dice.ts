import type { Random } from "../../chance/random.ts";
import { stream } from "../../chance/seeds.ts";
import type { Roll } from "../../chance/two-dice.ts";
import type { Range } from "../../input/numbers.ts";
import { msg } from "../../language/messages.ts";

export interface DiceRules {
  game: "dice";
  targets: Roll;
  /** Whether the first die must show the first target. Otherwise either order matches. */
  ordered: boolean;
  /** Unlike the races, dice have no named rules and no racers. */
  name?: never;
  racers?: never;
}

export const TARGET: Range = { what: msg("A target"), least: 1, most: 6 };

/** Target Dice: roll two dice until they show the two targets, and count the rolls. */
export class Dice {
  readonly firstTarget: number;
  readonly secondTarget: number;
  readonly ordered: boolean;
  private readonly random: Random;

  constructor({ targets, ordered }: DiceRules, seed: string) {
    this.firstTarget = targets[0];
    this.secondTarget = targets[1];
    this.ordered = ordered;
    this.random = stream(seed, "dice");
  }

  roll(): Roll {
    return [this.random.below(6) + 1, this.random.below(6) + 1];
  }

  matches([first, second]: Roll): boolean {
    if (first === this.firstTarget && second === this.secondTarget) return true;
    return !this.ordered && first === this.secondTarget && second === this.firstTarget;
  }

  /** Every roll, up to and including the one that matches. */
  rollUntilMatch(): Roll[] {
    const rolls: Roll[] = [];
    for (;;) {
      const roll = this.roll();
      rolls.push(roll);
      if (this.matches(roll)) return rolls;
    }
  }
}
