// What a menu, a prompt or a readme may be telling its reader to type.

import { linesIn } from "./replies.ts";

/** The ways to set a word apart, surest first. Each pattern's first group is the word. */
const SET_APART = [
  // A number or a letter that starts its line: "1. Ants" or "(Q)uit".
  /^[^\p{L}\d\n]*?(-?\d+|\p{L})(?![\p{L}\d'’])/gmu,
  // One that stands alone anywhere: "Press 1 for ants".
  /(?:^|[^\p{L}\d'’])(-?\d+|\p{L})(?![\p{L}\d]|['’]\p{L})/gu,
  // In quotation marks, or in brackets.
  /(?:^|\P{L})["'`“‘«]([^"'`”’»\n]{1,20})["'`”’»]/gu,
  /[([<](\S{1,20}?)[)\]>]/gu,
  // In capitals.
  /(?:^|\P{L})(\p{Lu}{2,})(?!\p{L})/gu,
  // The brief's own names for the choices.
  /\b(ants?|words?|dice|quit|exit)\b/gi,
];

/** Those that are set apart come first. Then come the rest, from the end, where the question is. */
export function candidatesIn(printed: string): string[] {
  const text = linesIn(printed).join("\n");
  const apart = SET_APART.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, word = ""]) => word),
  );
  const rest = text
    .split(/\s+/)
    .map((word) => word.replace(/^\((?=.)/, "").replace(/(.)[.,:;!?)]+$/, "$1"));
  return [...new Set([...apart, ...rest.reverse()])].filter((word) => word !== "");
}

/** The brief asks that the readme give the sentinel, and spells it "sentinal". */
export function sentinelsIn(readme: string): string[] {
  const passages = readme.match(/^.*sentin[ae]l.*\s*.*/gim) ?? [];
  return candidatesIn(passages.length > 0 ? passages.join("\n") : readme);
}
