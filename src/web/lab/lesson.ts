// How far each lab's lesson has got. It outlives the lab's view, so that Back finds it as it was.
import { type Signal, signal } from "@preact/signals";
import type { Rules } from "../../games/rules.ts";
import { hrefOf } from "../route.ts";

export interface Lesson {
  /** For a race: who wins most often, and in how many of 100. For dice: the mean number of rolls. */
  guess: Signal<{ who?: string; amount?: number }>;
  revealed: Signal<boolean>;
}

const lessons = new Map<Rules["game"], { key: string; lesson: Lesson }>();

function keyOf(rules: Rules): string {
  return hrefOf({ stall: rules.game, rules });
}

/** Arriving at other rules starts a new lesson, so that its answer is not given away. */
export function lessonFor(rules: Rules): Lesson {
  const kept = lessons.get(rules.game);
  const lesson =
    kept?.key === keyOf(rules) ? kept.lesson : { guess: signal({}), revealed: signal(false) };
  carryOver(lesson, rules);
  return lesson;
}

/** Editing the rules is part of the same lesson. */
export function carryOver(lesson: Lesson, rules: Rules): void {
  lessons.set(rules.game, { key: keyOf(rules), lesson });
}
