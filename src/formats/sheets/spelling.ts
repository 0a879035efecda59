// Matching words and names, however they are spelt.

import { inEveryLanguage } from "../../language/terms.ts";

/**
 * The words for one meaning. Each language's is a pattern over lower-case words without accents, in
 * which `*` stands for any letters. An umlaut is kept, since "ü" may be typed as "u" or as "ue".
 */
export interface Words {
  en: string;
  es?: string;
  fr?: string;
  de?: string;
  /** A few from Portuguese, Italian and Dutch. */
  more?: string;
  /** The word that messages use. Whatever a catalogue calls it is read too. */
  term?: string;
}

const UMLAUTS: Record<string, string> = { ä: "ae?", ö: "oe?", ü: "ue?" };

/** All of them as one pattern, which captures nothing. */
export function anyOf({ term: name, ...languages }: Words): string {
  const translations = name ? inEveryLanguage(name).map(wordsIn).filter(Boolean) : [];
  return [...Object.values(languages), ...translations]
    .join("|")
    .replace(/(^|[^.])\*/g, "$1[a-z]*")
    .replace(/[äöü]/g, (umlaut) => UMLAUTS[umlaut] ?? "")
    .replace(/\((?!\?)/g, "(?:");
}

const LONGEST_HEADING = 200;

/** "Größe" as "grosse". */
export function unaccented(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replaceAll("æ", "ae");
}

/** "¿Qué ganó (%)?" as "que gano percent". */
export function wordsIn(text: string): string {
  return unaccented(text.slice(0, LONGEST_HEADING))
    .replaceAll("%", " percent ")
    .replace(/(\p{L})(?=\d)|[^\p{L}\d]+/gu, "$1 ")
    .trim();
}

/** Names that differ only in case, width or a last full stop are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\p{L})[.:]$/u, "$1");
}

/** The place of the name that a text gives: as it is, or else as it is shown in any language. */
export function placeOfName(names: string[], text: string): number {
  const typed = text.trim();
  const exact = names.findIndex((name) => nameKey(name) === nameKey(typed));
  const words = wordsIn(typed);
  const isTranslated = (name: string): boolean =>
    inEveryLanguage(name)
      .slice(1)
      .some((each) => wordsIn(each) === words);
  return exact >= 0 ? exact : names.findIndex(isTranslated);
}
