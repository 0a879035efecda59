// What is said to a person. Each sentence stands whole in the source, as an English pattern in ICU's
// message format, with named places for its values. docs/languages.md says how to write one.

import { parse } from "@formatjs/icu-messageformat-parser";
import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
import { ENGLISH, language, translationOf } from "./language.ts";
import { grouped, onceEach } from "./numbers.ts";

/** A sentence that has not yet been put into a language. */
export interface Message {
  pattern: string;
  values?: Values;
}

export type Values = Record<string, string | number | Message>;

/** A sentence to be worded later. */
export function msg(pattern: string, values?: Values): Message {
  return { pattern, values };
}

/** Whole sentences, one after another. */
export function joined(first: Message, ...rest: Message[]): Message {
  const [second, ...later] = rest;
  if (!second) return first;
  return { pattern: "{first} {rest}", values: { first, rest: joined(second, ...later) } };
}

/** Text that is not translated, such as a name or a line of code. It can stand for a reason too. */
export function verbatim(text: string): Message & { code: string } {
  return { code: "verbatim", pattern: "{text}", values: { text } };
}

/** A sentence, translated now. */
export function t(pattern: string, values?: Values): string {
  return worded({ pattern, values });
}

export function worded({ pattern, values = {} }: Message): string {
  const text = textOf(pattern);
  if (!SYNTAX.test(text)) return text;
  const plain = Object.entries(values).map(([name, value]) => {
    return [name, typeof value === "object" ? worded(value) : value];
  });
  return partsOf(pattern, Object.fromEntries(plain)).join("");
}

/** The same English may mean two things. "verb::Open" tells translators which, and is not shown. */
const CONTEXT = /^\w+::/;

/** Most sentences have none of ICU's syntax, and parsing them would only slow the start. */
const SYNTAX = /[{}<>]|''/;

function textOf(pattern: string): string {
  return translationOf(pattern) ?? pattern.replace(CONTEXT, "");
}

const treeOf = onceEach((pattern) => parse(pattern, { shouldParseSkeletons: false }));

/** English does without Intl here too: see numbers.ts. */
const ENGLISH_PLURALS = { select: (count: number) => (count === 1 ? "one" : "other") };
const pluralsOf = onceEach((code) =>
  code === ENGLISH ? ENGLISH_PLURALS : new Intl.PluralRules(code),
);

/** The library would make an Intl.NumberFormat even for English, which `grouped` knows to avoid. */
const FORMATTERS = {
  getNumberFormat: () => ({ format: grouped }),
  getPluralRules: () => pluralsOf(language()),
} as unknown as Formatters;

/** The translated sentence in pieces: its text, and any values that are not text, such as links. */
export function partsOf<Part>(
  pattern: string,
  values: Record<string, Part | string | number | ((inside: (Part | string)[]) => Part)>,
): (Part | string)[] {
  const tree = treeOf(textOf(pattern));
  const parts = formatToParts<Part>(tree, language(), FORMATTERS, {} as Formats, values);
  return parts.map(({ value }) => value);
}
