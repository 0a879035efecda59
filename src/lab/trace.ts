import { spotAt } from "../games/race/course.ts";
import { Race } from "../games/race/race.ts";
import type { RaceRules } from "../games/race/rules.ts";

/** The square of each racer, from tick 0 to the end. */
export function* squaresByTick(rules: RaceRules, seed: string): Generator<number[]> {
  const race = new Race(rules, seed);
  for (;;) {
    yield race.state.runners.map(({ distance }) => spotAt(rules, distance).square);
    if (race.state.over) return;
    race.tick();
  }
}
