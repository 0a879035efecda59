// The commands that we suggest: to replay a game, or to see its odds.

import { printable } from "../input/plain-text.ts";
import { SCHEMAS } from "./rules/rules.ts";
import { type SourcedRules, sourceOf } from "./rules/source.ts";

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

export type Shell = "posix" | "powershell" | "cmd";

/** A whole command, with anything that the shell would act on put in quotes. */
export function command(words: readonly string[], shell: Shell): string {
  return ["snailfair", ...words.map((word) => shellWord(word, shell))].join(" ");
}

export function shellWord(word: string, shell: Shell): string {
  return /^[\p{L}\p{N}_./:+-]+$/u.test(word) && !isNumeral(word) ? word : QUOTING[shell](word);
}

/** PowerShell would make a number of a seed such as 0x10 or 1kb, and split -a.b in two. */
function isNumeral(word: string): boolean {
  return /^(0x|\d+(e\d+|[kmgtp]b|[dl])$|-[^-].*[.:])/i.test(word);
}

/** Double quotes are the more familiar, and do wherever nothing inside them expands. */
const QUOTING: Record<Shell, (word: string) => string> = {
  posix(word) {
    if (printable(word) !== word) return `$'${printable(word.replace(/[\\']/g, "\\$&"))}'`;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  },
  powershell(word) {
    if (printable(word) === word)
      return /["$`“”„]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
    const escaped = [...word.replace(/["$`“”„]/g, "`$&")];
    return `"${escaped.map((each) => (printable(each) === each ? each : `$([char]${each.charCodeAt(0)})`)).join("")}"`;
  },
  // A backslash before a closing quote is doubled, and a percent sign steps outside the quotes.
  cmd: (word) =>
    `"${printable(word)
      .replace(/(\\*)(["%]|$)/g, "$1$1$2")
      .replaceAll('"', '""')
      .replaceAll("%", '"^%"')}"`,
};
