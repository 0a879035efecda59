import type { Rules } from "../games/rules.ts";
import type { Chances } from "../odds/distribution.ts";

/** Everything that we print as JSON names its game, and the rules as they were resolved. */
export interface GameReport<R extends Rules = Rules> {
  game: R["game"];
  rules: R;
}

export type Odds = GameReport & Chances;
