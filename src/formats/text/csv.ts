// Writing CSV that a spreadsheet shows and never runs.
import Papa from "papaparse";

type CsvRow = (string | number)[];

/** Starts like a formula. Apostrophes in front are included, so that escaping can be undone. */
const FORMULA = /^'*[=+\-@\t\r]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

export function writeCsv(rows: readonly CsvRow[]): string {
  if (rows.length === 0) return "";
  // Where the decimal mark is a comma, spreadsheets split at semicolons, so those are quoted too.
  const quotes = (cell: string | number): boolean =>
    typeof cell === "string" && /[;|\t]/.test(cell);
  return `${Papa.unparse(
    rows.map((row) => row.map(escapeFormula)),
    { newline: "\n", quotes },
  )}\n`;
}

export function csvCell(text: string): string {
  return writeCsv([[text]]).slice(0, -1);
}

/** Papa's own `escapeFormulae` also quotes the cell, which would change the tables in stored links. */
function escapeFormula(cell: string | number): string | number {
  const runs = typeof cell === "string" && FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell);
  return runs ? `'${cell}` : cell;
}

/** Takes off the apostrophe that kept a name from being run as a formula. */
export function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
