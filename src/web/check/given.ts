// What the checker has been given for the exercise that is open, and what that took the place of.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { exerciseNamed } from "../../check/exercises.ts";
import { type Link, plainLink, readLink } from "../../formats/links/links.ts";
import { amend, route } from "../route.ts";
import {
  type Given,
  type Histories,
  NOTHING,
  readHistories,
  whatFits,
  writeHistories,
} from "./kept.ts";

const MOST_UNDOS = 20;

/** The name of the exercise that is open, or "" on a page that takes no paste. */
const exercise = computed((): string => {
  const { stall, checking }: Link = route.value.ok ? route.value.value : {};
  return stall && checking && exerciseNamed(stall).printed ? stall : "";
});

const histories = signal<Histories>({});
const undone = signal<Histories>({});

// The tab is read when an exercise is first opened, since an earlier release's paste goes to that one.
exercise.subscribe((name) => {
  if (name && Object.keys(histories.peek()).length === 0) keep(readHistories(name));
});

export const given: ReadonlySignal<Given> = computed(
  () => histories.value[exercise.value]?.[0] ?? NOTHING,
);
/** The latest comes first, in both. */
export const undos: ReadonlySignal<Given[]> = computed(
  () => histories.value[exercise.value]?.slice(1) ?? [],
);
export const redos: ReadonlySignal<Given[]> = computed(() => undone.value[exercise.value] ?? []);

export function outlastsReload(): boolean {
  return whatFits(histories.value).has(given.value);
}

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
  batch(() => {
    set(next, before, after);
    if (link.ok && link.value.checking) amend(link.value);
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
    keep({ ...histories.value, [exercise.value]: [now, ...before.slice(0, MOST_UNDOS)] });
    undone.value = { ...undone.value, [exercise.value]: after };
  });
}

function keep(all: Histories): void {
  histories.value = all;
  writeHistories(all);
}
