// What counts as a separator, as punctuation and as one character.
import { countGraphemes } from "unicode-segmenter/grapheme";

export const SEPARATOR = 1;
const PUNCTUATION = 2;
/** Anything else that is always a character by itself. */
export const LETTER = 3;
/** May join its neighbour to make one character: an accent, or half of an emoji. */
export const JOINER = 4;

export function isPunctuation(character: string): boolean {
  return /^\p{P}+$/u.test(character);
}

// Asking Unicode's tables about every letter of a novel is slow, so each answer is remembered.
const kinds = new Uint8Array(0x10000);

/** The kind of one UTF-16 code unit. */
export function kindOf(code: number): number {
  return kinds[code] || remember(code);
}

function remember(code: number): number {
  const kind = lookUp(String.fromCharCode(code));
  kinds[code] = kind;
  return kind;
}

function lookUp(unit: string): number {
  if (/[\p{White_Space}—]/u.test(unit)) return SEPARATOR;
  if (/\p{Cs}/u.test(unit) || countGraphemes(`a${unit}${unit}a`) < 4) return JOINER;
  return isPunctuation(unit) ? PUNCTUATION : LETTER;
}
