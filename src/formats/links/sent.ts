// A link's `sent`: for each group in its `results`, when they last changed and in what order they came.

import { addCount } from "../../chance/counts.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import type { Class, SentGroup } from "../classes/entries.ts";
import { sizeOf } from "../results/tally.ts";
import type { TaggedGroup } from "./results.ts";

/** For each group the time, or 0 if it is not known, and then any outcomes. */
export type Sent = number[][];

/** A longer order would make the link too long to send. */
const MOST_IN_ORDER = 500;

export function writeSent(sent: Sent): string {
  return sent.map((numbers) => numbers.join("-")).join("_");
}

export function parseSent(text: string): Parsed<Sent> {
  return /^\d{1,15}([-_]\d{1,15})*$/.test(text)
    ? accept(text.split("_").map((group) => group.split("-").map(Number)))
    : refuse("bad-times", "The times of its results cannot be read.");
}

/** A group that came by a link is passed on with its own time, since two devices' clocks differ. */
export function toSend(all: Class, changed: number): { groups: TaggedGroup[]; sent: Sent } {
  const groups = [...all.groups.values()].filter((group) => sizeOf(group) > 0);
  const isShort = all.results.length <= MOST_IN_ORDER;
  const sent = groups.map(({ tag, link }) => {
    const own = isShort ? all.results.filter((result) => result.tag === tag) : [];
    const order = own.every(({ inOrder, count }) => inOrder && count === 1) ? own : [];
    return [link ? (link.sent.changed ?? 0) : changed, ...order.map(({ outcome }) => outcome)];
  });
  return { groups, sent };
}

export function received(groups: readonly TaggedGroup[], sent: Sent = []): SentGroup[] {
  return groups.map((group, place) => {
    const [changed, ...order] = sent[place] ?? [];
    return { ...group, ...(changed ? { changed } : {}), ...(order.length > 0 && { order }) };
  });
}

/** Whether there is a time for each group, and each order comes to its group's counts. */
export function fitsGroups(sent: Sent, groups: readonly TaggedGroup[]): boolean {
  const agrees = ({ counts, order }: SentGroup): boolean => {
    if (!order) return true;
    const difference = { ...counts };
    for (const outcome of order) addCount(difference, outcome, -1);
    return Object.values(difference).every((count) => count === 0);
  };
  return sent.length === groups.length && received(groups, sent).every(agrees);
}
