// How fast games are shown. Nothing here can change a result.

import { msg } from "../language/messages.ts";
export const SPEEDS: number[] = [0.5, 1, 2, 4, 10, 30, 100];
export const ROLLS_A_SECOND = 5;

/** After a longer gap, such as a hidden tab or a sleeping laptop, the game does not catch up. */
const LONGEST_GAP_SECONDS = 0.25;

/** Six turns a second, or four with dice. A long race goes faster, to end within 15 seconds. */
export function snailTurnsASecond(turns: number, withDice: boolean): number {
  return Math.max(withDice ? 4 : 6, turns / 15);
}

/** Turns time that has passed into whole turns, keeping the fraction that is left. */
export class Pace {
  /** How far the next turn has come, from 0 to 1. */
  private fraction = 0;

  turnsDue(seconds: number, turnsASecond: number): number {
    const due = this.fraction + Math.min(seconds, LONGEST_GAP_SECONDS) * turnsASecond;
    if (!Number.isFinite(due)) return Number.POSITIVE_INFINITY;
    this.fraction = due % 1;
    return Math.floor(due);
  }
}

export const STOPPED = msg("Stopped. Press Start to carry on.");
