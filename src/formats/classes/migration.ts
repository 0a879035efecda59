// Turns what earlier releases stored into entries and classes.

import type { KeptResults } from "../links/results.ts";
import { type Classes, classOf, type Kept, withClass } from "./classes.ts";
import type { Entry } from "./entries.ts";

/**
 * Release 1.1.0 stored the groups, and each earlier state of them for Undo. Each state becomes an
 * entry that replaces the one before. Its groups count as links, since any may have come by one.
 */
export function entriesOf({ groups, earlier }: KeptResults, id: string, at: number): Entry[] {
  const states = [...earlier, groups];
  return states.slice(states[0]?.length === 0 ? 1 : 0).map((state, step) => ({
    kind: "link",
    id: `${id}${step}`,
    at,
    groups: state,
    replaces: `${id}${step - 1}`,
  }));
}

/**
 * Release 1.2.0 stored one list for each set of rules. "New class" put a mark with one id in each
 * of a game's lists, and what stood before the mark was the earlier class.
 */
export type OldLists = Record<string, { entries: (Entry | Mark)[]; changed: number }>;
type Mark = { kind: "new class"; id: string; at: number };

/** Adds each earlier class, and then the one that was showing, which is opened. */
export function withOldLists(classes: Classes, old: OldLists): Classes {
  const marks = Object.values(old)
    .flatMap(({ entries }) => entries.filter((entry) => entry.kind === "new class"))
    .sort((one, other) => one.at - other.at);
  const ends = [...new Set(marks.map(({ id }) => id)), undefined];
  let result = classes;
  let after: string | undefined;
  for (const end of ends) {
    const lists = listsEndedBy(old, end);
    const first = firstEntry(lists) ?? marks.at(-1);
    if (!first) continue;
    const began = Math.min(first.at, marks.at(-1)?.at ?? first.at);
    // The id comes from the results, so two tabs that both do this make the class once.
    const made = classOf(result, first.id, began);
    if (!result.all.includes(made)) result = withClass(result, { ...made, after, lists });
    after = made.id;
  }
  return { ...result, open: after ?? result.open };
}

/** The entries before the mark with this id or, with no id, those after any mark. */
function listsEndedBy(old: OldLists, end: string | undefined): Record<string, Kept> {
  const lists: Record<string, Kept> = {};
  const inOrderOfUse = Object.entries(old).sort(
    ([, one], [, other]) => one.changed - other.changed,
  );
  for (const [key, { entries, changed }] of inOrderOfUse) {
    const mark = entries.findIndex(({ kind }) => kind === "new class");
    if (end !== undefined && entries[mark]?.id !== end) continue;
    const part = end === undefined ? entries.slice(mark + 1) : entries.slice(0, mark);
    lists[key] = { entries: part.flatMap(asEntry), changed };
  }
  return lists;
}

/** In 1.2.0 a newer link left the teacher's corrections, and the totals must stay as they were. */
function asEntry(old: Entry | Mark): Entry[] {
  if (old.kind === "new class") return [];
  return [old.kind === "link" ? { ...old, keepsTyping: true } : old];
}

function firstEntry(lists: Record<string, Kept>): Entry | undefined {
  const firsts = Object.values(lists).flatMap(({ entries }) => entries.slice(0, 1));
  return firsts.sort((one, other) => one.at - other.at)[0];
}
