// What the three games of chance have in common.
import type { DiceRules } from "./dice/dice.ts";
import type { RaceRules } from "./race/rules.ts";
import type { SnailRules } from "./snails/rules.ts";

/** The rules that have racers, which a table can hold. */
export type TableRules = RaceRules | SnailRules;
export type Rules = TableRules | DiceRules;
export type GameName = Rules["game"];

/** The racers' names in the table's order. Dice have none. */
export function namesOf(rules: Rules): string[] {
  return rules.racers?.map((racer) => racer.name) ?? [];
}
