import { splitGraphemes } from "unicode-segmenter/grapheme";
import { isPunctuation } from "./find-words.ts";

/** An example word is cut to this many characters. */
export const MOST_SHOWN = 40;

/** Measures one word of any size that may arrive in pieces, without keeping all of it. */
export class Word {
  /** Characters from the first that is not punctuation to the last that is not. */
  length = 0;
  /** The same, plus the punctuation since: it counts only if more of the word follows. */
  private seen = 0;
  private readonly opening: string[] = [];
  private unmeasured = "";
  private heldBack = 0;

  add(piece: string): void {
    this.unmeasured += piece;
    // Waiting until the text has doubled keeps the time linear, even for one enormous character.
    if (this.unmeasured.length < Math.max(1024, 2 * this.heldBack)) return;
    // The last character is held back, as the next piece may put an accent on it. So is the one
    // before, which it may turn out to join if it is only half of a surrogate pair.
    let [previous, last] = ["", ""];
    for (const character of splitGraphemes(this.unmeasured)) {
      if (previous !== "") this.count(previous);
      [previous, last] = [last, character];
    }
    this.unmeasured = previous + last;
    this.heldBack = this.unmeasured.length;
  }

  /** Ends the word, and gives its first characters as an example. */
  finish(): string {
    for (const character of splitGraphemes(this.unmeasured)) this.count(character);
    return this.opening.slice(0, this.length).join("");
  }

  private count(character: string): void {
    const punctuation = isPunctuation(character);
    if (punctuation && this.length === 0) return;
    this.seen++;
    if (!punctuation) this.length = this.seen;
    // No real character is this long, but a letter can be given a million accents.
    if (this.seen <= MOST_SHOWN) this.opening.push(character.slice(0, 32));
  }
}
