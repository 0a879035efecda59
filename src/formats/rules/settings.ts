// A setting is a part of the rules that has a name. Its flag, its key in a link, its column in a
// table, its field on the page and its place in a printed command all follow from one declaration.

import type { Rules } from "../../games/rules.ts";
import { parseWhole, type Range } from "../../input/numbers.ts";
import { accept, mapParsed, type Parsed, type Reason } from "../../input/parsed.ts";
import type { Message } from "../../language/messages.ts";
import { rangeFaults } from "./limits.ts";

export interface Setting<R extends Rules = Rules> {
  name: string;
  /** What `--help` calls the value. A switch has none. */
  argument?: string;
  help: Message;
  /** Beside its field on the page. */
  label: Message;
  /**
   * Where it is given, if not in all the usual places: as a command's argument and in a link, as a
   * flag and in a link, or as a table's column.
   */
  only?: "argument" | "flag" | "column";
  /** Left out wherever betting is off. */
  money?: boolean;
  /** Matters so much that a table which leaves it out gets a note. */
  notable?: boolean;
  /** The version of tables that its value needs, if that is not the first. */
  version?(rules: R): number;
  /** What the page offers, if it is not typed. The first is the default. */
  choices?(rules: R): string[];
  /** Undefined if the rules do without it, or their racers differ in it. */
  textOf(rules: R): string | undefined;
  apply(rules: R, text: string): Parsed<R>;
  /** A default that follows from the racers. Any other default is the first preset's value. */
  usual?(rules: R): string;
  /** What is wrong with its value in rules that a program made. */
  faults(rules: R): Reason[];
}

/** The parts of a declaration for a whole number that is one field of the rules. */
export function wholeNumber<Name extends string, R extends Rules & Record<Name, number>>(
  name: Name,
  range: Range,
): Pick<Setting<R>, "name" | "textOf" | "apply" | "faults"> {
  return {
    name,
    textOf: (rules) => String(rules[name]),
    apply: (rules, text) =>
      mapParsed(parseWhole(text, range), (value) => ({ ...rules, [name]: value })),
    faults: (rules) => rangeFaults(rules[name], range),
  };
}

/** The rules with whichever settings are given, as text, in place of their own. */
export function applySettings<R extends Rules>(
  rules: R,
  settings: readonly Setting<R>[],
  textFor: (setting: Setting<R>) => string | undefined,
): Parsed<R> {
  let changed = rules;
  for (const setting of settings) {
    const text = textFor(setting);
    if (text === undefined) continue;
    const applied = setting.apply(changed, text);
    if (!applied.ok) return applied;
    changed = applied.value;
  }
  return accept(changed);
}
