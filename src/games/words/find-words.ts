// Where one word ends and the next begins, in a text that may arrive in pieces.
import { plainWord, type Word, WordMeasure } from "./word-length.ts";

const SEPARATOR = /[\p{White_Space}—]/u;

/** Latin, Greek and Cyrillic with no separate accents: here each code unit is one character. */
const PLAIN_TEXT = /^[\t-\r -~\xa0-\u02ff\u0388-\u0482\u2010-\u2027]*$/;
/** The punctuation in such text. Spelt out, it is matched twice as fast as \p{P} is. */
const MARKS = "!-#%-*,-/:;?@[-\\]_{}¡§«¶·»¿\u2010-\u2027";
/** From the first character that is not punctuation to the last. */
const PLAIN_WORD = new RegExp(`[^\\s${MARKS}](?:[^\\s—]*[^\\s${MARKS}])?`, "g");

export class WordFinder {
  /** The word that the last piece of text ended in the middle of. */
  private unfinished = new WordMeasure();

  /** The words that end in this text. With `more`, the end of the text does not end one. */
  wordsIn(text: string, more: boolean): Word[] {
    const whole = more ? text : `${text} `;
    const start = whole.search(SEPARATOR);
    this.unfinished.add(start < 0 ? whole : whole.slice(0, start));
    if (start < 0) return [];
    let end = whole.length;
    while (!SEPARATOR.test(whole.charAt(end - 1))) end--;
    const first = this.unfinished.finish();
    this.unfinished = new WordMeasure().add(whole.slice(end));
    const rest = wholeWords(whole.slice(start, end));
    return first.length > 0 ? [first].concat(rest) : rest;
  }
}

function wholeWords(text: string): Word[] {
  if (PLAIN_TEXT.test(text)) return (text.match(PLAIN_WORD) ?? []).map(plainWord);
  const words = text.split(SEPARATOR).map((piece) => new WordMeasure().add(piece).finish());
  // Punctuation alone is no word.
  return words.filter((word) => word.length > 0);
}
