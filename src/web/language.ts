// Which language the page is in.

import { CATALOGUES } from "virtual:catalogues";
import { LANGUAGES } from "virtual:languages";
import { type Signal, signal } from "@preact/signals";
import { ENGLISH, matchLanguage, setLanguage } from "../language/language.ts";
import { visit } from "./visit/visit.ts";

/** The view is drawn afresh when this changes. */
export const spoken: Signal<string> = signal(ENGLISH);

/** Whether the language was asked for, and is not only the browser's. */
let isChosen = false;

export function knownLanguage(tag = ""): string | undefined {
  return matchLanguage(LANGUAGES, tag);
}

function speak(code: string): void {
  setLanguage(code, CATALOGUES[code]);
  document.documentElement.lang = code;
  spoken.value = code;
}

/** Unless a link says otherwise: the copy's own language, the last choice on this device, and the browser. */
export function startLanguage(): void {
  const asked = [document.documentElement.dataset.lang, visit.language.latest.value];
  const chosen = asked.map(knownLanguage).find(Boolean);
  isChosen = chosen !== undefined;
  speak(chosen ?? navigator.languages.map(knownLanguage).find(Boolean) ?? ENGLISH);
}

export function chooseLanguage(code: string): void {
  isChosen = true;
  speak(code);
}

/** What a link or a download keeps. English that nobody chose is left to the next reader's browser. */
export function keptLanguage(): string | undefined {
  return isChosen || spoken.value !== ENGLISH ? spoken.value : undefined;
}
