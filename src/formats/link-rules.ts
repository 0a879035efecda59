// The part of a link that says which rules to play by.

import { hash } from "../chance/seeds.ts";
import type { GameName, Rules } from "../games/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { worded } from "../language/messages.ts";
import { itemAt } from "../lists.ts";
import { CUSTOM, findPreset, flagSettings, SCHEMAS, TABLE_SCHEMAS } from "./rules.ts";
import { applySettings } from "./settings.ts";
import { sourceOf } from "./source.ts";
import { readPrintedTable } from "./table/build.ts";
import { writeTable } from "./table/write.ts";

export type Pair = [key: string, value: string];

export function ruleKeys(game: GameName): string[] {
  const tableKeys = game in TABLE_SCHEMAS ? ["rules", "table", "check"] : [];
  return [...tableKeys, ...flagSettings(game).map(({ name }) => name)];
}

export function readLinkRules(game: GameName, query: Map<string, string>): Parsed<Rules> {
  const settings = flagSettings(game);
  const given = settings
    .filter(({ only }) => only === "argument")
    .map(({ name }) => query.has(name));
  if (given.includes(true) && given.includes(false))
    return refuse("It has only one of the two targets.");
  const edited = query.get("rules") === CUSTOM || query.has("table") || query.has("check");
  const base = edited ? readEdited(query) : readPreset(game, query.get("rules"));
  if (!base.ok) return base;
  if (base.value.game !== game) return refuse("Its rules are for another stall.");
  return applySettings(base.value, settings, ({ name }) => query.get(name));
}

function readPreset(game: GameName, name: string | undefined): Parsed<Rules> {
  const preset = name === undefined ? SCHEMAS[game].presets[0] : findPreset(name);
  return preset?.game === game
    ? accept(preset)
    : refuse(`This stall has no rules called ${quote(name ?? "")}.`);
}

function readEdited(query: Map<string, string>): Parsed<Rules> {
  const text = query.get("table") ?? "";
  if (query.get("rules") !== CUSTOM || query.get("check") !== checksum(text)) {
    return refuse("Its rules were cut short or changed on the way. Ask for the whole link.");
  }
  const table = readPrintedTable(text);
  return table.ok ? accept(table.rules) : refuse(worded(itemAt(table.problems, 0).message));
}

/** A table that has lost its last rows can still be a good table, but of another game. */
export function checksum(text: string): string {
  return (hash(text)[0] >>> 0).toString(36);
}

/** A table goes at the end of the link: it is checked, so a link that is cut short is noticed. */
export function writeLinkRules(rules: Rules, betting: boolean): { front: Pair[]; end: Pair[] } {
  const source = sourceOf(rules, betting);
  if (rules.racers && !source) {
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
