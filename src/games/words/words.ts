import { WordFinder } from "./find-words.ts";
import { shown, type Word } from "./word-length.ts";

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
  private total = 0;
  private least: Word | undefined;
  private most: Word | undefined;
  private readonly countByLength: number[] = [];
  private readonly finder = new WordFinder();

  /** Counts the words in a text. With `more`, its last word may carry on in the next call. */
  add(text: string, { more = false }: { more?: boolean } = {}): this {
    if (typeof text !== "string") throw new TypeError(`text must be a string, not ${typeof text}.`);
    for (const word of this.finder.wordsIn(text, more)) {
      this.count++;
      this.total += word.length;
      if (!this.least || word.length < this.least.length) this.least = word;
      if (!this.most || word.length > this.most.length) this.most = word;
      this.countByLength[word.length] = (this.countByLength[word.length] ?? 0) + 1;
    }
    return this;
  }

  /** Whether a "word" may really be a whole phrase, as in Chinese or Thai. */
  get hasUnspacedScript(): boolean {
    return this.finder.sawUnspaced;
  }

  statistics(): WordStatistics {
    const lengths = Object.entries(this.countByLength);
    return {
      count: this.count,
      average: this.count > 0 ? this.total / this.count : null,
      min: this.least?.length ?? null,
      max: this.most?.length ?? null,
      shortest: this.least ? shown(this.least) : null,
      longest: this.most ? shown(this.most) : null,
      lengths: lengths.map(([length, count]) => ({ length: Number(length), count })),
    };
  }
}
