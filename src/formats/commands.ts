// The commands that we suggest: to replay a game, or to see its odds.

import { printable } from "../input/plain-text.ts";
import { SCHEMAS } from "./rules.ts";
import { type SourcedRules, sourceOf } from "./source.ts";

/** Where a command expects rules that are in no file yet. */
export const TABLE_FILE = "my-rules.csv";

/** The arguments that choose these very rules. */
export function ruleArguments(rules: SourcedRules, betting: boolean): string[] {
  const { presets, settings } = SCHEMAS[rules.game];
  const guess = !betting && settings.some(({ money }) => money) ? ["--guess"] : [];
  const source = sourceOf(rules, betting);
  if (!source) return ["--rules", TABLE_FILE, ...guess];
  const origin = rules.file?.path ?? (source.base === presets[0] ? undefined : source.base.name);
  const changes = source.changes.flatMap(({ setting, text }) => {
    if (setting.only === "argument") return [text];
    return setting.argument ? [`--${setting.name}`, text] : [`--${setting.name}`];
  });
  return [...(origin ? ["--rules", origin] : []), ...changes, ...guess];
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
