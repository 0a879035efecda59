// The labs' explanations.

import type { RaceRules } from "../games/race/rules.ts";
import type { Rules } from "../games/rules.ts";
import { labelsOf } from "../games/snails/labels.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { counted } from "../input/plain-text.ts";
import { isSurprising, pearsonOf } from "../lab/comparison.ts";
import { outcomeOf } from "../lab/counts.ts";
import { isOneRoll } from "../lab/die-rolls.ts";
import type { Trial } from "../lab/records.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { fixed, grouped, listed } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";
import { isSettled } from "../odds/distribution.ts";
import type { Curve } from "../odds/win-curve.ts";
import { NOUNS, percent } from "./figures.ts";
import { meanText } from "./odds-report.ts";

export const RELATIVE_FREQUENCY =
  "Relative frequency, or experimental probability, is count ÷ trials.";

/** What one trial is called. */
export function trialNoun(rules: Rules): string {
  return isOneRoll(rules) ? "roll" : NOUNS[rules.game].game;
}

/** Each racer as a sentence calls it, where a bare numeral would be taken for a count. */
export function titlesOf(rules: Rules): string[] {
  const labels = labelsOf(rules);
  if (isOneRoll(rules)) return labels.map((face) => `a ${face}`);
  return labels.map((label) =>
    rules.game === "snails" && /^\d+$/.test(label) ? `Snail ${label}` : label,
  );
}

/** How one trial ended. */
export function trialText(rules: Rules, result: Trial): string {
  const number = grouped(result.trial);
  if (rules.game === "dice") return `Game ${number} took ${counted(result.turns, "roll")}.`;
  const titles = titlesOf(rules);
  const winners = listed(result.winners.map((place) => itemAt(titles, place)));
  if (isOneRoll(rules)) return `Roll ${number} was ${winners}.`;
  return {
    win: `${winners} won race ${number}.`,
    tie: `${winners} tied in race ${number}.`,
    unfinished: `Race ${number} was called off.`,
  }[outcomeOf(result)];
}

/** How a run stands, by its most frequent outcome. */
export function runText({ game, rules, trials, racers, meanTurns }: Simulation): string {
  const sample = counted(trials, trialNoun(rules));
  if (racers.length === 0) return `That makes ${sample}. ${meanText(game, meanTurns)}`;
  const most = Math.max(...racers.map(({ wins }) => wins));
  const leader = titlesOf(rules)[racers.findIndex(({ wins }) => wins === most)];
  const frequency = percent(most / trials, 1);
  return isOneRoll(rules)
    ? `In ${sample}, ${leader} came up ${counted(most, "time")}, or ${frequency}.`
    : `Of ${sample}, ${leader} won ${grouped(most)}, or ${frequency}.`;
}

/** The textbooks' condition for looking chi-square up in a table. */
const LEAST_EXPECTED = 5;

export function pearsonText(rows: { count: number; expected: number }[]): string {
  const { chiSquare, degreesOfFreedom } = pearsonOf(rows);
  if (chiSquare === null || !degreesOfFreedom) return "Chi-square does not apply to these counts.";
  const figures = `Chi-square is ${fixed(chiSquare, 2)}, with ${counted(degreesOfFreedom, "degree")} of freedom.`;
  // 30 times a sixth must count as 5, however it is rounded.
  const small = rows.filter(({ expected }) => expected > 0 && expected < LEAST_EXPECTED - 1e-9);
  return small.length > 0
    ? `${figures} The counts are too small for the textbook's table, with ${counted(small.length, "expected count")} below ${LEAST_EXPECTED}.`
    : figures;
}

export function verdictText(run: Simulation, odds: Odds): string {
  const noun = trialNoun(run.rules);
  if (run.trials === 0) return `Run some ${noun}s to see how close they come.`;
  if (!isSettled(odds)) return "Too much is unresolved to judge your sample by.";
  const sample = counted(run.trials, noun);
  return isSurprising(run, odds)
    ? `Your sample of ${sample} is further from the true odds than chance usually takes it, as happens now and then.`
    : `Your sample of ${sample} is as close to the true odds as chance would lead us to expect.`;
}

export function curveText({ racers, laps }: RaceRules, { points, turns }: Curve): string {
  const first = points[0];
  const last = points.at(-1);
  if (!first || !last) return "These rules are too heavy to calculate for other lengths.";
  const nameOf = (place: number): string => racers[place]?.name ?? "";
  const course = counted(laps, "lap");
  if (turns.length === 0) {
    return `With ${course}, nobody has a better chance than ${nameOf(first.favourite)} at any length tried, from ${first.length} to ${grouped(last.length)} squares.`;
  }
  const changes = turns.map(
    ({ length, favourite }) => `From ${grouped(length)} squares it is ${nameOf(favourite)}.`,
  );
  return `With ${course}, ${nameOf(first.favourite)} is the favourite on a short course. ${changes.join(" ")}`;
}

export function snailLesson({ racers }: SnailRules): string {
  if (racers.every(({ steps }) => steps === 1)) {
    return "With one step to go, the first snail to move wins, so the two chances are the same. Make the track longer, and see them part.";
  }
  if (
    racers.every(({ weight, steps }) => weight === racers[0]?.weight && steps === racers[0].steps)
  ) {
    return "Every snail is as likely to move as any other, and has as far to go, so none has an edge. Change their chances, and see how much that matters.";
  }
  return "A race is several turns, and an edge counts on every one of them. So a snail that moves a little more often, or needs fewer steps, wins a lot more often.";
}
