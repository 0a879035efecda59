// Finds the grid of results in a sheet, below any titles.

import { reason } from "../../input/parsed.ts";
import { itemAt } from "../../lists.ts";
import type { Row } from "../grid/problems.ts";
import { MOST_COLUMNS, plainRows, quoteProblems, splitByLines, TOO_WIDE } from "../grid/split.ts";
import { looksLikeRules, says, wordsFor } from "../grid/words.ts";
import type { Sheet } from "../sheets.ts";
import { isWord } from "./cells.ts";
import { type Choice, NO_RESULTS, refused, type Unread } from "./reading.ts";
import type { Subject } from "./subject.ts";

export interface Found {
  ok: true;
  sheet: Sheet;
  /** Its rows are equally long. */
  grid: Row[];
  titles: Row[];
}

/** What starts a list that is typed on one line, as in "Winners: 7, 6, 7". */
const WINNERS = new RegExp(`^${wordsFor("winners")}\\s?: *(?=\\S)`, "i");
/** Rows are made equally long, so one long row among many short ones could fill the memory. */
const MOST_CELLS = 2_000_000;
// Translators: "Change the rules" is a button in the lab, and --rules is a flag.
const RULES_NOT_A_TALLY = reason(
  "rules-not-results",
  'This looks like a table of rules, not results. To play by it, use "Change the rules" in the lab, or --rules.',
);

export function gridIn(sheet: Sheet, subject: Subject, choice: Choice): Found | Unread {
  const lines = sheet.rows.map(({ number, cells }) => ({
    number,
    cells: [cells.join().replace(WINNERS, "")],
  }));
  const split = sheet.isText
    ? splitByLines(lines, (text) => subject.find(text.trim()) >= 0)
    : { rows: sheet.rows, badQuote: undefined };
  if (split.badQuote) return { ok: false, problems: quoteProblems(split.badQuote) };
  const rows = plainRows(split.rows);
  if (looksLikeRules(rows.slice(0, 8)) && !choice.roles)
    return { ...refused(RULES_NOT_A_TALLY), isRules: true };
  const table = rows.slice(titlesIn(rows, subject));
  const width = table.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  // A list may be typed on one long line.
  if (width > MOST_COLUMNS && table.length > 1) return refused(TOO_WIDE);
  if (width * table.length > MOST_CELLS)
    return refused(
      reason(
        "too-many-cells",
        "This has more than {most, number} cells, the limit for a sheet. Split it up.",
        { most: MOST_CELLS },
      ),
    );
  if (width === 0) return refused(NO_RESULTS);
  const grid = table.map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ""),
  }));
  return { ok: true, sheet, grid, titles: rows.slice(0, rows.length - table.length) };
}

/** How many rows stand above the table: lines of one cell, or a few details and then a gap. */
function titlesIn(rows: Row[], { find }: Subject): number {
  const filledIn = (at: number): string[] => rows[at]?.cells.filter(Boolean) ?? [];
  const top = rows.findIndex(
    (_, at) =>
      filledIn(at).length > 1 ||
      find(filledIn(at).join()) >= 0 ||
      /^\d+$/.test(filledIn(at).join()),
  );
  if (filledIn(top).length < 2) return Math.max(0, top - 1);
  const isHeading = (cell: string): boolean =>
    says(cell, "racer", "winner", "count", "turns", "result");
  const isDetail = (at: number): boolean => {
    const [label = "", ...values] = filledIn(at);
    return (
      isWord(label) &&
      find(label) < 0 &&
      values.filter((cell) => find(cell) >= 0).length < 2 &&
      (at > top || !values.some(isHeading))
    );
  };
  const isHeader = (at: number): boolean => {
    const cells = filledIn(at);
    return (
      cells.length > 1 &&
      (cells.every(isWord) ||
        (cells.length > 3 &&
          says(cells[0] ?? "", "group", "racer") &&
          !/\d/.test(cells[0] ?? ""))) &&
      cells.some((cell) => isHeading(cell) || find(cell) >= 0)
    );
  };
  for (let at = top; at < top + 5 && isDetail(at); at++)
    if (isHeader(at + 1) && itemAt(rows, at + 1).number > itemAt(rows, at).number + 1)
      return at + 1;
  // A lone heading may stand over just one of the columns.
  return top > 0 &&
    rows[top - 1]?.cells[0] === "" &&
    !filledIn(top).every(isWord) &&
    !isHeader(top) &&
    isHeading(filledIn(top - 1).join())
    ? top - 1
    : top;
}
