import { isWithin, type Range, rangeRule } from "../../input/numbers.ts";

export const VERSES: Range = { what: "The number of verses", least: 1, most: 256 };

/** What the little one does in the traditional song, rhyming with one, two, three... */
const RHYMES = [
  "suck his thumb",
  "tie his shoe",
  "climb a tree",
  "shut the door",
  "take a dive",
  "pick up sticks",
  "pray to heaven",
  "shut the gate",
  "check the time",
  'say "The End"',
];

/** The Ants Go Marching, for any number of verses from 1 to 256. */
export class Ants {
  readonly verses: number;
  readonly rhymes: boolean;

  constructor(verses: number, { rhymes = false }: { rhymes?: boolean } = {}) {
    if (!isWithin(verses, VERSES))
      throw new RangeError(`${rangeRule(VERSES)}, not ${JSON.stringify(verses)}.`);
    this.verses = verses;
    this.rhymes = rhymes;
  }

  /** The six lines of one verse, counting from 1. */
  verse(number: number): string[] {
    const marching = `The ants go marching ${number} by ${number},`;
    const action = this.rhymes ? RHYMES[(number - 1) % RHYMES.length] : "tie his shoe";
    return [
      `${marching} hurrah, hurrah`,
      `${marching} hurrah, hurrah`,
      marching,
      `The little one stops to ${action}`,
      "And they all go marching down to the ground",
      "To get out of the rain, BOOM! BOOM! BOOM!",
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
