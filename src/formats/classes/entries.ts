// A class's results are a list of entries, which are added up in order. Nothing in the list is
// overwritten: a removal is an entry too, so Undo only takes the last one off.

import { addCount, type Counts, pairsOf } from "../../chance/counts.ts";
import { type Group, sizeOf } from "../results/tally.ts";

/** The tag tells two groups of one name apart. */
export interface Who {
  tag: string;
  name: string;
}

/** A group as its link gives it. Release 1.1.0 gave neither `changed` nor `order`. */
export interface SentGroup extends Who, Group {
  /** When its results last changed, by the sender's clock. */
  changed?: number;
  /** Its outcomes one by one, if their order is known. */
  order?: number[];
}

export interface Sheet {
  groups: Who[];
  /** A checksum of each row that was counted. */
  rows: string[];
  results: [group: number, outcome: number, count: number][];
  /** Whether it is a list of games. */
  inOrder: boolean;
}

export type Change =
  | { kind: "tap" | "dice"; group: Who; outcome: number }
  | { kind: "typing"; group: Who; counts: Counts; only?: number }
  | { kind: "link"; groups: SentGroup[]; replaces?: string; keepsTyping?: boolean }
  | { kind: "sheet"; sheet: Sheet; replaces: string[] }
  | { kind: "name"; group: Who }
  | { kind: "removal"; tag: string };

export type Entry = Change & { id: string; at: number };
type Origin = "tap" | "dice" | "typing" | "link" | "sheet";

interface Result {
  tag: string;
  outcome: number;
  count: number;
  source: Origin;
  /** The id of the entry that brought it. */
  entry: string;
  /** Whether it is one game, in its place among those of its source. */
  inOrder: boolean;
}

export interface ClassGroup extends Who, Group {
  /** How the group began. */
  source: Origin;
  /** Whether somebody typed its name here. */
  isNamed?: boolean;
  /** The link that it was last taken from. */
  link?: { entry: string; sent: SentGroup };
}

/** What a list of entries comes to. */
export interface Class {
  groups: Map<string, ClassGroup>;
  /** In the order in which they were entered. */
  results: Result[];
  /** By the ids of their entries. */
  sheets: Map<string, Sheet>;
}

export function addUp(entries: readonly Entry[]): Class {
  const all: Class = { groups: new Map(), results: [], sheets: new Map() };
  for (const entry of entries) apply(all, entry);
  for (const { tag, outcome, count } of all.results) {
    const group = all.groups.get(tag);
    if (group) addCount(group.counts, outcome, count);
  }
  return all;
}

/** Adds an entry, or replaces the last if it has the same id, so typing "12" is one entry. */
export function withEntry(entries: readonly Entry[], entry: Entry): Entry[] {
  return [...(entries.at(-1)?.id === entry.id ? entries.slice(0, -1) : entries), entry];
}

/** Whether a link has newer results for a group. A link never replaces a group entered here. */
export function isNewer(sent: SentGroup, here: ClassGroup | undefined): boolean {
  if (!here) return true;
  const last = here.link?.sent;
  if (!last) return false;
  if (sent.changed !== undefined && last.changed !== undefined) return sent.changed > last.changed;
  return sizeOf(sent) > sizeOf(last);
}

function apply(all: Class, entry: Entry): void {
  switch (entry.kind) {
    case "tap":
    case "dice": {
      const { tag } = groupFor(all, entry.group, entry.kind);
      const { outcome, kind: source, id } = entry;
      all.results.push({ tag, outcome, count: 1, source, entry: id, inOrder: true });
      break;
    }
    case "typing":
      applyTyping(all, entry);
      break;
    case "link":
      applyLink(all, entry);
      break;
    case "sheet":
      applySheet(all, entry);
      break;
    case "name":
      Object.assign(groupFor(all, entry.group, "typing"), entry.group, { isNamed: true });
      break;
    case "removal":
      remove(all, entry.tag);
  }
}

function groupFor(all: Class, { tag, name }: Who, source: Origin): ClassGroup {
  const group = all.groups.get(tag) ?? { tag, name, counts: {}, source };
  all.groups.set(tag, group);
  return group;
}

function remove(all: Class, tag: string): void {
  all.groups.delete(tag);
  all.results = all.results.filter((result) => result.tag !== tag);
}

/** A higher count adds the difference. A lower one takes off the latest results. */
function applyTyping(all: Class, { id, group, counts, only }: Entry & { kind: "typing" }): void {
  const { tag } = groupFor(all, group, "typing");
  const wanted = { ...counts };
  for (const result of all.results) {
    if (result.tag !== tag || (only !== undefined && result.outcome !== only)) continue;
    result.count = Math.min(result.count, wanted[result.outcome] ?? 0);
    wanted[result.outcome] = (wanted[result.outcome] ?? 0) - result.count;
  }
  for (const [outcome, count] of pairsOf(wanted))
    all.results.push({ tag, outcome, count, source: "typing", entry: id, inOrder: false });
  all.results = all.results.filter(({ count }) => count > 0);
}

/** A newer link replaces its group's results. `replaces` and `keepsTyping` come from migration. */
function applyLink(all: Class, entry: Entry & { kind: "link" }): void {
  const { id, groups, replaces, keepsTyping } = entry;
  for (const { tag, link } of all.groups.values())
    if (link && link.entry === replaces) remove(all, tag);
  for (const sent of groups) {
    const { tag, order } = sent;
    if (!isNewer(sent, all.groups.get(tag))) continue;
    const group = groupFor(all, sent, "link");
    if (group.link)
      all.results = all.results.filter(
        (each) => each.tag !== tag || (keepsTyping && each.source !== "link"),
      );
    group.link = { entry: id, sent };
    if (!group.isNamed) group.name = sent.name;
    const pairs = order?.map((outcome) => [outcome, 1] as const) ?? pairsOf(sent.counts);
    for (const [outcome, count] of pairs)
      all.results.push({ tag, outcome, count, source: "link", entry: id, inOrder: Boolean(order) });
  }
}

function applySheet(all: Class, { id, sheet, replaces }: Entry & { kind: "sheet" }): void {
  const earlier = replaces.flatMap((old) => all.sheets.get(old)?.groups ?? []);
  for (const old of replaces) all.sheets.delete(old);
  all.results = all.results.filter(({ entry }) => !replaces.includes(entry));
  all.sheets.set(id, sheet);
  const tags = sheet.groups.map((group) => groupFor(all, group, "sheet").tag);
  for (const [group, outcome, count] of sheet.results) {
    const tag = tags[group] ?? "";
    all.results.push({ tag, outcome, count, source: "sheet", entry: id, inOrder: sheet.inOrder });
  }
  const used = new Set(all.results.map(({ tag }) => tag));
  for (const { tag } of earlier) if (!used.has(tag)) all.groups.delete(tag);
}

/** Two groups may share a name, but a chart or a saved sheet must keep them apart. */
export function withDistinctNames<G extends Group>(groups: readonly G[]): G[] {
  const taken = new Set<string>();
  return groups.map((group) => {
    const given = group.name.trim() || "Group";
    let name = given;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${given} (${copy})`;
    taken.add(name.toLowerCase());
    return { ...group, name };
  });
}
