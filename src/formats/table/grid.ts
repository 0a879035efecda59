// From a table's text to rows of cells, whatever separates them.

import Papa from "papaparse";
import { itemAt } from "../../chance/lists.ts";
import { findHeader, type Header } from "./header.ts";

export interface Grid {
  rows: string[][];
  /** The row, from 1, on which a quotation mark is left open or is out of place. */
  badQuote?: number;
}

/** The separator is whichever makes a header appear soonest. Decimal commas cannot confuse that. */
export function splitTable(rawText: string): Grid {
  const text = rawText.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
  const declared = /^"?sep=([^"\n])"?[,;\t ]*\n/i.exec(text);
  if (declared) return separated(text.slice(declared[0].length - 1), itemAt(declared, 1));
  const grids = [
    separated(text, ","),
    separated(text, ";"),
    tabbed(text),
    barred(text),
    aligned(text),
  ];
  const headed = grids.flatMap((grid) => {
    const header = findHeader(grid.rows);
    return header ? [{ grid, header }] : [];
  });
  headed.sort((a, b) => a.header.row - b.header.row || known(b.header) - known(a.header));
  if (headed[0]) return headed[0].grid;
  const spaced = { rows: text.split("\n").map((line) => line.trimEnd().split(/ +/)) };
  return findHeader(spaced.rows) ? spaced : itemAt(grids, 0);
}

function known(header: Header): number {
  return header.roles.filter(Boolean).length;
}

function separated(text: string, delimiter: string): Grid {
  // People type a space after a separator, which would stop a quoted cell being read as one.
  const paddedQuotes = new RegExp(
    `(^|[\\n${/[,;|\t]/.test(delimiter) ? delimiter : ""}]) *("[^"]*(?:""[^"]*)*")`,
    "g",
  );
  const { data, errors } = Papa.parse(text.replace(paddedQuotes, "$1$2"), {
    delimiter,
    newline: "\n",
  });
  const error = errors.find(({ type }) => type === "Quotes");
  return { rows: data, badQuote: error && (error.row ?? 0) + 1 };
}

/** Tabs separate cells, unless they are used by the handful to line the columns up. */
function tabbed(text: string): Grid {
  const single = separated(text, "\t");
  const runs = separated(text.replace(/\t+/g, "\t"), "\t");
  const header = findHeader(runs.rows);
  const widths = ({ rows }: Grid): Set<number> => {
    const table = rows.slice(header?.row).filter((row) => row.some((cell) => cell.trim() !== ""));
    return new Set(table.map((row) => row.findLastIndex((cell) => cell.trim() !== "")));
  };
  return widths(single).size > 1 && widths(runs).size === 1 ? runs : single;
}

/** Bars alone, or Markdown: that has a line of dashes, and escapes a bar instead of quoting it. */
function barred(text: string): Grid {
  const bars = text.replaceAll("│", "|");
  const lines = bars.split("\n");
  if (!lines.some((line) => /^[-:|+\s]+$/.test(line) && line.includes("-")))
    return separated(bars, "|");
  const unmarked = (cell: string): string =>
    cell
      .trim()
      .replace(/^(\*\*|__|[*_`])(.+)\1$/, "$2")
      .replace(/\\([^\w\s]|_)/g, "$1");
  return { rows: lines.map((line) => line.split(/(?<!\\)\|/).map(unmarked)) };
}

interface Piece {
  text: string;
  start: number;
}

/** Columns lined up with two spaces or more. An empty cell shows only by where the others stand. */
function aligned(text: string): Grid {
  const lines = text.split("\n").map((line) => {
    return Array.from(
      line.matchAll(/\S+(?: \S+)*/g),
      (match): Piece => ({ text: match[0], start: match.index }),
    );
  });
  const inOrder = lines.map((pieces) => pieces.map((piece) => piece.text));
  const headings = lines[findHeader(inOrder)?.row ?? -1];
  // Placing each piece takes a look at every heading, so an absurdly wide header is not tried.
  if (!headings || headings.length > 50) return { rows: inOrder };
  return { rows: lines.map((pieces) => underHeadings(pieces, headings)) };
}

function underHeadings(pieces: Piece[], headings: Piece[]): string[] {
  const inOrder = pieces.map((piece) => piece.text);
  if (pieces.length >= headings.length) return inOrder;
  const end = ({ start, text }: Piece): number => start + text.length;
  const columns = pieces.map((piece) => {
    return headings.findIndex(
      (heading) => heading.start < end(piece) && piece.start < end(heading),
    );
  });
  if (columns.every((column, index) => column > (columns[index - 1] ?? -1))) {
    return headings.map((_, column) => inOrder[columns.indexOf(column)] ?? "");
  }
  const indented = itemAt(pieces, 0).start > itemAt(headings, 0).start + 1;
  return indented ? ["", ...inOrder] : inOrder;
}
