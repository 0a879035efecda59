// The labs' explanations.

import type { RaceRules } from "../games/race/rules.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { counted, withCommas } from "../input/plain-text.ts";
import { isSurprising } from "../lab/comparison.ts";
import type { Odds } from "../lab/report.ts";
import type { Simulation } from "../lab/simulation.ts";
import { isSettled } from "../odds/distribution.ts";
import type { Curve } from "../odds/win-curve.ts";
import { NOUNS } from "./figures.ts";

export function verdictText(run: Simulation, odds: Odds): string {
  const noun = NOUNS[run.game].game;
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
    return `With ${course}, nobody has a better chance than ${nameOf(first.favourite)} at any length tried, from ${first.length} to ${withCommas(last.length)} squares.`;
  }
  const changes = turns.map(
    ({ length, favourite }) => `From ${withCommas(length)} squares it is ${nameOf(favourite)}.`,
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
