// What the checker keeps in the tab, so that it outlasts a reload.

import { allLike, readStored, writeStored } from "../../formats/storage/stored.ts";
import { visit } from "../visit/visit.ts";

export interface OpenedProgram {
  name: string;
  files: { name?: string; content: Blob | string }[];
}

export interface Given {
  pasted: string;
  /** A page cannot open files again by itself, so these do not outlast a reload. */
  opened: OpenedProgram[];
  /** Whether all that was opened is taken as runs of one program. */
  isOneProgram?: boolean;
  /** The marks that were chosen for the racers, by the program's place in the list. */
  labels: Record<number, string[]>;
  /** The rules to bring back with it, where they were replaced too. */
  link?: string;
}

export const NOTHING: Given = { pasted: "", opened: [], labels: {} };

/** By the exercise's name: what it has now, and then what Undo brings back, latest first. */
export type Histories = Record<string, Given[]>;

/** A tab's storage holds a few million characters, and the rest of the fair needs some. */
const MOST_KEPT = 2_000_000;

function isHistory(list: Given[]): boolean {
  return (
    allLike(NOTHING)(list) &&
    list.every(({ pasted, labels }) => typeof pasted === "string" && allLike([""])(labels))
  );
}

/** Release 1.2.0 kept one list for all the exercises. It goes to `exercise`, the first to be opened. */
export function readHistories(exercise: string): Histories {
  const text = visit.checker.read();
  const shared = readStored<Given[]>(text, [], isHistory);
  if (shared.length === 0)
    return readStored<Histories>(text, {}, (all) => Object.values(all).every(isHistory));
  if (exercise === "race") return { race: shared };
  // Only the race's sample replaced rules, so a step with a link is the race's.
  return {
    race: [NOTHING, ...shared.filter(({ link }) => link)],
    [exercise]: shared.filter(({ link }) => !link),
  };
}

/** What there is room for. Short pastes come before long ones, and all of them before any Undo. */
export function whatFits(histories: Histories): Set<Given> {
  const lists = Object.values(histories);
  const latest = lists.flatMap((list) => list.slice(0, 1));
  latest.sort((a, b) => a.pasted.length - b.pasted.length);
  const fitting = new Set<Given>();
  let room = MOST_KEPT;
  for (const each of [...latest, ...lists.flatMap((list) => list.slice(1))]) {
    if (each.opened.length > 0 || each.pasted.length > room) continue;
    room -= each.pasted.length;
    fitting.add(each);
  }
  return fitting;
}

export function writeHistories(histories: Histories): void {
  const fitting = whatFits(histories);
  const kept = Object.entries(histories).map(([exercise, [now = NOTHING, ...earlier]]) => [
    exercise,
    [fitting.has(now) ? now : NOTHING, ...earlier.filter((each) => fitting.has(each))],
  ]);
  visit.checker.write(writeStored(Object.fromEntries(kept)));
}
