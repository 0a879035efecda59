// What one cell of results holds: a count, some other number, or a word.

import { wholeWithin } from "../../input/numbers.ts";
import { plainWhole } from "../grid/cells.ts";
import { says, wordsFor } from "../grid/words.ts";
import { MOST_COUNT } from "./tally.ts";

const TICKED = new RegExp(`^${wordsFor("ticked")}$`);
const UNTICKED = new RegExp(`^${wordsFor("unticked")}$`);

/** Digits, "x4" or tally marks. A blank or a dash is none. Anything else is NaN. */
export function countIn(text: string): number {
  if (/^\d{0,8}$/.test(text)) return Number(text);
  const plain = plainWhole(text.replace(/^[x×] ?(?=\d)/i, "").replaceAll("卌", "|||||"));
  const [, digits, unit = ""] = /^(\d{1,8}) (\p{L}+)$/u.exec(plain) ?? [];
  if (says(unit, "count")) return Number(digits);
  if (plain === "-" || UNTICKED.test(plain)) return 0;
  if (TICKED.test(plain)) return 1;
  if (/^[|/lix✓✔ ]+$/.test(plain)) return plain.replaceAll(" ", "").length;
  return wholeWithin(plain, { least: 0, most: MOST_COUNT }) ?? Number.NaN;
}

export const isFace = (cell: string): boolean => /^[1-6]$/.test(cell);

export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

/** Any number, such as "-3", "0,25", "1/6" or "40%". */
export const isFigure = (cell: string): boolean =>
  /^[-+−]?[.,]?\d[\d.,]*(\/\d+)? ?[%°]?$/.test(cell);

export const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && Number.isNaN(countIn(cell));
