// Reading one cell: a name, or a move.

import { parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { withCommas } from "../../input/plain-text.ts";
import { unescapeFormula } from "../csv.ts";
import { SQUARES } from "../limits.ts";

/** A terminal's colour and title codes, whole. Any other control simply becomes a space. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is being removed
const ESCAPE_CODES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** No language puts more than 30 on one letter, and sorting thousands would take minutes. */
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

/** Names that differ only in case, width or a last full stop are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\p{L})[.:]$/u, "$1");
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

const FORWARD = "forwards?|fwd|right|ahead|onwards?|advances?";
const BACK = "back(?:wards?)?|bwd|bk|left|behind";
const DIRECTIONS = new RegExp(`\\b(?:(${FORWARD})|${BACK})\\b`, "g");
const SHORT_DIRECTIONS: Record<string, string> = {
  r: "right",
  f: "forward",
  "→": "right",
  l: "left",
  b: "back",
  "←": "left",
};
const FILLER = /\b(to the|by|moves?|go(es)?)\b/g;
/** Only after the number: "square 10" is a place, not a distance. */
const UNIT =
  / ?((squares?|spaces?|steps?|places?|cells?|tiles?|units?|positions?)|(sqr?s?|pos|sp)\.?)$/;
const NUMBER = "([+-]?) *(\\d[\\d.,]*|[a-z]+)";
const SPAN = new RegExp(`^${NUMBER}(?:(?: to | ?- ?| ?\\.\\.+ ?)${NUMBER})?$`);
const STAYS =
  /^(no (move|movement|change)( at all)?|none|nothing|stays?( put| still| in place)?|miss(es)? a turn|(does not|doesn['’]t) move|zero|0 ?\(?no move(ment)?\)?)\.?$/;
const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);

export interface Squares {
  /** The two are the same, unless this is a range. */
  least: number;
  most: number;
  /** Whether a sign or a word gave the direction. A bare number is forward. */
  directed: boolean;
}

export function hasDirection(text: string): boolean {
  return text.toLowerCase().search(DIRECTIONS) >= 0;
}

/** Reads "+3", "−6", "3 squares to the right", "6 back", "1 to 3 forward" or "no move at all". */
export function parseSquares(text: string): Parsed<Squares> {
  const cell = plainWhole(text).replace(
    /[←→]|(\d) ?([rflb])$/,
    (arrow, digit = "", short = arrow) => `${digit} ${SHORT_DIRECTIONS[short]} `,
  );
  if (cell === "") return refuse("The number of squares is missing. Write 0 for no move.");
  if (STAYS.test(cell)) return accept({ least: 0, most: 0, directed: true });
  const words = Array.from(cell.matchAll(DIRECTIONS), ([, forward]) => (forward ? 1 : -1));
  const rest = cell
    .replace(/\.$/, "")
    .replace(DIRECTIONS, " ")
    .replace(FILLER, " ")
    .trim()
    .replace(UNIT, "")
    .trim();
  const [, sign = "", first = "", lastSign = "", last] = SPAN.exec(rest) ?? [];
  const ends = [first, last ?? first].map((end) =>
    SMALL_NUMBERS.includes(end) ? `${SMALL_NUMBERS.indexOf(end)}` : end,
  );
  if (!ends.every((end) => /^\d/.test(end))) {
    return refuse(
      'This is not a move. Write one such as 3, -6, "3 forward", "6 back", "1 to 3 forward" or 0.',
    );
  }
  // "-6 back" could be 6 back said twice, or the opposite of 6 back.
  const signs = sign + lastSign;
  if (
    words.length > 1 ||
    (words.length === 1 && signs && (signs.includes("-") || words[0] === -1))
  ) {
    return refuse("This gives two directions. Use a sign or a word, not both.");
  }
  if (sign === "-" && last && !lastSign && !rest.includes(" to "))
    return refuse('This range is ambiguous. Write one such as "1 to 6 back".');
  const squares = ends.flatMap((end, index) => {
    const size = parseWhole(end, { ...SQUARES, least: 0 });
    const backwards = words[0] === -1 || (index > 0 && last ? lastSign : sign) === "-";
    return size.ok ? [backwards ? 0 - size.value : size.value] : [];
  });
  if (squares.length < 2)
    return refuse(`A move is a whole number of squares, and at most ${withCommas(SQUARES.most)}.`);
  return accept({
    least: Math.min(...squares),
    most: Math.max(...squares),
    directed: signs !== "" || words.length > 0,
  });
}

/** Whether a move's name suggests that it loses ground. */
export function soundsBackward(name: string): boolean {
  return /\b(slip|slid|back|fall|tumbl|retreat|left|revers|lose)/i.test(name);
}
