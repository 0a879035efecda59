// The setting for the dice that move snails, and whether the snails' results fit it.

import { lowestTerms } from "../../../chance/weights.ts";
import { DICE_KINDS, ownerOf, rollsGiving } from "../../../games/snails/dice.ts";
import type { DiceKind } from "../../../games/snails/rules.ts";
import { type SnailRules, TWO_DICE_WEIGHTS } from "../../../games/snails/rules.ts";
import { type Range, wholeWithin } from "../../../input/numbers.ts";
import { accept, type Parsed, type Reason, reason, refuse } from "../../../input/parsed.ts";
import { quote } from "../../../input/plain-text.ts";
import { msg } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { quotedHeader } from "../../sheets/headings.ts";
import { rangeFaults } from "../limits.ts";
import { means } from "./value-words.ts";

export const DICE_NAMES = ["sum", "difference", "product", "higher", "one"] as const;
export const RESULT: Range = { what: msg("A result of the dice"), least: 0, most: 36 };

export function parseDice(text: string): Parsed<DiceKind> {
  const kind = DICE_NAMES.find((name) => means(text, name));
  const count = wholeWithin(text, { least: 1, most: 2 });
  if (kind) return accept(kind === "sum" ? 2 : kind);
  if (count) return accept(count === 2 ? 2 : "one");
  return refuse("bad-dice", "The dice must be 2, {choices}, not {given}.", {
    choices: listed(DICE_NAMES.map(shownName), "or"),
    given: quote(text),
  });
}

export function hasRolls({ racers }: SnailRules): boolean {
  return racers.some(({ rolls }) => rolls !== undefined);
}

export function diceFaults(rules: SnailRules): Reason[] {
  const { dice, racers } = rules;
  if (dice === undefined)
    return hasRolls(rules) ? [reason("no-dice", "Snails with rolls need dice.")] : [];
  if (!Object.hasOwn(DICE_KINDS, dice))
    return [reason("bad-dice", "There are no dice called {given}.", { given: quote(`${dice}`) })];
  if (!hasRolls(rules)) {
    if (dice !== 2)
      return [
        reason(
          "no-rolls",
          "These dice need a {rolls} column in place of the chances, with the results that move each snail.",
          { rolls: quotedHeader("rolls") },
        ),
      ];
    const weights = lowestTerms(racers.map(({ weight }) => weight)).filter((weight) => weight > 0);
    return weights.join() === TWO_DICE_WEIGHTS.join()
      ? []
      : [
          reason(
            "not-two-dice",
            "Two dice need the weights {weights}. Use those, or leave out the dice.",
            { weights: TWO_DICE_WEIGHTS.join(", ") },
          ),
        ];
  }
  return racers.flatMap(({ name, weight, rolls }, place) => {
    const snail = quote(shownName(name));
    if (!Array.isArray(rolls))
      return [
        reason("no-rolls", "Other snails have rolls, so {snail} needs a list of them.", { snail }),
      ];
    const taken = rolls.find((result) => ownerOf(rules, result) !== place);
    if (taken !== undefined)
      return [
        reason(
          "roll-taken",
          "{snail} has the result {roll}, and so has an earlier snail. Give it to one.",
          { snail, roll: taken },
        ),
      ];
    const count = rollsGiving(dice, rolls).length;
    return weight === count
      ? rolls.flatMap((result) => rangeFaults(result, RESULT))
      : [
          reason(
            "weight-not-rolls",
            "The weight of {snail} must be {count}, which is how many rolls move it.",
            { snail, count },
          ),
        ];
  });
}
