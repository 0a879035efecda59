// Rules that are a preset with a few settings changed need no table to be passed on.
import { findPreset, presetsOf, type TableRules } from "../games/rules.ts";
import { SETTINGS, type Setting, settingOf, withSetting } from "./settings.ts";

export interface PresetAndSettings {
  preset: TableRules;
  settings: [Setting, string][];
}

/** The preset that these rules are named after and what they change, if settings can say it all. */
export function asPreset(rules: TableRules, betting: boolean): PresetAndSettings | undefined {
  const preset = findPreset(rules.name);
  if (preset?.game !== rules.game) return undefined;
  let changed = preset;
  const settings: [Setting, string][] = [];
  for (const setting of SETTINGS[rules.game]) {
    const value = settingOf(rules, setting);
    if (value === undefined || value === settingOf(preset, setting)) continue;
    changed = withSetting(changed, setting, value);
    if (betting || setting !== "payout") settings.push([setting, String(value)]);
  }
  return playsAlike(changed, rules) ? { preset, settings } : undefined;
}

export function isDefault(preset: TableRules): boolean {
  return preset === presetsOf(preset.game)[0];
}

/** Whether two sets of rules are the same but for what they are called. */
export function playsAlike(a: TableRules, b: TableRules): boolean {
  return JSON.stringify(essence(a)) === JSON.stringify(essence(b));
}

function essence(rules: TableRules): unknown[] {
  if (rules.game === "race") return [rules.length, rules.laps, rules.racers];
  return [rules.payout, rules.dice, rules.racers];
}
