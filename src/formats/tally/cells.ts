// A tally's rows and cells, and what its headings say.

import Papa from "papaparse";
import { parseWhole } from "../../input/numbers.ts";
import type { Sheet } from "../sheets.ts";
import { cleanName, plainWhole } from "../table/cells.ts";
import { plainHeading, roleOf } from "../table/header.ts";
import type { Row } from "../table/problems.ts";
import { MOST_COUNT } from "./tally.ts";

export const TOTAL =
  /^(grand |class |whole )?(totals?\b|(sum|all|altogether|everyone|overall|combined)( (of )?(groups|teams|tables|wins|races|games|rolls))?$)|^(whole )?class( results| wins)?$|^(races|games) (run|played)$/;
export const STATISTIC =
  /^(class |overall )?(average|avg|mean|median|mode|range|minimum|maximum|best|worst|fewest|least|most|shortest|longest|lowest|highest|percent\w*|share|expected|relative frequency)( wins| rolls)?$/;
const COUNT_WORD =
  "counts?|freq\\w*|tall(y|ies)( marks)?|wins|times|how many|(races|games) won|observed";
export const COUNT: RegExp = new RegExp(`\\b(${COUNT_WORD})\\b|^(races|games|won|ours|n|f)$`);
/** Such a heading names no group, as "Red's wins" does. */
export const ONLY_COUNT: RegExp = new RegExp(
  `^(total |how many )?(${COUNT_WORD}|races|games|won|ours|n|f)( won)?$`,
);
export const GROUP =
  /^(group|team|table|pair|class|pupil|student)s?( name| number)?$|^(your|which) (group|team|table|name)/;
export const WINNER = /\bwinn(er|ing)|\b(who|which|that)\b.*\bwon\b/;
/** Such a column shows that each row is one game. */
export const WHICH_GAME =
  /\b(trial|seed|time|timestamp|date)\b|^(race|game|go|round|try|attempt)( number| no)?$/;
const FIGURE =
  /\b(turns?|ticks?|id|length|percent\w*|share|relative|cumulative|running|lost|losses|expected|probability|chance|rank)\b/;
export const OPINION = /\b(pick(ed)?|predict\w*|guess\w*|think|votes?)\b/;
/** Columns that are neither outcomes nor counts. */
export const ASIDE: RegExp = new RegExp(
  [WHICH_GAME, FIGURE, OPINION].map(({ source }) => source).join("|"),
);

export function isHeaded(pattern: RegExp, text = ""): boolean {
  return pattern.test(plainHeading(text));
}

/** Digits, "x4" or tally marks. A blank or a dash is none. */
export function countIn(text = ""): number | undefined {
  const plain = plainWhole(text.replace(/^[x×] ?(?=\d)/i, "").replaceAll("卌", "|||||"));
  if (/^-?$/.test(plain)) return 0;
  if (/^[|/lix✓✔ ]+$/.test(plain)) return plain.replaceAll(" ", "").length;
  const count = parseWhole(plain, { what: "", least: 0, most: MOST_COUNT });
  return count.ok ? count.value : undefined;
}

/** A whole number is written in plain digits, however it was saved. */
function plainCell(text: string): string {
  const number = plainWhole(text);
  return /^\d+$/.test(number) ? number : cleanName(text);
}

/** The rows that say something, cut by the separator that the most lines have. */
export function rowsOf({ rows, isText }: Sheet, isLabel: (line: string) => boolean): Row[] {
  const cleaned = (cut: Row[]): Row[] =>
    cut
      .map(({ number, cells }) => ({ number, cells: cells.map(plainCell) }))
      .filter(({ cells }) => !/^([-:=+|\s]*|```\w*)$/.test(cells.join("")));
  if (!isText) return cleaned(rows);
  const lines = rows.filter(({ cells }) => !/^"?sep=.\W*$/i.test(cells.join()));
  const texts = lines.map(({ cells }) => cells.join().replace(/^winners?: *(?=\S)/i, ""));
  const linesWith = (mark: string): number => texts.filter((text) => text.includes(mark)).length;
  const [delimiter = ","] = ["\t", ";", ","].sort((a, b) => linesWith(b) - linesWith(a));
  const isBarred = texts.some((text) => /\|.*[\p{L}\d]/u.test(text));
  if (
    linesWith(delimiter) > texts.filter(Boolean).length / 3 ||
    (!isBarred && texts.some((text) => text.includes('"')))
  ) {
    const { data } = Papa.parse(texts.join("\n").replaceAll(`${delimiter} "`, `${delimiter}"`), {
      delimiter,
      newline: "\n",
    });
    return cleaned(data.map((cells, index) => ({ number: lines[index]?.number ?? 0, cells })));
  }
  const isSpaced = !texts.every(
    (text, index) => (index === 0 && !/^\s*\d/.test(text)) || text.trim() === "" || isLabel(text),
  );
  const cellsOf = (text: string): string[] => {
    if (isBarred) return text.replace(/^\s*\||\|\s*$/g, "").split("|");
    return isSpaced
      ? spacedCells(text.trim().replace(/(\d) (wins?|times?|rolls?)$/i, "$1"), isLabel)
      : [text];
  };
  return cleaned(lines.map(({ number, cells }) => ({ number, cells: cellsOf(cells.join()) })));
}

/** "Seven: 11", "Red table 1 2 5" or "Snail Wins". Words before the first number are one name. */
function spacedCells(line: string, isLabel: (word: string) => boolean): string[] {
  const [, name, figures = ""] =
    /^(.*?)(?:\s*[:=]| -)\s+([\d| ]+)$/.exec(line) ?? /^(\D+?)\s+([\d|][\d|\s]*)$/.exec(line) ?? [];
  if (name !== undefined) return [name, ...(/\d/.test(figures) ? figures.split(/\s+/) : [figures])];
  const cells = line.split(/\s{2}/.test(line) ? /\s{2,}/ : /\s/);
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !isLabel(cell));
  // A line that is mostly other words is a title.
  return words.length > 2 && words.length > cells.length / 2 && !/\s{2}/.test(line)
    ? [line]
    : cells;
}

function headingsIn(sheet: Sheet): string[] {
  return rowsOf({ ...sheet, rows: sheet.rows.slice(0, 8) }, () => false).flatMap(
    ({ cells }, index) => (index > 0 && isHeaded(STATISTIC, cells[0]) ? [] : cells),
  );
}

const isAboutRules = (heading: string): boolean =>
  /^(chance|weight|steps|squares|move|payout|dice)$/.test(roleOf(heading) ?? "");

export function isTally(sheet: Sheet): boolean {
  const headings = headingsIn(sheet);
  const isAboutResults = (heading: string): boolean =>
    [COUNT, GROUP, WINNER].some((each) => isHeaded(each, heading));
  return (
    headings.some(isAboutResults) &&
    !headings.some((each) => isAboutRules(each) || /%|\d\/\d|0[.,]\d/.test(each))
  );
}

export function isRules(sheet: Sheet): boolean {
  const headings = headingsIn(sheet).filter(
    (heading) => !/^dice$/i.test(heading) || /rolls/i.test(sheet.rows[0]?.cells.join() ?? ""),
  );
  return (
    headings.some(isAboutRules) &&
    !headings.some((each) => isHeaded(COUNT, each) || isHeaded(/^winner/, each))
  );
}

/** "Game 1" and "Game 2" are labels of one kind. */
export function kindOf(label = ""): string {
  return label.replace(/\d+/g, "0");
}
