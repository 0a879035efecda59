// The language that --lang asks for. Scripts read what is printed, so LANG is not looked at.

import { parseArgs } from "node:util";
import { LANGUAGES } from "virtual:languages";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Catalogue, ENGLISH, matchLanguage, setLanguage } from "../../language/language.ts";
import { listed } from "../../language/numbers.ts";

/** For worker threads, which have no catalogues of their own. */
export const spoken: { code: string; catalogue?: Catalogue } = { code: ENGLISH };

export function parseLanguage(text: string): Parsed<string> {
  const code = matchLanguage(LANGUAGES, text.trim());
  if (code) return accept(code);
  return refuse("no-language", "There is no language {given}. Choose {codes}.", {
    given: quote(text),
    codes: listed(LANGUAGES, "or"),
  });
}

/** Looks ahead for --lang, since a mistake earlier on the line is told in that language too. */
export async function chooseLanguage(args: string[]): Promise<void> {
  if (!args.some((word) => word.startsWith("--lang"))) return;
  // --seed is declared so that in `--seed --lang`, "--lang" is read as the seed.
  const options = { lang: { type: "string" }, seed: { type: "string" } } as const;
  const asked = parseLanguage(String(parseArgs({ args, options, strict: false }).values.lang));
  // A bad code is refused later, with the other flags.
  if (!asked.ok || asked.value === ENGLISH) return;
  const { catalogueOf } = await import("../catalogues.ts");
  spoken.code = asked.value;
  spoken.catalogue = catalogueOf(asked.value);
  setLanguage(spoken.code, spoken.catalogue);
}
