// What one cell of results holds: a count, some other number, or a word.

import { wholeWithin } from "../../input/numbers.ts";
import { fromLocal } from "../../language/numbers.ts";
import { cleanName, plainWhole } from "../sheets/cells.ts";
import { says, wordsFor } from "../sheets/words.ts";
import { MOST_COUNT } from "./tally.ts";

const TICKED = new RegExp(`^${wordsFor("ticked")}$`);
const UNTICKED = new RegExp(`^${wordsFor("unticked")}$`);

/** With a whole number in plain digits however it was saved, and without the full stop that ends a list. */
export function plainCell(text: string): string {
  if (/^\d*$/.test(text)) return text;
  const number = /\d|[^ -~]/.test(text) && plainWhole(text).replace(/^(\d+)([.,]00?|\.)$/, "$1");
  return number && isWhole(number) ? number : cleanName(text);
}

/** Digits, "x4" or tally marks. A blank or a dash is none. Anything else is NaN. */
export function countIn(text: string): number {
  if (/^\d{0,8}$/.test(text)) return Number(text);
  const plain = plainWhole(text.replace(/^[x×] ?(?=\d)/i, "").replaceAll("卌", "|||||"));
  const [, digits, unit = ""] = /^(\d{1,8}) (\p{L}+)$/u.exec(plain) ?? [];
  if (digits && says(unit, "count")) return Number(digits);
  if (plain === "-" || UNTICKED.test(plain)) return 0;
  if (TICKED.test(plain)) return 1;
  if (/^[|/lix✓✔ ]+$/.test(plain)) return plain.replaceAll(" ", "").length;
  return wholeWithin(fromLocal(plain), { least: 0, most: MOST_COUNT }) ?? Number.NaN;
}

export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

export const isCount = (cell: string): boolean => countIn(cell) >= 0;

/** A number that is no count, such as "0,25", "1/6" or "40%". */
export const isFraction = (cell: string): boolean =>
  /^[-+−]?[.,]?\d[\d.,]*(\/\d+)? ?[%°]?$/.test(cell) && !isCount(cell);

export const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && !isCount(cell);

/** A dash stands for nothing, as a blank does. */
export const isFilled = (cell: string): boolean => cell !== "" && cell !== "-";
