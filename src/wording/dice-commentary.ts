import type { Roll } from "../chance/two-dice.ts";
import { describe } from "../formats/rules.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import { counted } from "../input/plain-text.ts";

export function targetsText(rules: DiceRules): string {
  return `Rolling for ${describe(rules)}.`;
}

export function rollText([first, second]: Roll, number: number): string {
  return `Roll ${number}: ${first} and ${second}`;
}

export function matchText(rolls: number): string {
  return `A match! It took ${counted(rolls, "roll")}.`;
}
