// The labs' explanations.

import type { RaceRules } from "../games/race/rules.ts";
import type { Rules } from "../games/rules.ts";
import { labelsOf } from "../games/snails/labels.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { isSurprising, pearsonOf } from "../lab/comparison.ts";
import { isOneRoll } from "../lab/die-rolls.ts";
import type { Trial } from "../lab/records.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { outcomeOf } from "../lab/totals.ts";
import { msg, t } from "../language/messages.ts";
import { fixed, listed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { itemAt } from "../lists.ts";
import { isSettled } from "../odds/distribution.ts";
import type { Curve } from "../odds/win-curve.ts";
import { percent } from "./figures.ts";
import { meanText } from "./odds-report.ts";

export const RELATIVE_FREQUENCY = msg(
  "Relative frequency, or experimental probability, is count ÷ trials.",
);

/** What one trial is. A message selects its words by this, and never shows it. */
export type TrialNoun = "race" | "game" | "roll";

export function trialNoun(rules: Rules): TrialNoun {
  if (isOneRoll(rules)) return "roll";
  return rules.game === "dice" ? "game" : "race";
}

/** Each racer as a sentence calls it, where a bare numeral would be taken for a count. */
export function titlesOf(rules: Rules): string[] {
  const labels = labelsOf(rules);
  // Translators: what a die shows, as in "a 6".
  if (isOneRoll(rules)) return labels.map((face) => t("a {face}", { face }));
  return labels.map((snail) =>
    rules.game === "snails" && /^\d+$/.test(snail) ? t("Snail {snail}", { snail }) : snail,
  );
}

/** How one trial ended. */
export function trialText(rules: Rules, result: Trial): string {
  const { trial, turns } = result;
  if (rules.game === "dice")
    return t("Game {trial, number} took {turns, plural, one {# roll} other {# rolls}}.", {
      trial,
      turns,
    });
  if (isOneRoll(rules)) {
    const face = itemAt(labelsOf(rules), itemAt(result.winners, 0));
    return t("Roll {trial, number} was a {face}.", { trial, face });
  }
  const outcome = outcomeOf(result);
  if (outcome === "unfinished") return t("Race {trial, number} was called off.", { trial });
  const titles = titlesOf(rules);
  const names = listed(result.winners.map((place) => itemAt(titles, place)));
  return outcome === "win"
    ? t("{name} won race {trial, number}.", { name: names, trial })
    : t("{names} tied in race {trial, number}.", { names, trial });
}

/** How a run stands, by its most frequent outcome. */
export function runText({ game, rules, trials, racers, meanTurns }: Simulation): string {
  if (racers.length === 0)
    return `${t("That makes {trials, plural, one {# game} other {# games}}.", { trials })} ${meanText(game, meanTurns)}`;
  const most = Math.max(...racers.map(({ wins }) => wins));
  const leader = racers.findIndex(({ wins }) => wins === most);
  const share = percent(most / trials, 1);
  return isOneRoll(rules)
    ? t(
        "In {trials, plural, one {# roll} other {# rolls}}, a {face} came up {most, plural, one {# time} other {# times}}, or {share}.",
        { trials, face: itemAt(labelsOf(rules), leader), most, share },
      )
    : t(
        "Of {trials, plural, one {# race} other {# races}}, {name} won {most, number}, or {share}.",
        { trials, name: itemAt(titlesOf(rules), leader), most, share },
      );
}

/** The textbooks' condition for looking chi-square up in a table. */
const LEAST_EXPECTED = 5;

export function pearsonText(rows: { count: number; expected: number }[]): string {
  const { chiSquare, degreesOfFreedom } = pearsonOf(rows);
  if (chiSquare === null || !degreesOfFreedom)
    return t("Chi-square does not apply to these counts.");
  const figures = t(
    "Chi-square is {value}, with {degrees, plural, one {# degree} other {# degrees}} of freedom.",
    { value: fixed(chiSquare, 2), degrees: degreesOfFreedom },
  );
  // 30 times a sixth must count as 5, however it is rounded.
  const small = rows.filter(({ expected }) => expected > 0 && expected < LEAST_EXPECTED - 1e-9);
  if (small.length === 0) return figures;
  const warning = t(
    "The counts are too small for the textbook's table, with {small, plural, one {# expected count} other {# expected counts}} below {least}.",
    { small: small.length, least: LEAST_EXPECTED },
  );
  return `${figures} ${warning}`;
}

export function verdictText(run: Simulation, odds: Odds): string {
  const trial = trialNoun(run.rules);
  if (run.trials === 0)
    return t(
      "Run some {trial, select, roll {rolls} game {games} other {races}} to see how close they come.",
      { trial },
    );
  if (!isSettled(odds)) return t("Too much is unresolved to judge your sample by.");
  return t(
    "Your sample of {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} is {surprising, select, true {further from the true odds than chance usually takes it, as happens now and then} other {as close to the true odds as chance would lead us to expect}}.",
    { trial, trials: run.trials, surprising: String(isSurprising(run, odds)) },
  );
}

export function curveText({ racers, laps }: RaceRules, { points, turns }: Curve): string {
  const first = points[0];
  const last = points.at(-1);
  if (!first || !last) return t("These rules are too heavy to calculate for other lengths.");
  const nameOf = (place: number): string => shownName(racers[place]?.name ?? "");
  const name = nameOf(first.favourite);
  if (turns.length === 0) {
    return t(
      "With {laps, plural, one {# lap} other {# laps}}, nobody has a better chance than {name} at any length tried, from {from, number} to {to, number} squares.",
      { laps, name, from: first.length, to: last.length },
    );
  }
  const changes = turns.map(({ length, favourite }) =>
    // Translators: on a course of this length or more, this racer is the favourite.
    t("From {length, number} squares it is {name}.", { length, name: nameOf(favourite) }),
  );
  return [
    t(
      "With {laps, plural, one {# lap} other {# laps}}, {name} is the favourite on a short course.",
      { laps, name },
    ),
    ...changes,
  ].join(" ");
}

export function snailLesson({ racers }: SnailRules): string {
  if (racers.every(({ steps }) => steps === 1)) {
    return t(
      "With one step to go, the first snail to move wins, so the two chances are the same. Make the track longer, and see them part.",
    );
  }
  if (
    racers.every(({ weight, steps }) => weight === racers[0]?.weight && steps === racers[0].steps)
  ) {
    return t(
      "Every snail is as likely to move as any other, and has as far to go, so none has an edge. Change their chances, and see how much that matters.",
    );
  }
  return t(
    "A race is several turns, and an edge counts on every one of them. So a snail that moves a little more often, or needs fewer steps, wins a lot more often.",
  );
}
