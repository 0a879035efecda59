// What makes two links the same game, or the same lesson.

import { type Link, plainLink } from "../../formats/links/links.ts";
import type { Rules } from "../../games/rules.ts";

/** Equal for two links exactly when they are the same game, however fast it is shown. */
export function gameKey({ stall, lab, rules, seed, watch, money, guess }: Link): string {
  // Only where there is a purse to play with does its size, or its absence, make another game.
  const purse = rules?.game === "snails" && !lab ? { money, guess } : {};
  return plainLink({ stall, lab, rules, seed, watch, ...purse });
}

export function lessonKey(rules: Rules): string {
  return gameKey({ stall: rules.game, lab: true, rules });
}
