// What the checker has been given, and what that took the place of.

import { batch, type Signal, signal } from "@preact/signals";
import { type Link, plainLink, readLink } from "../../formats/links/links.ts";
import { allLike, readStored, writeStored } from "../../formats/storage/stored.ts";
import { amend, go, route } from "../route.ts";
import { visit } from "../visit/visit.ts";

export interface OpenedProgram {
  name: string;
  files: { name?: string; content: Blob | string }[];
}

export interface Given {
  pasted: string;
  /** A page cannot open files again by itself, so these do not outlast a reload. */
  opened: OpenedProgram[];
  /** The marks that were chosen for the racers, by the program's place in the list. */
  labels: Record<number, string[]>;
  /** The rules to bring back with it, where they were replaced too. */
  link?: string;
}

export const NOTHING: Given = { pasted: "", opened: [], labels: {} };

const MOST_UNDOS = 20;
/** A tab's storage holds a few million characters, and the rest of the fair needs some. */
export const MOST_KEPT = 2_000_000;

const [latest = NOTHING, ...earlier] = readStored<Given[]>(
  visit.checker.read(),
  [],
  (list) =>
    allLike(NOTHING)(list) &&
    list.every(({ pasted, labels }) => typeof pasted === "string" && allLike([""])(labels)),
);

export const given: Signal<Given> = signal(latest);
/** The latest comes first, in both. */
export const undos: Signal<Given[]> = signal(earlier);
export const redos: Signal<Given[]> = signal([]);

/** A change that loses nothing. */
export function change(next: Given): void {
  set(next, undos.value, redos.value);
}

/** A change that Undo takes back. With a `link`, the rules change too. */
export function replace(next: Given, link?: Link): void {
  const last = current(link !== undefined);
  const isSame = last.pasted === next.pasted && last.opened.length === 0;
  const losesText = !isSame && (last.pasted !== "" || last.opened.length > 0);
  const losesRules = link && plainLink(link) !== last.link;
  batch(() => {
    set(next, losesText || losesRules ? [last, ...undos.value] : undos.value, redos.value);
    if (link) amend(link);
  });
}

export function undo(): void {
  const [last, ...rest] = undos.value;
  if (last) bringBack(last, rest, [current(last.link !== undefined), ...redos.value]);
}

export function redo(): void {
  const [next, ...rest] = redos.value;
  if (next) bringBack(next, [current(next.link !== undefined), ...undos.value], rest);
}

function bringBack({ link: address, ...next }: Given, before: Given[], after: Given[]): void {
  const link = readLink(address ?? "");
  const here = route.value;
  batch(() => {
    set(next, before, after);
    if (!link.ok || !link.value.checking) return;
    if (here.ok && here.value.stall === link.value.stall) amend(link.value);
    else go(link.value);
  });
}

function current(withRules: boolean): Given {
  const here = route.value;
  return withRules && here.ok
    ? { ...given.value, link: plainLink({ ...here.value, guess: false }) }
    : given.value;
}

function set(now: Given, before: Given[], after: Given[]): void {
  batch(() => {
    given.value = now;
    undos.value = before.slice(0, MOST_UNDOS);
    redos.value = after;
  });
  let room = MOST_KEPT;
  const kept = [now, ...undos.value].flatMap((each, place) => {
    const fits = each.opened.length === 0 && each.pasted.length <= room;
    if (fits) room -= each.pasted.length;
    return fits ? [each] : place === 0 ? [NOTHING] : [];
  });
  visit.checker.write(writeStored(kept));
}
