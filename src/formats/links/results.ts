// Groups' results as they travel in a link, and as the page stores them.

import { addCount } from "../../chance/counts.ts";
import type { Rules } from "../../games/rules.ts";
import { isWithin } from "../../input/numbers.ts";
import { mapParsed, type Parsed, refuse } from "../../input/parsed.ts";
import { printable } from "../../input/plain-text.ts";
import { itemAt } from "../../lists.ts";
import {
  type Counted,
  type Group,
  MOST_COUNT,
  outcomesOf,
  parseCounted,
  pooled,
} from "../results/tally.ts";

/** The tag tells two groups of one name apart, and lets a link that is pasted twice count once. */
export type TaggedGroup = Group & { tag: string };

export interface SharedResults {
  counted: Counted;
  groups: TaggedGroup[];
}

export function writeShared({ counted, groups }: SharedResults): string {
  return JSON.stringify([
    counted,
    ...groups.map(({ tag, name, counts }) => [
      tag,
      name,
      ...Object.entries(counts).flat().map(Number),
    ]),
  ]);
}

export function parseShared(text: string): Parsed<SharedResults> {
  try {
    const [word, ...rows] = JSON.parse(text);
    return mapParsed(parseCounted(word), (counted) => ({ counted, groups: rows.map(groupOf) }));
  } catch {
    return refuse("bad-results", "Its results cannot be read.");
  }
}

function groupOf([tag, name, ...numbers]: unknown[]): TaggedGroup {
  const isCount = (each: unknown): each is number =>
    typeof each === "number" && isWithin(each, { least: 0, most: MOST_COUNT });
  if (typeof tag !== "string" || typeof name !== "string" || !numbers.every(isCount))
    throw new TypeError("Not a group.");
  const group = { tag, name: printable(name), counts: {} };
  for (let at = 0; at < numbers.length; at += 2)
    addCount(group.counts, itemAt(numbers, at), itemAt(numbers, at + 1));
  return group;
}

/** Whether these rules could have given such results. */
export function fitsRules({ counted, groups }: SharedResults, rules: Rules): boolean {
  const outcomes = Object.keys(pooled(groups).counts).map(Number);
  const isPossible = (outcome: number): boolean =>
    rules.racers ? outcome < outcomesOf(rules).length : outcome > 0;
  return outcomes.every(isPossible) && (counted === "wins" || rules.game === "snails");
}

export interface KeptResults {
  groups: TaggedGroup[];
  /** What Undo goes back to. */
  earlier: TaggedGroup[][];
}

/** What was stored must be as good as what a link may bring. */
export function areKeptResults(kept: Record<string, KeptResults>): boolean {
  const isGood = (groups: TaggedGroup[]): boolean =>
    groups.every(({ counts }) => Object.values(counts).every(Number.isInteger)) &&
    parseShared(writeShared({ counted: "wins", groups })).ok;
  return Object.values(kept).every(
    ({ groups, earlier }) => isGood(groups) && earlier.every(isGood),
  );
}
