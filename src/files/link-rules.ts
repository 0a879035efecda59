// The part of a link that says which rules to play by.
import type { Roll } from "../chance/two-dice.ts";
import { accept, type Parsed, refuse } from "../dialogue/parsed.ts";
import { quote } from "../dialogue/plain-text.ts";
import { parseTargets } from "../games/dice/dialogue.ts";
import { findPreset, presetsOf, type Rules, type TableRules } from "../games/rules.ts";
import { asPreset } from "./presets.ts";
import { applySettings, parseSwitch, SETTINGS } from "./settings.ts";

export type Query = Map<string, string>;
type Pairs = [key: string, value: string][];

export const RULE_KEYS: Record<Rules["game"], string[]> = {
  race: ["rules", ...SETTINGS.race],
  snails: ["rules", ...SETTINGS.snails],
  dice: ["a", "b", "ordered"],
};

export function readLinkRules(game: Rules["game"], query: Query): Parsed<Rules> {
  if (game === "dice") return readDice(query);
  const rules = readPreset(game, query);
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
  return [[["rules", rules.name], ...(known?.settings ?? [])], []];
}
