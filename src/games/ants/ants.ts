import { isWithin, outOfRange, type Range } from "../../input/numbers.ts";
import { msg, t, worded } from "../../language/messages.ts";

export const VERSES: Range = { what: msg("The number of verses"), least: 1, most: 256 };

const TIE_HIS_SHOE = msg("The little one stops to tie his shoe");

/** What the little one does in the traditional song, rhyming with one, two, three... */
const RHYMES = [
  msg("The little one stops to suck his thumb"),
  TIE_HIS_SHOE,
  msg("The little one stops to climb a tree"),
  msg("The little one stops to shut the door"),
  msg("The little one stops to take a dive"),
  msg("The little one stops to pick up sticks"),
  msg("The little one stops to pray to heaven"),
  msg("The little one stops to shut the gate"),
  msg("The little one stops to check the time"),
  msg('The little one stops to say "The End"'),
];

/** The Ants Go Marching, for any number of verses from 1 to 256. */
export class Ants {
  readonly verses: number;
  readonly rhymes: boolean;

  constructor(verses: number, { rhymes = false }: { rhymes?: boolean } = {}) {
    if (!isWithin(verses, VERSES))
      throw new RangeError(worded(outOfRange(VERSES, `${JSON.stringify(verses)}`)));
    this.verses = verses;
    this.rhymes = rhymes;
  }

  /** The six lines of one verse, counting from 1. */
  verse(number: number): string[] {
    const action = (this.rhymes && RHYMES[(number - 1) % RHYMES.length]) || TIE_HIS_SHOE;
    const chorus = t("The ants go marching {number} by {number}, hurrah, hurrah", { number });
    return [
      chorus,
      chorus,
      t("The ants go marching {number} by {number},", { number }),
      worded(action),
      t("And they all go marching down to the ground"),
      t("To get out of the rain, BOOM! BOOM! BOOM!"),
    ];
  }

  /** The whole song, with a blank line between verses. */
  sing(): string {
    const song: string[] = [];
    for (let number = 1; number <= this.verses; number++) {
      song.push(this.verse(number).join("\n"));
    }
    return song.join("\n\n");
  }
}
