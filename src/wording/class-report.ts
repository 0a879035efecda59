// What is said of a class's own results, and of a race made fair.

import type { Counted } from "../formats/results/tally.ts";
import type { GameName } from "../games/rules.ts";
import type { Comparison } from "../lab/comparison.ts";
import { CLASSES } from "../lab/surprise.ts";
import { t } from "../language/messages.ts";
import { fixed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { TOO_SMALL_TO_SHOW } from "../odds/distribution.ts";
import type { Handicap } from "../odds/handicap.ts";
import { pearsonText, type TrialNoun } from "./lab-report.ts";

/** What one result is, for a message to select its words by. */
export function trialOf(game: GameName, of: Counted): TrialNoun {
  if (of === "rolls") return "roll";
  return game === "dice" ? "game" : "race";
}

/** "12 races", to stand by itself. */
export function trialsText(game: GameName, of: Counted, trials: number): string {
  return t(
    "{trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}}",
    { trial: trialOf(game, of), trials },
  );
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
    return t("These results are surprising: by these rules, a count for {name} is impossible.", {
      name: shownName(impossible.name),
    });
  const far = Math.max(0, Math.round(pValue * (CLASSES + 1)) - 1);
  // Translators: the classes are school classes.
  return t(
    "These results are {surprising, select, true {surprising: only} other {not surprising:}} {far, number} of {classes, number} simulated classes, with {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} each, were as far from the true odds.",
    { surprising: String(surprising), far, classes: CLASSES, trial: trialOf(game, of), trials },
  );
}

/** Empty for Target Dice, which has no outcomes to count. */
export function chiSquareText({ racers = [], ties, degreesOfFreedom }: Comparison): string {
  return degreesOfFreedom === null ? "" : pearsonText([...racers, ...(ties ? [ties] : [])]);
}

export function distanceText(distance: number): string {
  return Number.isFinite(distance)
    ? t("Our distance is {distance}. It is the G statistic, a close relative of chi-square.", {
        distance: fixed(Math.abs(distance), 2),
      })
    : t("Our distance is off the scale, since the impossible happened.");
}

/** Snails that cannot move are no part of the gap. */
export function gapText(gap: number, racers: readonly { weight: number }[]): string {
  if (gap >= TOO_SMALL_TO_SHOW) {
    // Translators: these are percentage points.
    return t("The gap between the best chance and the worst is {gap} points.", {
      gap: fixed(100 * gap, 2),
    });
  }
  return racers.every(({ weight }) => weight > 0)
    ? t("The race is exactly even.")
    : t("The race is exactly even among the snails that can move.");
}

export function handicapText({ most, proved }: Handicap): string {
  return proved
    ? t(
        "These steps are the best there are, with at most {most, plural, one {# step} other {# steps}}.",
        { most },
      )
    : t(
        "These steps are the best found, with at most {most, plural, one {# step} other {# steps}}.",
        { most },
      );
}
