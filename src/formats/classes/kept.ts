// Checks the classes that the page has stored, since anything may have changed them.

import { pairsOf } from "../../chance/counts.ts";
import { areKeptResults } from "../links/results.ts";
import { MOST_COUNT } from "../results/tally.ts";
import { allLike } from "../storage/stored.ts";
import type { Classes, Kept, SchoolClass } from "./classes.ts";
import { addUp, type Entry } from "./entries.ts";

export function areClasses({ open, all }: Classes): boolean {
  return typeof open === "string" && all.every(isClass);
}

function isClass({ id, name, number, began, lists }: SchoolClass): boolean {
  const isNamed = typeof id === "string" && typeof name === "string" && Number.isInteger(number);
  return isNamed && isTime(began) && areKept(lists);
}

/** Whether stored lists are valid. They get the same checks as a link, undone entries included. */
export function areKept(lists: Record<string, Kept>): boolean {
  return Object.values(lists).every(({ entries, changed, undone = [], race }) => {
    const redone = undone.filter((step) => step.kind !== "new class").reverse();
    const hasRolls = !race || allLike([[1]])([race.rolls, race.undone]);
    return Number.isInteger(changed) && hasRolls && areEntries([...entries, ...redone]);
  });
}

function areEntries(entries: Entry[]): boolean {
  return (
    entries.every(({ at }) => isTime(at)) &&
    // A later entry may hide a link's counts, until Undo shows them again.
    entries.every((entry) => entry.kind !== "link" || addsUp([entry])) &&
    addsUp(entries)
  );
}

/** Caps counts first: a tap can pass `MOST_COUNT`, and failing here would discard every class. */
function addsUp(entries: Entry[]): boolean {
  const groups = [...addUp(entries).groups.values()];
  for (const { counts } of groups)
    for (const [outcome, count] of pairsOf(counts))
      if (Number.isInteger(count) && count > MOST_COUNT) counts[outcome] = MOST_COUNT;
  return areKeptResults({ all: { groups, earlier: [] } });
}

/** The page could not show a later time as a date. */
const LAST_TIME = 8.64e15;

function isTime(time: number): boolean {
  return Number.isInteger(time) && Math.abs(time) <= LAST_TIME;
}
