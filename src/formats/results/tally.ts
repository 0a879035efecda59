// A class's own results, and the names by which they call each way for a game to go.

import { addCounts, type Counts } from "../../chance/counts.ts";
import { namesOf, type Rules } from "../../games/rules.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { term } from "../../language/terms.ts";
import { sum } from "../../lists.ts";

/** Who won each race, or which snail each roll moved. Dice count the rolls that each game took. */
export type Counted = "wins" | "rolls";

export interface Group {
  name: string;
  /** For dice, of the number of rolls that each game took. */
  counts: Counts;
}

export const MOST_COUNT = 100_000_000;

export const TIE = term("A tie");

export function parseCounted(text: string): Parsed<Counted> {
  const word = text.trim().toLowerCase();
  return word === "wins" || word === "rolls"
    ? accept(word)
    : // Translators: "wins" and "rolls" are typed in flags, and stay in English.
      refuse("bad-counted", 'What was counted must be "wins" or "rolls", not {given}.', {
        given: quote(text),
      });
}

/** Empty for dice, whose outcomes are numbers. */
export function outcomesOf(rules: Rules): string[] {
  return [...namesOf(rules), ...(rules.game === "race" ? [TIE] : [])];
}

export function pooled(groups: readonly Group[]): Group {
  const all: Group = { name: "", counts: {} };
  for (const { counts } of groups) addCounts(all.counts, counts);
  return all;
}

export function sizeOf({ counts }: Group): number {
  return sum(Object.values(counts));
}
