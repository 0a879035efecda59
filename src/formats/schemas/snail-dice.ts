// Reading and checking the dice that move snails, and the results that each snail has.

import { lowestTerms } from "../../chance/weights.ts";
import {
  DICE_KINDS,
  type DiceKind,
  ownerOf,
  resultsOf,
  rollsGiving,
} from "../../games/snails/dice.ts";
import { type SnailRules, TWO_DICE_WEIGHTS } from "../../games/snails/rules.ts";
import { type Range, wholeWithin } from "../../input/numbers.ts";
import { accept, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { plainNumber } from "../grid/cells.ts";
import { quotedHeader } from "../grid/headings.ts";
import { isJust, unaccented, wordsFor } from "../grid/words.ts";
import { rangeFaults } from "../limits.ts";

export const DICE_NAMES = ["sum", "difference", "product", "higher", "one"] as const;
const RESULT: Range = { what: msg("A result of the dice"), least: 0, most: 36 };

export function parseDice(text: string): Parsed<DiceKind> {
  const kind = DICE_NAMES.find((name) => isJust(text, name));
  const count = wholeWithin(text, { least: 1, most: 2 });
  if (kind) return accept(kind === "sum" ? 2 : kind);
  if (count) return accept(count === 2 ? 2 : "one");
  return refuse("bad-dice", "The dice must be 2, {choices}, not {given}.", {
    choices: listed(DICE_NAMES.map(shownName), "or"),
    given: quote(text),
  });
}

const FROM = new RegExp(`^${wordsFor("from")} `);
const RANGE = new RegExp(` ?(\\b${wordsFor("upTo")}\\b|-|\\.\\.+) ?`, "g");
const SEPARATOR = new RegExp(`(?:[ ,;&]|\\b${wordsFor("andOr")}\\b)+`);

/** "7", "2 3 4", "2, 3 or 4", "2 to 4" or "none". */
export function parseRolls(text: string): Parsed<number[]> {
  const plain = unaccented(plainNumber(text)).replace(FROM, "").replace(RANGE, "-");
  if (plain === "-" || isJust(plain, "none")) return accept([]);
  const results = new Set<number>();
  for (const part of plain.split(SEPARATOR)) {
    const [, from = "", to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (from === "" || Number(from) > Number(to) || Number(to) > RESULT.most)
      // Translators: take the examples' words from src/formats/grid/words.ts, so that they can be read.
      return refuse(
        "bad-rolls",
        'Give the results, from 0 to 36, that move this snail: "7", "2 3 4", "2 to 4" or "none".',
      );
    for (let result = Number(from); result <= Number(to); result++) results.add(result);
  }
  return accept([...results].sort((a, b) => a - b));
}

export function hasRolls({ racers }: SnailRules): boolean {
  return racers.some(({ rolls }) => rolls !== undefined);
}

/** By each snail's place. A range may span gaps, as the products "1 to 12" span 7 and 11. */
export function impossibleRolls({ dice = 2, racers }: SnailRules): [number, Reason][] {
  const possible = resultsOf(dice);
  const isInGap = (roll: number): boolean =>
    roll > Math.min(...possible) && roll < Math.max(...possible);
  return racers.flatMap(({ rolls = [] }, place): [number, Reason][] => {
    const wrong = rolls.find(
      (roll) => !possible.includes(roll) && !(isInGap(roll) && rolls.includes(roll - 1)),
    );
    return wrong === undefined
      ? []
      : [
          [
            place,
            // Translators: take the examples' words from src/formats/grid/words.ts, so that they can be read.
            reason(
              "impossible-roll",
              'These dice cannot give {roll}. Change it or the dice, or write "none" for a snail that never moves.',
              { roll: wrong },
            ),
          ],
        ];
  });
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
