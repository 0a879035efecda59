import { JOINER, kindOf, LETTER, SEPARATOR } from "./find-words.ts";
import { MOST_SHOWN, Word } from "./word-length.ts";

/** All but `count` and `lengths` are null when there are no words. */
export interface WordStatistics {
  count: number;
  average: number | null;
  min: number | null;
  max: number | null;
  /** The first word of the least length and of the greatest, cut to 40 characters and "…". */
  shortest: string | null;
  longest: string | null;
  /** How many words there are of each length that occurs, shortest first. */
  lengths: { length: number; count: number }[];
}

/** Word Statistics: keeps running figures for the words that it is given, but not the words. */
export class Words {
  private count = 0;
  private characters = 0;
  private min = Number.POSITIVE_INFINITY;
  private max = 0;
  private shortest = "";
  private longest = "";
  private readonly countByLength: number[] = [];
  /** A word that the last piece of text ended in the middle of. */
  private unfinished: Word | undefined;

  /** Counts the words in a text. With `more`, its last word may carry on in the next call. */
  add(text: string, { more = false }: { more?: boolean } = {}): this {
    const size = text.length;
    // The word being read starts at `start`. Its first and last letters so far are at these two.
    let start = 0;
    let first = -1;
    let last = -1;
    let simple = this.unfinished === undefined;
    for (let at = 0; at < size; at++) {
      const kind = kindOf(text.charCodeAt(at));
      if (kind === LETTER) {
        if (first < 0) first = at;
        last = at;
      } else if (kind === JOINER) simple = false;
      else if (kind === SEPARATOR) {
        // Most words have one code unit to a character, and are measured by subtraction alone.
        if (!simple) this.addPiece(text.slice(start, at), false);
        else if (first >= 0) this.tally(last - first + 1, text, first, last + 1);
        start = at + 1;
        first = -1;
        simple = true;
      }
    }
    this.addPiece(text.slice(start), more);
    return this;
  }

  statistics(): WordStatistics {
    const any = this.count > 0;
    return {
      count: this.count,
      average: any ? this.characters / this.count : null,
      min: any ? this.min : null,
      max: any ? this.max : null,
      shortest: any ? this.shortest : null,
      longest: any ? this.longest : null,
      lengths: Object.entries(this.countByLength).map(([length, count]) => {
        return { length: Number(length), count };
      }),
    };
  }

  private addPiece(piece: string, continues: boolean): void {
    const word = this.unfinished ?? new Word();
    word.add(piece);
    this.unfinished = continues ? word : undefined;
    if (continues) return;
    const example = word.finish();
    if (word.length > 0) this.tally(word.length, example, 0, example.length);
  }

  /** The word is `text` from `start` to `end`. It is cut out only if it sets a record. */
  private tally(length: number, text: string, start: number, end: number): void {
    this.count++;
    this.characters += length;
    this.countByLength[length] = (this.countByLength[length] ?? 0) + 1;
    if (length < this.min || length > this.max) this.setRecord(length, text.slice(start, end));
  }

  private setRecord(length: number, word: string): void {
    if (length < this.min) [this.min, this.shortest] = [length, shorten(word, length)];
    if (length > this.max) [this.max, this.longest] = [length, shorten(word, length)];
  }
}

function shorten(text: string, length: number): string {
  if (length <= MOST_SHOWN) return text;
  const word = new Word();
  word.add(text.slice(0, MOST_SHOWN * 32));
  return `${word.finish()}…`;
}
