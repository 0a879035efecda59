// Checks what a program gives the library. A mistake here is thrown, and names its argument.

import { CATALOGUES } from "virtual:catalogues";
import { LANGUAGES } from "virtual:languages";
import type { GameName, Rules } from "../games/rules.ts";
import { type Cents, parseMoney } from "../input/money.ts";
import type { Parsed } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { ENGLISH, inLanguage } from "../language/language.ts";
import { worded } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { OPTIONS } from "./options.ts";
import { faultsOf, isGameName, SCHEMAS } from "./rules/rules.ts";
import { shapeFaults, shown } from "./shape.ts";

export type FileContent = string | Uint8Array | ArrayBuffer;

export function checked<R extends Rules>(rules: R, ...games: GameName[]): R {
  if (!isGameName(rules?.game)) {
    throw new TypeError(
      `rules must be an object whose game is "race", "snails" or "dice", not ${shown(rules)}. See preset().`,
    );
  }
  if (games.length > 0 && !games.includes(rules.game)) {
    throw new TypeError(
      `rules.game must be ${listed(games.map(quote), "or")} here, not ${quote(rules.game)}.`,
    );
  }
  throwAny(shapeFaults(rules, SCHEMAS[rules.game].presets[0], "rules"));
  throwAny(faultsOf(rules).map(worded));
  return rules;
}

export function optionsIn<T extends object>(options: T, example: string): T {
  if (typeof options === "object" && options !== null) return options;
  throw new TypeError(`options must be an object such as ${example}, not ${shown(options)}.`);
}

export function seedIn(options: { seed: string }): string {
  const { seed } = optionsIn(options, '{ seed: "demo" }');
  if (typeof seed !== "string")
    throw new TypeError(`options.seed must be text, as in { seed: "demo" }, not ${shown(seed)}.`);
  return orThrow(OPTIONS.seed.parse(seed), "options.seed");
}

/** Gives a function that does its work in the language that a call asks for. */
export function languageIn({ lang = ENGLISH }: { lang?: string }): <T>(work: () => T) => T {
  if (!LANGUAGES.includes(lang))
    throw new RangeError(
      `options.lang must be ${listed(LANGUAGES.map(quote), "or")}, not ${shown(lang)}.`,
    );
  return (work) => inLanguage(lang, CATALOGUES[lang], work);
}

export function cents(dollars: number, argument: string): Cents {
  return orThrow(parseMoney(String(dollars ?? "")), argument);
}

export function textOrBytes(content: unknown, argument: string): string | Uint8Array {
  if (typeof content === "string") return content;
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError(
    `${argument} must be text, a Uint8Array or an ArrayBuffer, not ${shown(content)}.`,
  );
}

/** One content, a list of them, or several by name. */
export function namedContents(
  contents: FileContent | FileContent[] | Record<string, FileContent>,
  argument: string,
): { name: string; content: string | Uint8Array }[] {
  const isOne = typeof contents !== "object" || contents === null || "byteLength" in contents;
  const entries = isOne ? [["output", contents]] : Object.entries(contents);
  return entries.map(([name, content]) => ({
    name: `${name}`,
    content: textOrBytes(content, isOne ? argument : `${argument}[${quote(`${name}`)}]`),
  }));
}

export function throwAny(faults: string[]): void {
  if (faults.length > 0) throw new RangeError(faults.join("\n"));
}

export function orThrow<T>(parsed: Parsed<T>, argument?: string): T {
  if (parsed.ok) return parsed.value;
  throw new RangeError(argument ? `${argument}: ${worded(parsed.reason)}` : worded(parsed.reason));
}
