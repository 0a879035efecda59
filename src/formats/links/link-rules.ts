// The part of a link that says which rules to play by.

import { hash } from "../../chance/seeds.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { accept, type Parsed, refuse, refuseFor } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { itemAt } from "../../lists.ts";
import { readPrintedTable } from "../rule-tables/build.ts";
import { writeTable } from "../rule-tables/write.ts";
import { CUSTOM, findPreset, flagSettings, SCHEMAS } from "../rules/rules.ts";
import { applySettings } from "../rules/settings.ts";
import { sourceOf } from "../rules/source.ts";

export type Pair = [key: string, value: string];

export function ruleKeys(game: GameName): string[] {
  const tableKeys = game === "dice" ? [] : ["rules", "table", "check"];
  return [...tableKeys, ...flagSettings(game).map(({ name }) => name)];
}

export function readLinkRules(game: GameName, query: Map<string, string>): Parsed<Rules> {
  const settings = flagSettings(game);
  const given = settings
    .filter(({ only }) => only === "argument")
    .map(({ name }) => query.has(name));
  if (given.includes(true) && given.includes(false))
    // Translators: this follows a sentence which says that a link cannot be opened.
    return refuse("one-target", "It has only one of the two targets.");
  const edited = query.get("rules") === CUSTOM || query.has("table") || query.has("check");
  const base = edited ? readEdited(query) : readPreset(game, query.get("rules"));
  if (!base.ok) return base;
  // Translators: this follows a sentence which says that a link cannot be opened.
  if (base.value.game !== game) return refuse("other-stall", "Its rules are for another stall.");
  return applySettings(base.value, settings, ({ name }) => query.get(name));
}

function readPreset(game: GameName, name: string | undefined): Parsed<Rules> {
  const preset = name === undefined ? SCHEMAS[game].presets[0] : findPreset(name);
  return preset?.game === game
    ? accept(preset)
    : refuse("unknown-rules", "This stall has no rules called {name}.", {
        name: quote(name ?? ""),
      });
}

function readEdited(query: Map<string, string>): Parsed<Rules> {
  const text = query.get("table") ?? "";
  if (query.get("rules") !== CUSTOM || query.get("check") !== checksum(text)) {
    // Translators: this follows a sentence which says that a link cannot be opened.
    return refuse(
      "table-changed",
      "Its rules were cut short or changed on the way. Ask for the whole link.",
    );
  }
  const table = readPrintedTable(text);
  return table.ok ? accept(table.rules) : refuseFor(itemAt(table.problems, 0).message);
}

/** Detects a link that was cut short: a table without its last rows may still look valid. */
export function checksum(text: string): string {
  return (hash(text)[0] >>> 0).toString(36);
}

/** A table goes at the end of the link: it is checked, so a link that is cut short is noticed. */
export function writeLinkRules(rules: Rules, betting: boolean): { front: Pair[]; end: Pair[] } {
  const source = sourceOf(rules, betting);
  if (rules.game !== "dice" && !source) {
    const table = writeTable(rules, betting);
    return {
      front: [["rules", CUSTOM]],
      end: [
        ["table", table],
        ["check", checksum(table)],
      ],
    };
  }
  const changes = source?.changes.map(({ setting, text }): Pair => [setting.name, text]) ?? [];
  return { front: rules.name ? [["rules", rules.name], ...changes] : changes, end: [] };
}
