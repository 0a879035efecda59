// Reading a move from its cell.

import { wholeWithin } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { SQUARES } from "../rules/limits.ts";
import { plainWhole } from "../sheets/cells.ts";
import { unaccented } from "../sheets/spelling.ts";
import { isJust, mentions, NUMBER_WORDS, wordsFor } from "../sheets/words.ts";

const DIRECTIONS = new RegExp(`\\b(?:(${wordsFor("forward")})|${wordsFor("back")})\\b`, "g");
const SHORT_DIRECTIONS: Record<string, string> = {
  r: "right",
  f: "forward",
  "→": "right",
  l: "left",
  b: "back",
  "←": "left",
};
const FILLER = new RegExp(`\\b${wordsFor("goes")}\\b['’]?`, "g");
/** Only after the number: "square 10" is a place, not a distance. */
const UNIT = new RegExp(` ?${wordsFor("squares")}$`);
const NUMBER = "([+-]?) *(\\d[\\d.,]*|[a-z]+)";
const RANGE_WORD = new RegExp(` ${wordsFor("upTo")} `);
const SPAN = new RegExp(`^${NUMBER}(?:(?:${RANGE_WORD.source}| ?- ?| ?\\.\\.+ ?)${NUMBER})?$`);

export interface Squares {
  /** The two are the same, unless this is a range. */
  least: number;
  most: number;
  /** Whether a sign or a word gave the direction. A bare number is forward. */
  directed: boolean;
}

export function hasDirection(text: string): boolean {
  return unaccented(text).search(DIRECTIONS) >= 0;
}

/** Reads "+3", "−6", "3 squares to the right", "6 back", "1 to 3 forward" or "no move at all". */
export function parseSquares(text: string): Parsed<Squares> {
  const cell = unaccented(plainWhole(text)).replace(
    /[←→]|(\d) ?([rflb])$/,
    (arrow, digit = "", short = arrow) => `${digit} ${SHORT_DIRECTIONS[short]} `,
  );
  if (cell === "")
    return refuse("no-squares", "The number of squares is missing. Write 0 for no move.");
  if (isJust(cell, "stays")) return accept({ least: 0, most: 0, directed: true });
  const words = Array.from(cell.matchAll(DIRECTIONS), ([, forward]) => (forward ? 1 : -1));
  const counted = cell.replace(/\.$/, "").replace(DIRECTIONS, " ").replace(FILLER, " ").trim();
  const rest = counted.replace(UNIT, "").trim();
  const [, sign = "", first = "", lastSign = "", last] = SPAN.exec(rest) ?? [];
  const ends = [first, last ?? first].map((end) => inDigits(end, UNIT.test(counted)));
  if (!ends.every((end) => /^\d/.test(end))) {
    // Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
    return refuse(
      "bad-move",
      'This is not a move. Write one such as 3, -6, "3 forward", "6 back", "1 to 3 forward" or 0.',
    );
  }
  // "-6 back" could be 6 back said twice, or the opposite of 6 back.
  const signs = sign + lastSign;
  if (
    new Set(words).size > 1 ||
    (words.length > 0 && signs && (signs.includes("-") || words[0] === -1))
  ) {
    return refuse("two-directions", "This gives two directions. Use a sign or a word, not both.");
  }
  if (sign === "-" && last && !lastSign && !RANGE_WORD.test(rest))
    // Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
    return refuse("ambiguous-range", 'This range is ambiguous. Write one such as "1 to 6 back".');
  const squares = ends.flatMap((end, index) => {
    const size = wholeWithin(end, { ...SQUARES, least: 0 });
    const backwards = words[0] === -1 || (index > 0 && last ? lastSign : sign) === "-";
    return size === undefined ? [] : [backwards ? 0 - size : size];
  });
  if (squares.length < 2)
    return refuse(
      "move-out-of-range",
      "A move is a whole number of squares, and at most {most, number}.",
      { most: SQUARES.most },
    );
  return accept({
    least: Math.min(...squares),
    most: Math.max(...squares),
    directed: signs !== "" || words.length > 0,
  });
}

/** "Elf" and "once" are English words too, so another language's number needs a unit after it. */
function inDigits(word: string, hasUnit: boolean): string {
  const languages = hasUnit ? NUMBER_WORDS : NUMBER_WORDS.slice(0, 1);
  const masculine = word.replace(/^(un|ein)(a|en?)$/, "$1");
  const number = Math.max(...languages.map((words) => words.indexOf(masculine)));
  return number >= 0 ? `${number}` : word;
}

/** Whether a move's name suggests that it loses ground, in any language. */
export function soundsBackward(name: string): boolean {
  return mentions(name, "aboutSlip");
}
