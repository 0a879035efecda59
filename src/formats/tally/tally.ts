// A class's own results, and the names by which they call each way for a game to go.

import { addCounts, type Counts } from "../../chance/counts.ts";
import { namesOf, type Rules } from "../../games/rules.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { term } from "../../language/terms.ts";
import { sum } from "../../lists.ts";
import { writeCsv } from "../csv.ts";
import { cleanName } from "../grid/cells.ts";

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

/** CSV that reads back: a row for each group or, for dice, for each length in each group. */
export function writeTally(rules: Rules, all: readonly Group[]): string {
  const outcomes = outcomesOf(rules);
  const groups = namedApart(all);
  if (outcomes.length > 0) {
    const rows = groups.map(({ name, counts }) => [
      name,
      ...outcomes.map((_, at) => counts[at] ?? 0),
    ]);
    return writeCsv([["group", ...outcomes], ...rows]);
  }
  const rows = groups.flatMap(({ name, counts }) =>
    Object.entries(counts).map((pair) => [name, ...pair]),
  );
  return writeCsv([["group", "rolls", "count"], ...rows]);
}

/** Rows of one name are read as one group, so a second "Owls" becomes "Owls (2)". */
function namedApart(groups: readonly Group[]): Group[] {
  const taken = new Set<string>();
  return groups.map(({ name: given, counts }) => {
    let name = given;
    for (let number = 2; taken.has(cleanName(name)); number++) name = `${given} (${number})`;
    taken.add(cleanName(name));
    return { name, counts };
  });
}
