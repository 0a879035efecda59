// Rules of any game: finding, checking, describing and comparing them.

import type { GameName, Rules, TableRules } from "../../games/rules.ts";
import type { Reason } from "../../input/parsed.ts";
import { type Message, msg, verbatim, worded } from "../../language/messages.ts";
import { DICE_SCHEMA } from "./schemas/dice.ts";
import { RACE_SCHEMA } from "./schemas/race.ts";
import type { Schema, TableSchema } from "./schemas/schema.ts";
import { SNAIL_SCHEMA } from "./schemas/snails.ts";
import type { Setting } from "./settings.ts";

export const TABLE_SCHEMAS: Record<TableRules["game"], TableSchema> = {
  snails: SNAIL_SCHEMA,
  race: RACE_SCHEMA,
};

export const SCHEMAS: Record<GameName, Schema> = { ...TABLE_SCHEMAS, dice: DICE_SCHEMA };

export const PRESETS: TableRules[] = Object.values(TABLE_SCHEMAS).flatMap(({ presets }) => presets);

/** What results call rules that came from no preset and no file. */
export const CUSTOM = "custom";

export function isGameName(name: unknown): name is GameName {
  return typeof name === "string" && Object.hasOwn(SCHEMAS, name);
}

export function findPreset(name: string): TableRules | undefined {
  return PRESETS.find((preset) => preset.name === name.trim().toLowerCase());
}

/** What is wrong with the rules. Good rules give an empty list. */
export function faultsOf(rules: Rules): Reason[] {
  const { racerFaults, settings } = SCHEMAS[rules.game];
  const faults = racerFaults(rules);
  return faults.length > 0 ? faults : settings.flatMap((setting) => setting.faults(rules));
}

const TITLES = new Map([
  ["classic", msg("rules::classic")],
  ["two-dice", msg("rules::two-dice")],
  ["difference", msg("rules::difference")],
  ["one-die", msg("rules::one-die")],
  ["mountains", msg("rules::mountains")],
  ["sprint", msg("rules::sprint")],
  [CUSTOM, msg("rules::custom")],
]);

/** The name of a set of rules as it is shown. Flags and links take the name itself. */
export function titleOf(name: string): string {
  return worded(TITLES.get(name) ?? verbatim(name));
}

export function describe(rules: Rules): string {
  return SCHEMAS[rules.game].describe(rules.name ? { ...rules, name: titleOf(rules.name) } : rules);
}

/** The settings that flags and links can change. */
export function flagSettings(game: GameName): Setting[] {
  return SCHEMAS[game].settings.filter(({ only }) => only !== "column");
}

export function columnSettings(game: TableRules["game"]): Setting<TableRules>[] {
  return TABLE_SCHEMAS[game].settings.filter(({ only }) => only !== "flag");
}

/** Whether two sets of rules are the same but for where they came from. */
export function sameRules(a: Rules, b: Rules): boolean {
  return (
    a.game === b.game &&
    SCHEMAS[a.game].settings.every((setting) => setting.textOf(a) === setting.textOf(b)) &&
    JSON.stringify(a.racers) === JSON.stringify(b.racers)
  );
}

export function copyOf<R extends Rules>(rules: R): R {
  return JSON.parse(JSON.stringify(rules));
}

/** Says which course is played, for rules whose table left it out. */
export function assumedText(rules: Rules, unstated: readonly string[]): Message[] {
  if (unstated.length === 0) return [];
  return [
    msg(
      "The table does not give {missing, select, length {the length} laps {the laps} other {the length or the laps}}, so this is played as {rules}. The favourite can depend on that.",
      { missing: unstated.join(), rules: describe(rules) },
    ),
  ];
}
