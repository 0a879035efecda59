// The lists of entries as the page stores them, one for each set of rules.

import { areKeptResults, type KeptResults } from "../tally/shared.ts";
import { addUp, type Entry } from "./entries.ts";

export interface Kept {
  entries: Entry[];
  /** When the list last changed. Undo moves this on too, so that a link made after it is newer. */
  changed: number;
}

/** What was stored must add up to results as good as a link's, those of the last class too. */
export function areKept(lists: Record<string, Kept>): boolean {
  const addsUp = (entries: Entry[]): boolean =>
    areKeptResults({ all: { groups: [...addUp(entries).groups.values()], earlier: [] } });
  return Object.values(lists).every(
    ({ entries, changed }) =>
      Number.isInteger(changed) &&
      entries.every(({ at }) => Number.isInteger(at)) &&
      // A later entry may hide a link's counts, until Undo shows them again.
      entries.every((entry) => entry.kind !== "link" || addsUp([entry])) &&
      addsUp(entries.filter(({ kind }) => kind !== "new class")),
  );
}

/**
 * Release 1.1.0 stored the groups, and each earlier state of them for Undo. Each state becomes an
 * entry that replaces the one before. Its groups count as links, since any may have come by one.
 */
export function migrated({ groups, earlier }: KeptResults, id: string, at: number): Entry[] {
  const states = [...earlier, groups];
  return states.slice(states[0]?.length === 0 ? 1 : 0).map((state, step) => ({
    kind: "link",
    id: `${id}${step}`,
    at,
    groups: state,
    replaces: `${id}${step - 1}`,
  }));
}
