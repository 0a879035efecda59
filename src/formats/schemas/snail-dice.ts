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
import { parseWhole, type Range } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { listed } from "../../language/numbers.ts";
import { plainNumber } from "../grid/cells.ts";
import { rangeFaults } from "../limits.ts";

export const DICE_NAMES = ["sum", "difference", "product", "higher", "one"] as const;
const RESULT: Range = { what: "A result of the dice", least: 0, most: 36 };

export function parseDice(text: string): Parsed<DiceKind> {
  const word = text.trim().toLowerCase();
  const kind = DICE_NAMES.find((name) => name === word);
  const count = parseWhole(word, { what: "", least: 1, most: 2 });
  if (kind) return accept(kind === "sum" ? 2 : kind);
  if (count.ok) return accept(count.value === 2 ? 2 : "one");
  return refuse(`The dice must be 2, ${listed(DICE_NAMES, "or")}, not ${quote(text)}.`);
}

/** "7", "2 3 4", "2, 3 or 4", "2 to 4" or "none". */
export function parseRolls(text: string): Parsed<number[]> {
  const plain = plainNumber(text).replace(/ ?(\bto\b|-|\.\.+) ?/g, "-");
  if (/^(none|-)$/.test(plain)) return accept([]);
  const results = new Set<number>();
  for (const part of plain.split(/(?:[ ,;&]|\b(?:or|and)\b)+/)) {
    const [, from = "", to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (from === "" || Number(from) > Number(to) || Number(to) > RESULT.most)
      return refuse(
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
export function impossibleRolls({ dice = 2, racers }: SnailRules): [number, string][] {
  const possible = resultsOf(dice);
  const isInGap = (roll: number): boolean =>
    roll > Math.min(...possible) && roll < Math.max(...possible);
  return racers.flatMap(({ rolls = [] }, place): [number, string][] => {
    const wrong = rolls.find(
      (roll) => !possible.includes(roll) && !(isInGap(roll) && rolls.includes(roll - 1)),
    );
    return wrong === undefined
      ? []
      : [
          [
            place,
            `These dice cannot give ${wrong}. Change it or the dice, or write "none" for a snail that never moves.`,
          ],
        ];
  });
}

export function diceFaults(rules: SnailRules): string[] {
  const { dice, racers } = rules;
  if (dice === undefined) return hasRolls(rules) ? ["Snails with rolls need dice."] : [];
  if (!Object.hasOwn(DICE_KINDS, dice)) return [`There are no dice called ${quote(`${dice}`)}.`];
  if (!hasRolls(rules)) {
    if (dice !== 2)
      return [
        'These dice need a "rolls" column in place of the chances, with the results that move each snail.',
      ];
    const weights = lowestTerms(racers.map(({ weight }) => weight)).filter((weight) => weight > 0);
    return weights.join() === TWO_DICE_WEIGHTS.join()
      ? []
      : [
          `Two dice need the weights ${TWO_DICE_WEIGHTS.join(", ")}. Use those, or leave out the dice.`,
        ];
  }
  return racers.flatMap(({ name, weight, rolls }, place) => {
    if (!Array.isArray(rolls))
      return [`Other snails have rolls, so ${quote(name)} needs a list of them.`];
    const taken = rolls.find((result) => ownerOf(rules, result) !== place);
    if (taken !== undefined)
      return [
        `${quote(name)} has the result ${taken}, and so has an earlier snail. Give it to one.`,
      ];
    const count = rollsGiving(dice, rolls).length;
    return weight === count
      ? rolls.flatMap((result) => rangeFaults(result, RESULT))
      : [`The weight of ${quote(name)} must be ${count}, which is how many rolls move it.`];
  });
}
