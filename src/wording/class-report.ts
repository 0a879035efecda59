// What is said of a class's own results, and of a race made fair.

import type { Counted } from "../formats/tally/tally.ts";
import type { GameName } from "../games/rules.ts";
import { counted } from "../input/plain-text.ts";
import type { Comparison } from "../lab/comparison.ts";
import { CLASSES } from "../lab/surprise.ts";
import { grouped } from "../language/numbers.ts";
import { TOO_SMALL_TO_SHOW } from "../odds/distribution.ts";
import type { Handicap } from "../odds/handicap.ts";
import { NOUNS } from "./figures.ts";
import { pearsonText } from "./lab-report.ts";

export function trialsText(game: GameName, of: Counted, trials: number): string {
  return counted(trials, of === "rolls" ? "roll" : NOUNS[game].game);
}

export function comparisonText({
  game,
  of,
  trials,
  racers = [],
  pValue,
  surprising,
}: Comparison): string {
  const impossible = racers.find(({ count, chance }) => count > 0 && chance === 0);
  if (impossible)
    return `These results are surprising: by these rules, a count for ${impossible.name} is impossible.`;
  const sample = trialsText(game, of, trials);
  const classes = `${grouped(Math.max(0, Math.round(pValue * (CLASSES + 1)) - 1))} of ${grouped(CLASSES)}`;
  return surprising
    ? `These results are surprising: only ${classes} simulated classes, with ${sample} each, were as far from the true odds.`
    : `These results are not surprising: ${classes} simulated classes, with ${sample} each, were as far from the true odds.`;
}

/** Empty for Target Dice, which has no outcomes to count. */
export function chiSquareText({ racers = [], ties, degreesOfFreedom }: Comparison): string {
  return degreesOfFreedom === null ? "" : pearsonText([...racers, ...(ties ? [ties] : [])]);
}

export function distanceText(distance: number): string {
  return Number.isFinite(distance)
    ? `Our distance is ${Math.abs(distance).toFixed(2)}. It is the G statistic, a close relative of chi-square.`
    : "Our distance is off the scale, since the impossible happened.";
}

/** Snails that cannot move are no part of the gap. */
export function gapText(gap: number, racers: readonly { weight: number }[]): string {
  if (gap >= TOO_SMALL_TO_SHOW)
    return `The gap between the best chance and the worst is ${(100 * gap).toFixed(2)} points.`;
  return racers.every(({ weight }) => weight > 0)
    ? "The race is exactly even."
    : "The race is exactly even among the snails that can move.";
}

export function handicapText({ most, proved }: Handicap): string {
  const steps = counted(most, "step");
  return proved
    ? `These steps are the best there are, with at most ${steps}.`
    : `These steps are the best found, with at most ${steps}.`;
}
