// The commands that we suggest: to replay a game, or to see its odds.

import type { Rules } from "../games/rules.ts";
import { printable } from "../input/plain-text.ts";
import { asPreset, isDefault } from "./presets.ts";

/** The arguments that choose these rules. Rules that are no preset are named by their file. */
export function ruleArguments(rules: Rules, betting: boolean, file: string): string[] {
  if (rules.game === "dice")
    return [...rules.targets.map(String), ...(rules.ordered ? ["--ordered"] : [])];
  const guess = rules.game === "snails" && !betting ? ["--guess"] : [];
  const known = asPreset(rules, betting);
  if (!known) return ["--rules", file, ...guess];
  return [
    ...(isDefault(known.preset) ? [] : ["--rules", known.preset.name]),
    ...known.settings.flatMap(([setting, value]) => [`--${setting}`, value]),
    ...guess,
  ];
}

/** A whole command, with anything that a shell would act on put in quotes. */
export function command(...words: string[]): string {
  return ["snailfair", ...words.map(printable).map(shellWord)].join(" ");
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:+-]+$/u.test(word)) return word;
  // Double quotes work in every shell, Windows' included, as long as nothing inside expands.
  if (!/["$`\\!%“”„]/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
