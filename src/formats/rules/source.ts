// Where rules came from. Rules that are a preset or a file, with a few settings changed, can be
// passed on as that name and those settings.

import type { Rules, TableRules } from "../../games/rules.ts";
import { CUSTOM, flagSettings, SCHEMAS, sameRules, TABLE_SCHEMAS } from "./rules.ts";
import { applySettings, type Setting } from "./settings.ts";

/** Rules that were read from a file remember it, and what it held. */
export type SourcedRules = Rules & {
  file?: { path: string; rules: TableRules; unstated: string[] };
};

export interface Source {
  /** The rules of the preset or the file. */
  base: Rules;
  changes: { setting: Setting; text: string }[];
}

/** Undefined if settings cannot say all that has changed: then only a table will do. */
export function sourceOf(rules: SourcedRules, betting: boolean): Source | undefined {
  const base =
    rules.file?.rules ?? SCHEMAS[rules.game].presets.find(({ name }) => name === rules.name);
  if (!base) return undefined;
  const settings = flagSettings(rules.game);
  const textOf = (setting: Setting): string | undefined =>
    setting.textOf(rules) ?? (setting.textOf(base) && setting.choices?.(rules)[0]);
  const rebuilt = applySettings(base, settings, textOf);
  if (!rebuilt.ok || !sameRules(rebuilt.value, rules)) return undefined;
  const changes = settings.flatMap((setting) => {
    const text = textOf(setting);
    const needed = setting.only === "argument" || text !== setting.textOf(base);
    return text !== undefined && needed && (betting || !setting.money) ? [{ setting, text }] : [];
  });
  return { base, changes };
}

/** Edited rules that are a preset with other settings take its name, and so get a short link. */
export function namedAfterPreset<R extends TableRules>(rules: R): R {
  const sources = TABLE_SCHEMAS[rules.game].presets.flatMap(
    ({ name }) => sourceOf({ ...rules, name }, true) ?? [],
  );
  const closest =
    sources.find(({ changes }) => changes.length === 0) ??
    sources.find(({ base }) => base.name === rules.name) ??
    sources[0];
  return { ...rules, name: closest?.base.name ?? CUSTOM };
}
