// A term is a name that rules, links and JSON always hold in English, such as a preset's racer. It is
// shown in the language spoken, and is understood in every language.

import { TERMS } from "virtual:languages";
import { language } from "./language.ts";

/** Marks a name for translators. It stays English until `shownName` is given it. */
export function term(english: string): string {
  return english;
}

function translationsOf(name: string): Record<string, string> {
  return Object.hasOwn(TERMS, name) ? (TERMS[name] ?? {}) : {};
}

/** A name that is no term is the user's own, and stays as it is. */
export function shownName(name: string): string {
  return translationsOf(name)[language()] ?? name;
}

/** The name itself, and whatever else it is called. */
export function inEveryLanguage(name: string): string[] {
  return [name, ...Object.values(translationsOf(name))];
}
