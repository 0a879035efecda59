// Which class a link or a sheet belongs to, and whether it is counted already.

import { pairsOf } from "../../chance/counts.ts";
import { type Group, sizeOf } from "../results/tally.ts";
import type { SchoolClass } from "./classes.ts";
import {
  addUp,
  type Class,
  isNewer,
  type SentGroup,
  type Sheet,
  withDistinctNames,
} from "./entries.ts";
import { repeatOf } from "./sheets.ts";

/** Why results are not simply added to the open class. */
export type Doubt =
  | { kind: "counted" }
  | { kind: "other class"; owner: SchoolClass }
  | { kind: "unlisted class" }
  | { kind: "earlier"; changed: number; owner?: SchoolClass };

/** Where results are about to go: a class, and the key of its rules. */
export interface Target {
  open: SchoolClass;
  others: SchoolClass[];
  key: string;
}

/**
 * Pupils' devices do not know the teacher's classes. So a link is known by its groups' tags or, if
 * no class has those, by being older than the open class.
 */
export function doubtAboutLink(
  groups: SentGroup[],
  { open, others, key }: Target,
): Doubt | undefined {
  const here = sumOf(open, key).groups;
  const isCounted = (sent: SentGroup): boolean => {
    const group = here.get(sent.tag);
    return !!group && !isNewer(sent, group) && haveSameCounts(sent, group.link?.sent ?? group);
  };
  if (groups.length > 0 && groups.every(isCounted)) return { kind: "counted" };
  const strangers = groups.filter(({ tag }) => !here.has(tag));
  const latestFirst = [...others].reverse();
  const owner = latestFirst.find((each) => {
    const theirs = sumOf(each, key).groups;
    return strangers.some(({ tag }) => theirs.has(tag));
  });
  if (owner) return { kind: "other class", owner };
  // The very first class begins when its first link is added, so its links may be older than it.
  if (!open.after) return undefined;
  const changed = strangers.find((sent) => sent.changed && sent.changed < open.began)?.changed;
  if (!changed) return undefined;
  const openThen = latestFirst.find(({ began }) => began <= changed) ?? others[0];
  return { kind: "earlier", changed, owner: openThen };
}

/** A saved sheet has its class's mark. Any other is known by its rows, or by its groups. */
export function doubtAboutSheet(
  { sheet, groups, mark }: { sheet: Sheet; groups: Group[]; mark?: string },
  { open, others, key }: Target,
): Doubt | undefined {
  const here = sumOf(open, key);
  if (mark === markOf(open)) return here.results.length > 0 ? { kind: "counted" } : undefined;
  // A sheet that was added to this class before has a question of its own.
  if (repeatOf(sheet, here)) return undefined;
  if (hasGroups(here, groups)) return { kind: "counted" };
  const holdsIt = (each: SchoolClass): boolean => {
    const theirs = sumOf(each, key);
    const repeat = repeatOf(sheet, theirs);
    return (repeat && repeat.kind !== "overlaps") || hasGroups(theirs, groups);
  };
  const owner = others.find((each) => markOf(each) === mark) ?? others.find(holdsIt);
  if (owner) return { kind: "other class", owner };
  return mark ? { kind: "unlisted class" } : undefined;
}

/** For a saved sheet. It has no digits, so that nothing reads it as a count or as a snail. */
export function markOf({ id }: Pick<SchoolClass, "id">): string {
  return `snailfair_${id.replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)))}`;
}

export function markIn(text: string): string | undefined {
  return /\bsnailfair_[a-z]+\b/.exec(text)?.[0];
}

export function haveSameCounts(one: Group, other: Group): boolean {
  const text = ({ counts }: Group): string =>
    JSON.stringify(pairsOf(counts).filter(([, count]) => count > 0));
  return text(one) === text(other);
}

function hasGroups(all: Class, groups: Group[]): boolean {
  const known = new Map(
    withDistinctNames([...all.groups.values()]).map((each) => [each.name, each]),
  );
  const filled = groups.filter((group) => sizeOf(group) > 0);
  const isKnown = (group: Group): boolean => {
    const namesake = known.get(group.name);
    return !!namesake && haveSameCounts(group, namesake);
  };
  return filled.length > 0 && filled.every(isKnown);
}

function sumOf({ lists }: SchoolClass, key: string): Class {
  return addUp(lists[key]?.entries ?? []);
}
