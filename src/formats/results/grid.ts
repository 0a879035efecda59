// Finds the table of results in a sheet, below any titles.

import { reason } from "../../input/parsed.ts";
import type { Row, Sheet } from "../sheets/rows.ts";
import { MOST_COLUMNS, quoteProblems, splitByLines, TOO_WIDE } from "../sheets/split.ts";
import { looksLikeRules, saysPlainly, wordsFor } from "../sheets/words.ts";
import { isWhole, isWord, plainCell } from "./cells.ts";
import { NO_RESULTS, refused, type Unread } from "./reading.ts";
import type { Subject } from "./subject.ts";

export interface Table {
  ok: true;
  sheet: Omit<Sheet, "rows">;
  /** Its rows are equally long. */
  grid: Row[];
  titles: Row[];
  /** Whether it is headed as a table of rules is. */
  isRules: boolean;
}

/** What starts a list that is typed on one line, as in "Winners: 7, 6, 7". */
const WINNERS = new RegExp(`^${wordsFor("winners")}\\s?: *(?=\\S)`, "i");
/** A line that is only drawn: Markdown's dashes, a box's edge, a code fence. */
const RULED = /^([-:=+\s\u2500-\u257f]*|```\w*)$/;
/** Rows are made equally long, so one long row among many short ones could fill the memory. */
const MOST_CELLS = 2_000_000;
const MOST_TITLES = 8;

export function tableIn({ rows: given, ...sheet }: Sheet, subject: Subject): Table | Unread {
  // The rows are changed where they lie, since copies of the largest sheet would double the memory.
  if (sheet.isText) for (const { cells } of given) cells[0] = cells.join().replace(WINNERS, "");
  const split = sheet.isText
    ? splitByLines(given, (text) => subject.find(plainCell(text)) >= 0)
    : { rows: given, badQuote: undefined };
  if (split.badQuote) return { ok: false, problems: quoteProblems(split.badQuote) };
  for (const { cells } of split.rows)
    for (const [at, cell] of cells.entries()) cells[at] = plainCell(cell);
  const rows = split.rows.filter(({ cells }) => !cells.every((cell) => RULED.test(cell)));
  const grid = rows.slice(titlesIn(rows, subject));
  const width = grid.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  // A list may be typed on one long line.
  if (width > MOST_COLUMNS && grid.length > 1) return refused(TOO_WIDE);
  if (width * grid.length > MOST_CELLS)
    return refused(
      reason(
        "too-many-cells",
        "This has more than {most, number} cells, the limit for a sheet. Split it up.",
        { most: MOST_CELLS },
      ),
    );
  if (width === 0) return refused(NO_RESULTS);
  for (const row of grid)
    if (row.cells.length !== width)
      row.cells = Array.from({ length: width }, (_, at) => row.cells[at] ?? "");
  const isRules = looksLikeRules(rows.slice(0, MOST_TITLES));
  return { ok: true, sheet, grid, titles: rows.slice(0, rows.length - grid.length), isRules };
}

/** How many rows stand above the table: lines of one cell, or a few details and then a gap. */
function titlesIn(rows: Row[], { find }: Subject): number {
  const filledIn = (at: number): string[] => rows[at]?.cells.filter(Boolean) ?? [];
  const isApart = (at: number): boolean =>
    (rows[at]?.number ?? 0) > (rows[at - 1]?.number ?? Infinity) + 1;
  const isHeading = (cell: string): boolean =>
    saysPlainly(cell, "racer", "winner", "count", "turns", "result");
  const isName = (cell: string): boolean => find(cell) >= 0;
  const isData = (cell: string): boolean => isName(cell) || isWhole(cell);
  const top = rows.findIndex((_, at) => filledIn(at).length > 1 || filledIn(at).some(isData));
  if (top < 0) return 0;
  // The line just above a lone column is its heading. So is a heading that stands over just one of several.
  const [above = ""] = filledIn(top - 1);
  const first = filledIn(top);
  if (first.length === 1) return above && (isHeading(above) || !isApart(top)) ? top - 1 : top;
  const hasNames = first.length > 2 && first.slice(1).every(isName);
  if (isHeading(above) && rows[top - 1]?.cells[0] === "" && first.some(isWhole) && !hasNames)
    return top - 1;
  const isDetail = (at: number): boolean => {
    const [label = "", ...values] = filledIn(at);
    return (
      isWord(label) && !isName(label) && values.filter(isData).length < 2 && !values.some(isHeading)
    );
  };
  const isHeader = (at: number): boolean =>
    isWord(filledIn(at)[0] ?? "") &&
    filledIn(at).length > 1 &&
    !isDetail(at) &&
    (filledIn(at).some(isHeading) || filledIn(at).slice(1).every(isName));
  for (let at = top; at < MOST_TITLES && isDetail(at); at++)
    if (isApart(at + 1) && isHeader(at + 1)) return at + 1;
  return top;
}
