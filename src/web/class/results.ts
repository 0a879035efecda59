// The class's own results, for each set of rules. They are never mixed with simulated trials.

import { plainLink, readLink } from "../../formats/links.ts";
import { namedAfterPreset } from "../../formats/source.ts";
import type { TaggedGroup } from "../../formats/tally/shared.ts";
import { areKeptResults, type KeptResults } from "../../formats/tally/shared.ts";
import { type Counted, parseCounted } from "../../formats/tally/tally.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { remembered } from "../storage.ts";

const MOST_UNDONE = 50;
/** Only so much of a large sheet's history fits in storage. */
const MOST_GROUPS_UNDONE = 2000;
const kept = remembered<Record<string, KeptResults>>("results", {}, areKeptResults);

/** The payout is no part of what a class counts. */
export function resultsKey(rules: Rules, counted: Counted): string {
  return `${counted} ${plainLink({ stall: rules.game, rules: "payout" in rules ? namedAfterPreset({ ...rules, payout: rules.racers.length - 1 }) : rules, guess: true })}`;
}

/** The rules of this game under which any results are kept. */
export function rulesWithResults(game: GameName): { rules: Rules; counted: Counted }[] {
  return Object.entries(kept.value).flatMap(([key, { groups }]) => {
    const [word = "", address = ""] = key.split(" ");
    const counted = parseCounted(word);
    const link = readLink(address);
    const rules = link.ok ? link.value.rules : undefined;
    return counted.ok && rules?.game === game && groups.length > 0
      ? [{ rules, counted: counted.value }]
      : [];
  });
}

export function newTag(): string {
  return Math.random().toString(36).slice(2, 10);
}

export class ClassResults {
  readonly rules: Rules;
  readonly counted: Counted;
  private readonly key: string;

  constructor(rules: Rules, counted: Counted) {
    this.rules = rules;
    this.counted = counted;
    this.key = resultsKey(rules, counted);
  }

  get groups(): TaggedGroup[] {
    return kept.value[this.key]?.groups ?? [];
  }

  get earlier(): TaggedGroup[][] {
    return kept.value[this.key]?.earlier ?? [];
  }

  set(groups: TaggedGroup[]): void {
    if (JSON.stringify(groups) === JSON.stringify(this.groups)) return;
    const depth = Math.min(MOST_UNDONE, Math.ceil(MOST_GROUPS_UNDONE / (groups.length + 1)));
    this.keep({ groups, earlier: [...this.earlier, this.groups].slice(-depth) });
  }

  undo(): void {
    this.keep({ groups: this.earlier.at(-1) ?? this.groups, earlier: this.earlier.slice(0, -1) });
  }

  /** A group that is already here is replaced, and so counts once. Gives how many were new. */
  put(...groups: TaggedGroup[]): number {
    const isNew = ({ tag }: TaggedGroup): boolean => !this.groups.some((each) => each.tag === tag);
    const added = groups.filter(isNew);
    this.set([
      ...this.groups.map((old) => groups.find(({ tag }) => tag === old.tag) ?? old),
      ...added,
    ]);
    return added.length;
  }

  count(group: TaggedGroup, outcome: number, more: number): void {
    const count = Math.max(0, (group.counts[outcome] ?? 0) + more);
    this.put({ ...group, counts: { ...group.counts, [outcome]: count } });
  }

  get nextName(): string {
    return `Group ${this.groups.length + 1}`;
  }

  newGroup(name: string = this.nextName): TaggedGroup {
    return { tag: newTag(), name, counts: {} };
  }

  private keep(latest: KeptResults): void {
    kept.value = { ...kept.value, [this.key]: latest };
  }
}
