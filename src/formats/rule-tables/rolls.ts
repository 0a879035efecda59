// Reading the results of the dice that move each snail.

import { resultsOf } from "../../games/snails/dice.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { accept, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { RESULT } from "../rules/schemas/snail-dice.ts";
import { plainNumber } from "../sheets/cells.ts";
import { unaccented } from "../sheets/spelling.ts";
import { isJust, wordsFor } from "../sheets/words.ts";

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
      // Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
      return refuse(
        "bad-rolls",
        'Give the results, from 0 to 36, that move this snail: "7", "2 3 4", "2 to 4" or "none".',
      );
    for (let result = Number(from); result <= Number(to); result++) results.add(result);
  }
  return accept([...results].sort((a, b) => a - b));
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
            // Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
            reason(
              "impossible-roll",
              'These dice cannot give {roll}. Change it or the dice, or write "none" for a snail that never moves.',
              { roll: wrong },
            ),
          ],
        ];
  });
}
