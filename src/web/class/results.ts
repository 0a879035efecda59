// The class's own results, for each set of rules. They are never mixed with simulated trials.

import { type Signal, signal } from "@preact/signals";
import {
  addUp,
  type Change,
  type Class,
  type ClassGroup,
  type Entry,
  thisClass,
  type Who,
  withEntry,
  withoutEntry,
} from "../../formats/entries/entries.ts";
import { migrated } from "../../formats/entries/kept.ts";
import { plainLink, readLink } from "../../formats/links.ts";
import { namedAfterPreset } from "../../formats/source.ts";
import { readStored, writeStored } from "../../formats/stored.ts";
import { areKeptResults, type KeptResults } from "../../formats/tally/shared.ts";
import { type Counted, parseCounted, pooled, sizeOf } from "../../formats/tally/tally.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { trialOf, trialsText } from "../../wording/class-report.ts";
import type { TrialNoun } from "../../wording/lab-report.ts";
import { visit } from "../visit.ts";
import { numberedGroup } from "./labels.ts";

const device = visit.entries;
export const isUnsaved: Signal<boolean> = device.isUnsaved;

/** When the page, or an activity, was opened. Results from before then may be another class's. */
export const openedAt: Signal<number> = signal(Date.now());

/** What the latest change did. It is shown until the list changes again. */
const news = signal<{ key: string; changed: number; lines: string[] } | undefined>(undefined);

/** Release 1.1.0 kept results with the tab. They stay there until the device has them. */
export function moveResultsToDevice(): void {
  const kept = readStored<Record<string, KeptResults>>(visit.oldResults.read(), {}, areKeptResults);
  for (const [key, old] of Object.entries(kept))
    changeList(key, (entries) => [...entries, ...migrated(old, newTag(), Date.now())]);
  if (visit.oldResults.read() && !isUnsaved.value) visit.oldResults.write(writeStored({}));
}

function changeList(key: string, change: (entries: Entry[]) => Entry[]): void {
  device.change((lists) => {
    const { entries = [], changed = 0 } = lists[key] ?? {};
    const latest = { entries: change(entries), changed: Math.max(Date.now(), changed + 1) };
    return { ...lists, [key]: latest };
  });
}

/** The payout is no part of what a class counts. */
export function resultsKey(rules: Rules, counted: Counted): string {
  const plain =
    rules.game === "snails"
      ? namedAfterPreset({ ...rules, payout: rules.racers.length - 1 })
      : rules;
  return `${counted} ${plainLink({ stall: rules.game, rules: plain, guess: true })}`;
}

/** This game's results under each set of rules that has ever had any. */
export function resultsOfGame(game: GameName): ClassResults[] {
  return Object.keys(device.latest.value).flatMap((key) => {
    const [word = "", address = ""] = key.split(" ");
    const counted = parseCounted(word);
    const link = readLink(address);
    const rules = link.ok ? link.value.rules : undefined;
    return counted.ok && rules?.game === game ? [new ClassResults(rules, counted.value)] : [];
  });
}

export function newTag(): string {
  return Math.random().toString(36).slice(2, 10);
}

const NO_ENTRIES: Entry[] = [];
const sums = new WeakMap<Entry[], Class>();

export class ClassResults {
  readonly rules: Rules;
  readonly counted: Counted;
  readonly key: string;

  constructor(rules: Rules, counted: Counted) {
    this.rules = rules;
    this.counted = counted;
    this.key = resultsKey(rules, counted);
  }

  get entries(): Entry[] {
    return device.latest.value[this.key]?.entries ?? NO_ENTRIES;
  }

  get changed(): number {
    return device.latest.value[this.key]?.changed ?? 0;
  }

  get all(): Class {
    const all = sums.get(this.entries) ?? addUp(this.entries);
    sums.set(this.entries, all);
    return all;
  }

  get groups(): ClassGroup[] {
    return [...this.all.groups.values()];
  }

  get size(): number {
    return sizeOf(pooled(this.groups));
  }

  get news(): string[] {
    const { key, changed, lines = [] } = news.value ?? {};
    return key === this.key && changed === this.changed ? lines : [];
  }

  tell(lines: string[]): void {
    news.value = { key: this.key, changed: this.changed, lines };
  }

  get trial(): TrialNoun {
    return trialOf(this.rules.game, this.counted);
  }

  /** Such as "6 races". */
  sizeText(size: number): string {
    return trialsText(this.rules.game, this.counted, size);
  }

  enter(change: Change, id: string = newTag()): void {
    changeList(this.key, (entries) => withEntry(entries, { ...change, id, at: Date.now() }));
  }

  /** Takes back one entry, wherever it stands, and no other. */
  withdraw(id: string): void {
    changeList(this.key, (entries) => withoutEntry(entries, id));
  }

  /** A new class is one change under all of a game's rules, and is undone under them all. */
  undo(): void {
    const id = this.entries.at(-1)?.id;
    for (const each of resultsOfGame(this.rules.game))
      if (id && each.entries.at(-1)?.id === id) each.withdraw(id);
  }

  newClass(): void {
    const id = newTag();
    for (const each of resultsOfGame(this.rules.game))
      if (thisClass(each.entries).length > 0) each.enter({ kind: "new class" }, id);
  }

  /** Taps never go to a group that came from a link or a sheet. */
  get tappedGroup(): Who {
    const own = this.groups.findLast(({ source }) => source !== "link" && source !== "sheet");
    return own ? { tag: own.tag, name: own.name } : this.newGroup();
  }

  newGroup(): Who {
    const names = new Set(this.groups.map(({ name }) => name));
    let number = this.groups.length + 1;
    while (names.has(numberedGroup(number))) number++;
    return { tag: newTag(), name: numberedGroup(number) };
  }
}
