// The part of a link that says which rules to play by.
import { hash } from "../chance/seeds.ts";
import type { Roll } from "../chance/two-dice.ts";
import { parseTargets } from "../games/dice/dialogue.ts";
import { findPreset, presetsOf, type Rules, type TableRules } from "../games/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { asPreset } from "./presets.ts";
import { applySettings, parseSwitch, SETTINGS } from "./settings.ts";
import { CUSTOM, readTable } from "./table/read.ts";
import { writeTable } from "./table/write.ts";

export type Query = Map<string, string>;
type Pairs = [key: string, value: string][];

export const RULE_KEYS: Record<Rules["game"], string[]> = {
  race: ["rules", "table", "check", ...SETTINGS.race],
  snails: ["rules", "table", "check", ...SETTINGS.snails],
  dice: ["a", "b", "ordered"],
};

export function readLinkRules(game: Rules["game"], query: Query): Parsed<Rules> {
  if (game === "dice") return readDice(query);
  const edited = query.get("rules") === CUSTOM || query.has("table") || query.has("check");
  const rules = edited ? readEdited(game, query) : readPreset(game, query);
  return rules.ok ? applySettings(rules.value, Object.fromEntries(query)) : rules;
}

function readDice(query: Query): Parsed<Rules> {
  if (query.has("a") !== query.has("b")) return refuse("It has only one of the two targets.");
  const targets = parseTargets([query.get("a") ?? "3", query.get("b") ?? "4"]);
  const ordered = parseSwitch(query.get("ordered") ?? "0");
  if (!targets.ok) return targets;
  return ordered.ok
    ? accept({ game: "dice", targets: targets.value as Roll, ordered: ordered.value })
    : ordered;
}

function readPreset(game: TableRules["game"], query: Query): Parsed<TableRules> {
  const name = query.get("rules");
  const preset = name === undefined ? presetsOf(game)[0] : findPreset(name);
  return preset?.game === game
    ? accept(preset)
    : refuse(`This stall has no rules called ${quote(name ?? "")}.`);
}

function readEdited(game: TableRules["game"], query: Query): Parsed<TableRules> {
  const text = query.get("table") ?? "";
  if (query.get("rules") !== CUSTOM || query.get("check") !== checkOf(text)) {
    return refuse("Its rules were cut short or changed on the way. Ask for the whole link.");
  }
  const table = readTable(text);
  if (!table.ok) return refuse(table.problems[0]?.message ?? "");
  return table.rules.game === game
    ? accept(table.rules)
    : refuse("Its rules are for another stall.");
}

/** A table that has lost its last rows can still be a good table, but of another game. */
function checkOf(table: string): string {
  return (hash(table)[0] >>> 0).toString(36);
}

/** The keys for the front of the link, and those for its end. */
export function writeLinkRules(rules: Rules, betting: boolean): [Pairs, Pairs] {
  if (rules.game === "dice") {
    const targets: Pairs = [
      ["a", String(rules.targets[0])],
      ["b", String(rules.targets[1])],
    ];
    return [rules.ordered ? [...targets, ["ordered", "1"]] : targets, []];
  }
  const known = asPreset(rules, betting);
  if (known) return [[["rules", known.preset.name], ...known.settings], []];
  const table = writeTable(rules, betting);
  return [
    [["rules", CUSTOM]],
    [
      ["table", table],
      ["check", checkOf(table)],
    ],
  ];
}
