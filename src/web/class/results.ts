// A class's own results, for each set of rules. They are never mixed with simulated trials.

import { signal } from "@preact/signals";
import {
  afterEntry,
  holdsNothing,
  type Kept,
  NOTHING_KEPT,
  type RealRace,
  type SchoolClass,
  withList,
  withoutEntry,
} from "../../formats/classes/classes.ts";
import {
  addUp,
  type Change,
  type Class,
  type ClassGroup,
  type Entry,
  type Who,
} from "../../formats/classes/entries.ts";
import type { Target } from "../../formats/classes/origins.ts";
import { plainLink, readLink } from "../../formats/links/links.ts";
import { type Counted, parseCounted, pooled, sizeOf } from "../../formats/results/tally.ts";
import { namedAfterPreset } from "../../formats/rules/source.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { trialOf, trialsText } from "../../wording/class-report.ts";
import type { TrialNoun } from "../../wording/lab-report.ts";
import { newTag } from "../tags.ts";
import { changeClass, classWithId, listedClasses, openClassId } from "./classes.ts";
import { classLabel, numberedGroup } from "./labels.ts";

/** What the latest change did. It is shown until the list changes again. */
const news = signal<{ about: string; lines: string[] } | undefined>(undefined);

/** The payout is no part of what a class counts. */
export function resultsKey(rules: Rules, counted: Counted): string {
  const plain =
    rules.game === "snails"
      ? namedAfterPreset({ ...rules, payout: rules.racers.length - 1 })
      : rules;
  return `${counted} ${plainLink({ stall: rules.game, rules: plain, guess: true })}`;
}

/** The reverse of `resultsKey`. */
export function resultsUnder(key: string, classId?: string): ClassResults | undefined {
  const [word = "", address = ""] = key.split(" ");
  const counted = parseCounted(word);
  const link = readLink(address);
  const rules = link.ok ? link.value.rules : undefined;
  return counted.ok && rules ? new ClassResults(rules, counted.value, classId) : undefined;
}

/** Under each set of rules that the class has used, with the latest last. */
export function resultsOfClass(id: string): ClassResults[] {
  return Object.keys(classWithId(id).lists).flatMap((key) => resultsUnder(key, id) ?? []);
}

/** Where the open class left off in this game: at its latest results or, with none, at its rules. */
export function latestResults(
  game: GameName,
  suits: (rules: Rules) => boolean = () => true,
): ClassResults | undefined {
  const used = resultsOfClass(openClassId()).filter(
    ({ rules }) => rules.game === game && suits(rules),
  );
  return used.findLast(({ list }) => !holdsNothing(list)) ?? used.at(-1);
}

const NO_RACE: RealRace = { rolls: [], undone: [] };
const sums = new WeakMap<Entry[], Class>();

export class ClassResults {
  readonly rules: Rules;
  readonly counted: Counted;
  readonly key: string;
  /** Fixed, so that a tap goes to the class on the screen even if another tab has just opened another. */
  readonly classId: string;

  constructor(rules: Rules, counted: Counted, classId: string = openClassId()) {
    this.rules = rules;
    this.counted = counted;
    this.key = resultsKey(rules, counted);
    this.classId = classId;
  }

  /** Another class's results under the same rules. */
  inClass(id: string): ClassResults {
    return new ClassResults(this.rules, this.counted, id);
  }

  get owner(): SchoolClass {
    return classWithId(this.classId);
  }

  get target(): Target {
    const others = listedClasses().filter(({ id }) => id !== this.classId);
    return { open: this.owner, others, key: this.key };
  }

  get list(): Kept {
    return this.owner.lists[this.key] ?? NOTHING_KEPT;
  }

  get entries(): Entry[] {
    return this.list.entries;
  }

  get changed(): number {
    return this.list.changed;
  }

  get race(): RealRace {
    return this.list.race ?? NO_RACE;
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

  private get state(): string {
    return `${this.classId} ${this.key} ${this.changed}`;
  }

  get news(): string[] {
    return news.value?.about === this.state ? news.value.lines : [];
  }

  tell(lines: string[]): void {
    news.value = { about: this.state, lines };
  }

  tellOpened(left: SchoolClass): void {
    const [open, other] = [classLabel(this.owner), classLabel(left)];
    this.tell([t("{open} is open. {other} is kept in your list of classes.", { open, other })]);
  }

  get trial(): TrialNoun {
    return trialOf(this.rules.game, this.counted);
  }

  /** Such as "6 races". */
  sizeText(size: number): string {
    return trialsText(this.rules.game, this.counted, size);
  }

  changeList(change: (list: Kept) => Kept): void {
    changeClass(this.classId, (owner) =>
      withList(owner, this.key, change(owner.lists[this.key] ?? NOTHING_KEPT)),
    );
  }

  /** Also moves on the time that a link is given, by which it is known to be newer. */
  changeEntries(change: (list: Kept) => Kept): void {
    this.changeList((list) => ({
      ...change(list),
      changed: Math.max(Date.now(), list.changed + 1),
    }));
  }

  enter(change: Change, id: string = newTag()): void {
    this.changeEntries((list) => afterEntry(list, { ...change, id, at: Date.now() }));
  }

  /** Takes back one entry, wherever it stands, and no other. */
  withdraw(id: string): void {
    this.changeEntries((list) => withoutEntry(list, id));
  }

  setRace(race: RealRace): void {
    this.changeList((list) => ({ ...list, race }));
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
