// From a table's text to rows of cells, whatever separates them.

import Papa from "papaparse";
import { reason } from "../../input/parsed.ts";
import { itemAt } from "../../lists.ts";
import { type Problem, problemOf, type Row } from "./rows.ts";
import { isJust } from "./words.ts";

export const MOST_COLUMNS = 1000;
export const TOO_WIDE = reason(
  "too-wide",
  "This has more than 1,000 columns, the limit for a sheet. Split it up.",
);
const BAD_QUOTE = reason(
  "bad-quote",
  "A quotation mark is not closed, or is out of place. Remove it, or add its partner.",
);

/** Which row heads a table, and which of its headings are known. */
type HeaderFinder = (rows: Row[]) => { index: number; roles: unknown[] } | undefined;

export interface Grid {
  rows: Row[];
  /** The row on which a quotation mark is left open or is out of place. */
  badQuote?: Row;
  /** Cut at every space, so a name of two words shifts the rest of its row. */
  rough?: boolean;
}

/** The lines that say something, and one blank for each gap, which may end a table. */
export function linesOf(text: string): Row[] {
  const lines: Row[] = [];
  let afterText = false;
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const blank = /^[\s,;]*$/.test(line);
    if (afterText || !blank) lines.push({ number: index + 1, cells: [line] });
    afterText = !blank;
  });
  return lines;
}

/** The separator is whichever makes a header appear soonest. Decimal commas cannot confuse that. */
export function splitByHeader(lines: Row[], findHeader: HeaderFinder): Grid {
  const declared = asDeclared(lines);
  if (declared) return declared;
  const grids = [
    separated(lines, ","),
    separated(lines, ";"),
    tabbed(lines, findHeader),
    barred(lines),
    aligned(lines, findHeader),
  ];
  const headed = grids.flatMap((grid) => {
    const header = findHeader(grid.rows);
    return header ? [{ grid, row: header.index, known: header.roles.filter(Boolean).length }] : [];
  });
  headed.sort((a, b) => a.row - b.row || b.known - a.known);
  return headed[0]?.grid ?? { ...cut(lines, (line) => line.trimEnd().split(/ +/)), rough: true };
}

/** Results may have no header, so their separator is the one that the most lines have. */
export function splitByLines(lines: Row[], isName: (text: string) => boolean): Grid {
  const declared = asDeclared(lines);
  if (declared) return declared;
  const texts = lines.map(({ cells }) => cells.join().trim()).filter(Boolean);
  const linesWith = (mark: string): number =>
    lines.filter(({ cells }) => cells[0]?.includes(mark)).length;
  const [delimiter = ","] = ["\t", ";", ","].sort((a, b) => linesWith(b) - linesWith(a));
  if (linesWith(delimiter) > texts.length / 3) return separated(lines, delimiter);
  if (texts.some((text) => /[|│][^|│]*[\p{L}\d]/u.test(text)))
    return barred(cut(lines, (line) => [line.replace(/^\s*[|│]/, "")]).rows);
  if (texts.some((text) => text.includes('"'))) return separated(lines, delimiter);
  const isList = texts.every((text, at) => (at === 0 && !/^\d/.test(text)) || isName(text));
  return cut(lines, (line) => (isList ? [line] : spaced(line, isName)));
}

/** "Seven: 11 wins", "Red table 1 2 5" or "Snail Wins". Words before the first number are one name. */
function spaced(text: string, isName: (word: string) => boolean): string[] {
  const line = text
    .trim()
    .replace(/(\d) (\p{L}+)$/u, (all, digit, word) => (isJust(word, "times") ? digit : all));
  const [, name, figures = ""] =
    /^(.*?)(?:[:=]| -)\s+([\d|][\d| ]*)$/.exec(line) ??
    /^(\D*?[^\d\s])\s+([\d|][\d|\s]*)$/.exec(line) ??
    [];
  if (name !== undefined) return [name, ...(/\d/.test(figures) ? figures.split(/\s+/) : [figures])];
  if (/\s{2}/.test(line)) return line.split(/\s{2,}/);
  const cells = line.split(/\s/);
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !isName(cell));
  // A line that is mostly other words is a title.
  return isName(line) || (words.length > 2 && words.length > cells.length / 2) ? [line] : cells;
}

function asDeclared(lines: Row[]): Grid | undefined {
  const delimiter = /^"?sep=([^"])"?[,;\t ]*$/i.exec(lines[0]?.cells[0] ?? "")?.[1];
  return delimiter ? separated(lines.slice(1), delimiter) : undefined;
}

function cut(lines: Row[], cellsOf: (line: string) => string[]): Grid {
  return {
    rows: lines.map(({ number, cells: [line = ""] }) => ({ number, cells: cellsOf(line) })),
  };
}

function separated(lines: Row[], delimiter: string): Grid {
  // People type spaces around a separator, which would stop a quoted cell being read as one.
  const padded = new RegExp(
    `(^|[\\n${/[,;|\t]/.test(delimiter) ? delimiter : ""}]) *("[^"]*(?:""[^"]*)*") *`,
    "g",
  );
  const text = lines.map(({ cells }) => cells[0]).join("\n");
  const { data, errors } = Papa.parse(text.replace(padded, "$1$2"), { delimiter, newline: "\n" });
  const rows = data.map((cells, index) => ({ number: lines[index]?.number ?? 0, cells }));
  const error = errors.find(({ type }) => type === "Quotes");
  return { rows, badQuote: error && rows[error.row ?? 0] };
}

/** Each tab ends a cell, unless runs of tabs are used to line the columns up. */
function tabbed(lines: Row[], findHeader: HeaderFinder): Grid {
  const single = separated(lines, "\t");
  const runs = separated(cut(lines, (line) => [line.replace(/\t+/g, "\t")]).rows, "\t");
  const start = findHeader(runs.rows)?.index;
  const widths = ({ rows }: Grid): number => {
    const lasts = rows
      .slice(start)
      .map(({ cells }) => cells.findLastIndex((cell) => cell.trim() !== ""));
    return new Set(lasts.filter((last) => last >= 0)).size;
  };
  return widths(single) > 1 && widths(runs) === 1 ? runs : single;
}

/** Bars alone, or Markdown: that has a line of dashes, and escapes a bar instead of quoting it. */
function barred(lines: Row[]): Grid {
  const bars = cut(lines, (line) => [line.replaceAll("│", "|")]).rows;
  if (!bars.some(({ cells: [line = ""] }) => /^[-:|+\s]+$/.test(line) && line.includes("-")))
    return separated(bars, "|");
  const unmarked = (cell: string): string =>
    cell
      .replace(/<br ?\/?>/gi, " ")
      .trim()
      .replace(/^(\*\*|__|[*_`])(.+)\1$/, "$2")
      .replace(/\\([^\w\s]|_)/g, "$1");
  return cut(bars, (line) =>
    line
      .replace(/\\\||\|/g, (bar) => (bar === "|" ? "\n" : bar))
      .split("\n")
      .map(unmarked),
  );
}

/** Columns lined up with two spaces or more. An empty cell shows only by where the others stand. */
function aligned(lines: Row[], findHeader: HeaderFinder): Grid {
  const piecesOf = (line = ""): RegExpExecArray[] => [...line.matchAll(/\S+(?: \S+)*/g)];
  const inOrder = cut(lines, (line) => piecesOf(line).map(([text]) => text));
  const headings = piecesOf(lines[findHeader(inOrder.rows)?.index ?? -1]?.cells[0]);
  if (headings.length > MOST_COLUMNS) return inOrder;
  const end = (piece: RegExpExecArray): number => piece.index + piece[0].length;
  return cut(lines, (line) => {
    const pieces = piecesOf(line);
    const texts = pieces.map(([text]) => text);
    if (pieces.length >= headings.length) return texts;
    const columns = pieces.map((piece) =>
      headings.findIndex((heading) => heading.index < end(piece) && piece.index < end(heading)),
    );
    if (columns.every((column, index) => column > (columns[index - 1] ?? -1))) {
      return headings.map((_, column) => texts[columns.indexOf(column)] ?? "");
    }
    const indented = itemAt(pieces, 0).index > itemAt(headings, 0).index + 1;
    return indented ? ["", ...texts] : texts;
  });
}

export function quoteProblems({ number, cells }: Row): Problem[] {
  const text = cells.find((cell) => /["\n]/.test(cell)) ?? "";
  return [problemOf(BAD_QUOTE, { text, row: number })];
}
