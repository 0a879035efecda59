// With one die and one step to go, a race is a single roll. So the lab simulates rolls as races.

import type { Rules } from "../games/rules.ts";
import { resultsBySnail } from "../games/snails/dice.ts";
import { ONE_DIE } from "../games/snails/presets.ts";
import { type SnailRules, withSteps } from "../games/snails/rules.ts";

export const ONE_ROLL: SnailRules = withSteps(ONE_DIE, 1);

export function isOneRoll(rules: Rules): boolean {
  return (
    rules.game === "snails" &&
    rules.dice === "one" &&
    rules.racers.every(({ steps }) => steps === 1) &&
    resultsBySnail(rules).join(" ") === resultsBySnail(ONE_ROLL).join(" ")
  );
}
