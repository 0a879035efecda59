// Which course a program is held to, when its rules leave some of that out.

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";

export type Course = Pick<RaceRules, "length" | "laps">;

/** A length with no laps means one lap, except for the length of the mountains preset. */
export function withLikelyLaps(rules: RaceRules, unstated: readonly string[]): RaceRules {
  const isLengthAlone = unstated.includes("laps") && !unstated.includes("length");
  return isLengthAlone
    ? { ...rules, laps: rules.length === MOUNTAINS.length ? MOUNTAINS.laps : 1 }
    : rules;
}

/** A card has no output to tell the course from, so with none given it is for the usual exercise. */
export function courseForCard(rules: RaceRules, courseIsGiven: boolean): RaceRules {
  if (courseIsGiven) return rules;
  const name = rules.name === MOUNTAINS.name ? SPRINT.name : rules.name;
  return { ...onCourseOf(SPRINT, rules), name };
}

/** The same racers, over a preset's length and laps. */
export function onCourseOf({ length, laps }: Course, rules: RaceRules): RaceRules {
  return { ...rules, length, laps };
}
