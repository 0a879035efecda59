// Settings that a flag, a link, a table's column and a field on the page all spell the same way.

import { LAPS, LENGTH, type RaceRules } from "../games/race/rules.ts";
import type { TableRules } from "../games/rules.ts";
import { parsePayout, type SnailRules, STEPS, withSteps } from "../games/snails/rules.ts";
import { parseWhole } from "../input/numbers.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";

export type Setting = "length" | "laps" | "steps" | "payout";

export const SETTINGS: Record<TableRules["game"], Setting[]> = {
  race: ["length", "laps"],
  snails: ["steps", "payout"],
};

export function parseSetting(setting: Setting, text: string): Parsed<number> {
  if (setting === "payout") return parsePayout(text);
  return parseWhole(text, { length: LENGTH, laps: LAPS, steps: STEPS }[setting]);
}

export function withSetting<R extends TableRules>(rules: R, setting: Setting, value: number): R {
  if (setting === "steps") return withSteps(rules as SnailRules, value) as R;
  return { ...rules, [setting]: value };
}

/** The rules with whichever settings are given, as text, in place of their own. */
export function applySettings<R extends TableRules>(
  rules: R,
  texts: Partial<Record<Setting, string>>,
): Parsed<R> {
  let changed = rules;
  for (const setting of SETTINGS[rules.game]) {
    const text = texts[setting];
    if (text === undefined) continue;
    const value = parseSetting(setting, text);
    if (!value.ok) return value;
    changed = withSetting(changed, setting, value.value);
  }
  return accept(changed);
}

/** A setting's value. Snails that need different numbers of steps have none in common. */
export function settingOf(rules: TableRules, setting: Setting): number | undefined {
  if (setting === "length" || setting === "laps") return (rules as RaceRules)[setting];
  const { payout, racers } = rules as SnailRules;
  if (setting === "payout") return payout;
  return racers.every(({ steps }) => steps === racers[0]?.steps) ? racers[0]?.steps : undefined;
}

/** A multiple of the normal pace. "instant" is Infinity. */
export function parseSpeed(text: string): Parsed<number> {
  if (text.trim().toLowerCase() === "instant") return accept(Number.POSITIVE_INFINITY);
  const speed = Number(/^(\d+|\d*\.\d+)x?$/i.exec(text.trim())?.[1]);
  if (speed > 0) return accept(speed);
  return refuse(
    `The speed must be a number above 0, such as 4 or 0.5, or "instant", not ${quote(text)}.`,
  );
}

export function parseSeed(text: string): Parsed<string> {
  // A blank seed could not be shown or copied, and is usually a script's unset variable.
  return text.trim() === ""
    ? refuse("The seed is blank. Any other text will do.")
    : accept(text.trim());
}

/** A switch in a link. Its name alone, with no value, turns it on. */
export function parseSwitch(text: string): Parsed<boolean> {
  if (/^(|1|true|yes)$/i.test(text)) return accept(true);
  return /^(0|false|no)$/i.test(text)
    ? accept(false)
    : refuse(`A switch is 1 or 0, not ${quote(text)}.`);
}
