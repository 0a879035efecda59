// A teacher's classes. One is open, and each has a list of entries for every set of rules it has used.

import { type Entry, withEntry } from "./entries.ts";

/** A race with real dice. A roll is its result and then, if they were typed, the two faces. */
export interface RealRace {
  rolls: number[][];
  /** The rolls that were taken back. Redo takes the last. */
  undone: number[][];
  /** The id of the entry that it made when it was won. */
  win?: string;
}

/** What Undo can take back: an entry, or the opening of the new class that has this id. */
export type Step = Entry | { kind: "new class"; id: string };

/** What a class holds under one set of rules. */
export interface Kept {
  entries: Entry[];
  /** When the entries last changed. Undo moves this on too, so that a link made after it is newer. */
  changed: number;
  /** Redo takes the last. */
  undone?: Step[];
  race?: RealRace;
}

export interface SchoolClass {
  id: string;
  /** Empty until somebody types one. It is then called by its number. */
  name: string;
  number: number;
  began: number;
  /** The class that was open when this one began. */
  after?: string;
  /** By rules, with those last used at the end. */
  lists: Record<string, Kept>;
}

export interface Classes {
  /** The first class is not listed until something is entered in it, and so gets that date. */
  open: string;
  all: SchoolClass[];
}

export const NOTHING_KEPT: Kept = { entries: [], changed: 0 };

/** The class with this id, or a new one if it is not listed. */
export function classOf({ all }: Classes, id: string, now: number): SchoolClass {
  const number = Math.max(0, ...all.map((each) => each.number)) + 1;
  return all.find((each) => each.id === id) ?? { id, name: "", number, began: now, lists: {} };
}

export function withClass({ open, all }: Classes, changed: SchoolClass): Classes {
  const isListed = all.some(({ id }) => id === changed.id);
  if (!isListed) return { open, all: [...all, changed] };
  return { open, all: all.map((each) => (each.id === changed.id ? changed : each)) };
}

/** If the open class goes, the latest of the rest is opened, or else a new one with the spare id. */
export function withoutClass(classes: Classes, id: string, spareId: string): Classes {
  const all = classes.all.filter((each) => each.id !== id);
  return { open: classes.open === id ? (all.at(-1)?.id ?? spareId) : classes.open, all };
}

export function withList(owner: SchoolClass, key: string, list: Kept): SchoolClass {
  const { [key]: _, ...others } = owner.lists;
  return { ...owner, lists: { ...others, [key]: list } };
}

export function holdsNothing({ entries, race }: Kept): boolean {
  return entries.length === 0 && !race?.rolls.length;
}

export function isEmpty({ lists }: SchoolClass): boolean {
  return Object.values(lists).every(holdsNothing);
}

export function afterEntry(list: Kept, entry: Entry): Kept {
  return { ...list, entries: withEntry(list.entries, entry), undone: [] };
}

export function afterUndo(list: Kept, step: Step): Kept {
  const entries = step.kind === "new class" ? list.entries : list.entries.slice(0, -1);
  return { ...list, entries, undone: [...(list.undone ?? []), step] };
}

export function afterRedo(list: Kept, step: Step): Kept {
  const entries = step.kind === "new class" ? list.entries : [...list.entries, step];
  return { ...list, entries, undone: list.undone?.slice(0, -1) };
}

/** Takes out one entry, wherever it stands, so that Redo cannot bring it back either. */
export function withoutEntry(list: Kept, id: string): Kept {
  const isOther = (step: Step): boolean => step.id !== id;
  return { ...list, entries: list.entries.filter(isOther), undone: list.undone?.filter(isOther) };
}
