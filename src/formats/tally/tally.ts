// A class's own results, and the names by which they call each way for a game to go.

import { sum } from "../../chance/lists.ts";
import { namesOf, type Rules } from "../../games/rules.ts";
import { ownerOf } from "../../games/snails/dice.ts";
import { NUMBER_NAMES } from "../../games/snails/presets.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { writeCsv } from "../csv.ts";
import { cleanName, nameKey } from "../table/cells.ts";

/** Who won each race, or which snail each roll moved. Dice count the rolls that each game took. */
export type Counted = "wins" | "rolls";

export interface Group {
  name: string;
  /** By outcome: a racer's place, or one more for a tie. For dice, by the number of rolls. */
  counts: Record<number, number>;
}

export const MOST_COUNT = 100_000_000;

export function parseCounted(text: string): Parsed<Counted> {
  const word = text.trim().toLowerCase();
  return word === "wins" || word === "rolls"
    ? accept(word)
    : refuse(`What was counted must be "wins" or "rolls", not ${quote(text)}.`);
}

/** Empty for dice, whose outcomes are numbers. */
export function outcomesOf(rules: Rules): string[] {
  return [...namesOf(rules), ...("laps" in rules ? ["A tie"] : [])];
}

export function addCount({ counts }: Group, outcome: number, count: number): void {
  counts[outcome] = (counts[outcome] ?? 0) + count;
}

export function pooled(groups: readonly Group[]): Group {
  const all: Group = { name: "Everyone", counts: {} };
  for (const { counts } of groups)
    for (const [outcome, count] of Object.entries(counts)) addCount(all, Number(outcome), count);
  return all;
}

export function sizeOf({ counts }: Group): number {
  return sum(Object.values(counts));
}

/** A name, or the number that it spells. */
function keyOf(label: string): string {
  const key = nameKey(cleanName(label));
  const number = NUMBER_NAMES.findIndex((name) => nameKey(name) === key);
  return number >= 0 ? `${number}` : key.replace(/^0*(\d+)(\.0+)?$/, "$1");
}

/** Gives the outcome that a label names, or -1. */
export function outcomeFinder(rules: Rules, counted: Counted): (label: string) => number {
  const names = namesOf(rules);
  const keys = names.map(keyOf);
  // Where snails are named by numbers, a number is never a place in the table.
  const byPlace = !keys.some((key) => /^\d+$/.test(key)) && !("dice" in rules && rules.dice);
  function racerOf(label: string): number {
    const key = keyOf(
      cleanName(label).replace(
        /^(\d ?[-+x*] ?\d ?= ?|the |snail ?|no\.? ?|#)+| (wins?|won)$/gi,
        "",
      ),
    );
    const number = /^\d+$/.test(key) ? Number(key) : -1;
    const candidates = [
      counted === "rolls" && "payout" in rules ? ownerOf(rules, number) : -1,
      names.findIndex((name) => nameKey(name) === nameKey(cleanName(label))),
      keys.indexOf(key),
      byPlace && "payout" in rules && number <= names.length ? number - 1 : -1,
    ];
    return candidates.find((place) => place >= 0) ?? -1;
  }
  const isTie = (label: string): boolean =>
    /^(a )?(tied?|ties|draws?|dead heat|both)$/.test(keyOf(label)) ||
    (label.includes(" & ") && label.split(" & ").every((name) => racerOf(name) >= 0));
  const known = new Map<string, number>();
  return (label) => {
    const place = known.get(label) ?? racerOf(label);
    known.set(label, place);
    return place < 0 && "laps" in rules && isTie(label) ? names.length : place;
  };
}

/** CSV that reads back: a row for each group or, for dice, for each length in each group. */
export function writeTally(rules: Rules, groups: readonly Group[]): string {
  const outcomes = outcomesOf(rules);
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
