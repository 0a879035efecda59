// Where one word ends and the next begins, in a text that may arrive in pieces.
import { type Word, WordMeasure } from "./word-length.ts";

const SEPARATOR = /[\p{White_Space}—]/u;

/** Latin, Greek and Cyrillic with no separate accents: here each code unit is one character. */
const PLAIN_TEXT = /^[\t-\r -~\xa0-\u02ff\u0388-\u0482\u2010-\u2027]*$/;
/** What each character of such text is, by its code. It is filled in as they are met. */
const KINDS = new Uint8Array(0x2028);
const UNKNOWN = 0;
const SPACE = 1;
const PUNCTUATION = 2;
const LETTER = 3;

/** Soft hyphens, zero-width spaces and direction marks, which are not counted. Joiners stay. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
/** An ellipsis or a double hyphen separates words as a space does: "well...no" is two words. */
const PAUSES = /\.{3,}|…|-{2,}/g;
const WITHOUT_SPACES =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}/u;

export class WordFinder {
  /** Whether some of the text is in a script that puts no spaces between its words. */
  sawUnspaced = false;
  /** Dots or hyphens at the end of the last piece of text, which may be part of a pause. */
  private heldBack = "";
  /** The word that the last piece of text ended in the middle of. */
  private unfinished = new WordMeasure();

  /** The words that end in this text. With `more`, the end of the text does not end one. */
  wordsIn(text: string, more: boolean): Word[] {
    const visible = `${this.heldBack}${text}${more ? "" : " "}`.replace(INVISIBLE, "");
    this.heldBack = /(\.+|-+)$/.exec(visible.slice(-3))?.[0] ?? "";
    const whole = visible.slice(0, visible.length - this.heldBack.length).replace(PAUSES, " ");
    const isPlain = PLAIN_TEXT.test(whole);
    this.sawUnspaced ||= !isPlain && WITHOUT_SPACES.test(whole);
    const start = whole.search(SEPARATOR);
    this.unfinished.add(start < 0 ? whole : whole.slice(0, start));
    if (start < 0) return [];
    let end = whole.length;
    while (!SEPARATOR.test(whole.charAt(end - 1))) end--;
    const first = this.unfinished.finish();
    this.unfinished = new WordMeasure().add(whole.slice(end));
    const rest = wholeWords(whole.slice(start, end), isPlain);
    return first.length > 0 ? [first].concat(rest) : rest;
  }
}

function wholeWords(text: string, isPlain: boolean): Word[] {
  if (isPlain) return plainWords(text);
  const words = text.split(SEPARATOR).map((piece) => new WordMeasure().add(piece).finish());
  // Punctuation alone is no word.
  return words.filter((word) => word.length > 0);
}

/** The words, without punctuation at either end. `text` must end in a space. */
function plainWords(text: string): string[] {
  const words: string[] = [];
  let first = -1;
  let last = -1;
  for (let at = 0; at < text.length; at++) {
    const kind = kindOf(text.charCodeAt(at));
    if (kind === LETTER) {
      if (first < 0) first = at;
      last = at;
    } else if (kind === SPACE && first >= 0) {
      words.push(text.slice(first, last + 1));
      first = -1;
    }
  }
  return words;
}

function kindOf(code: number): number | undefined {
  if (KINDS[code] === UNKNOWN) {
    const character = String.fromCharCode(code);
    if (SEPARATOR.test(character)) KINDS[code] = SPACE;
    else KINDS[code] = /\p{P}/u.test(character) ? PUNCTUATION : LETTER;
  }
  return KINDS[code];
}
