// One cell as plain text: a name, a number or a heading.

import { unescapeFormula } from "../text/csv.ts";
import { unaccented } from "./spelling.ts";
import { isJust, wordsFor } from "./words.ts";

/** A terminal's colour and title codes, whole. Any other control simply becomes a space. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is being removed
const ESCAPE_CODES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Accents past 30 on one letter. No language needs them, and they make `normalize` very slow. */
const PILED_ACCENTS = /([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+/gu;

/** A name as plain text on one line. */
export function cleanName(text: string): string {
  const visible = text
    .replace(ESCAPE_CODES, "")
    .replace(INVISIBLE, "")
    .replace(PILED_ACCENTS, "$1")
    .normalize("NFC");
  return unescapeFormula(
    visible
      .replace(/&nbsp;|[\p{Cc}\p{Cs}]/gu, " ")
      .replace(/\s+/g, " ")
      .trim(),
  );
}

export function isBlank(text: string): boolean {
  return text === "" || cleanName(text) === "";
}

/** No number needs more characters than this, and some patterns are slow on very long text. */
const LONGEST_NUMBER = 80;

/** A number's cell in lower case, with one kind of space, dash, digit and fraction bar. */
export function plainNumber(text: string): string {
  const cell = cleanName(text).slice(0, LONGEST_NUMBER + 1);
  if (cell.length > LONGEST_NUMBER) return "?";
  // NFKC would run "33⅓" together as "331/3".
  const spaced = cell
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .toLowerCase();
  return spaced
    .replace(/[\p{Pd}−˗⁃➖]/gu, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/ +/g, " ")
    .replace(/^'/, "")
    .trim();
}

/** The same, with a spreadsheet's "6.4E+02" written out as "640". */
export function plainWhole(text: string): string {
  const cell = plainNumber(text);
  return /^-?\d(\.\d+)?e\+?\d\d?$/.test(cell) ? String(Number(cell)) : cell;
}

/** "70 squares" as "70". */
export function plainCount(text: string): string {
  const [, number, unit = ""] = /^(.*) (\p{L}+)$/u.exec(plainWhole(text)) ?? [];
  return number && isJust(unit, "countOf") ? number : plainWhole(text);
}

/** Other words in brackets may change the meaning: "weight (g)" is no weight of ours. */
const HARMLESS_UNIT = new RegExp(
  `[([](\\W|\\d|\\b${wordsFor("unit")}\\b)*[)\\]]|\\b(in|as|en) %`,
  "g",
);
const LONGEST_HEADING = 80;

/** "No. of Squares (+/-):" as "squares". */
export function plainHeading(cell: string): string {
  if (cell === "" || cell.length > LONGEST_HEADING) return "";
  const words = unaccented(cell)
    .replace(/\p{Cf}/gu, "")
    .replace(HARMLESS_UNIT, " ");
  const plain = words.replace(/^\W*%/, "percent ").replace(/[^\p{L}\p{N}]+|'s\b/gu, " ");
  return plain
    .replace(/\b(the|s|(number|no) of)\b/g, "")
    .replace(/ +/g, " ")
    .trim();
}
