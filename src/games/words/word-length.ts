// A word's length in characters as a reader sees them (grapheme clusters).
import { splitGraphemes } from "unicode-segmenter/grapheme";

/** A plain word is kept as a string, since each of its code units is one character. */
export type Word = string | MeasuredWord;

interface MeasuredWord {
  /** Characters from the first that is not punctuation to the last that is not. */
  length: number;
  opening: string;
}

const MOST_SHOWN = 40;
/** No real character has more code units, but a letter can be given a million accents. */
const LONGEST_CHARACTER = 32;
/** Text is measured once this many code units are waiting. */
const LEAST_TO_MEASURE = 1024;

/** The word, cut short if it is very long. */
export function shown(word: Word): string {
  const opening = typeof word === "string" ? word.slice(0, MOST_SHOWN) : word.opening;
  return word.length > MOST_SHOWN ? `${opening}…` : opening;
}

/** Measures one word of any size that may arrive in pieces, without keeping all of it. */
export class WordMeasure {
  private length = 0;
  /** The length, plus the punctuation since: it counts only if more of the word follows. */
  private seen = 0;
  private readonly opening: string[] = [];
  private waiting = "";
  private heldBack = 0;

  add(piece: string): this {
    this.waiting += piece;
    // Waiting until the text has doubled keeps the time linear, even for one enormous character.
    if (this.waiting.length < Math.max(LEAST_TO_MEASURE, 2 * this.heldBack)) return this;
    const characters = [...splitGraphemes(this.waiting)];
    // The next piece may put an accent on the last character, or join it to the one before.
    this.waiting = characters.splice(-2).join("");
    this.heldBack = this.waiting.length;
    for (const character of characters) this.count(character);
    return this;
  }

  finish(): Word {
    for (const character of splitGraphemes(this.waiting)) this.count(character);
    return { length: this.length, opening: this.opening.slice(0, this.length).join("") };
  }

  private count(character: string): void {
    const isPunctuation = /^\p{P}+$/u.test(character);
    if (isPunctuation && this.length === 0) return;
    this.seen++;
    if (!isPunctuation) this.length = this.seen;
    if (this.seen <= MOST_SHOWN) this.opening.push(character.slice(0, LONGEST_CHARACTER));
  }
}
