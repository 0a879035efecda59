// From rows of cells to entries: what each row says, column by column.
import { listed, quote } from "../../dialogue/plain-text.ts";
import { cleanName, parseSquares } from "./cells.ts";
import { parseShare } from "./chances.ts";
import type { Header, Role } from "./header.ts";
import type { Cell, Findings } from "./problems.ts";

/** One row. A column that the table lacks gives an empty cell. */
export type Entry = (role: Role) => Cell;

export function isBlank(text: string): boolean {
  return text === "" || cleanName(text) === "";
}

/** The rows below the header that say something. Each that is passed over gets a note. */
export function entriesOf(rows: readonly string[][], header: Header, findings: Findings): Entry[] {
  const headings = rows[header.row] as string[];
  noteUnknownColumns(headings, header, findings);
  const lastHeaded = headings.findLastIndex((heading) => !isBlank(heading));
  const columns = new Map(header.roles.map((role, column) => [role, column]));
  return rows.flatMap((written, index) => {
    const filled = written.filter((text) => !isBlank(text));
    if (index === header.row || filled.every(isRuledLine) || isRepeated(written, headings))
      return [];
    const first = { text: filled[0] as string, row: index + 1 };
    const outside = written.every((text, column) => !header.roles[column] || isBlank(text));
    if (
      index < header.row ||
      outside ||
      (filled.length === 1 && /^\s*(#|\/\/)\s/.test(first.text))
    ) {
      findings.note("This row is not part of the table, and is not read.", first);
      return [];
    }
    const stray = written.findIndex((text, column) => column > lastHeaded && !isBlank(text));
    if (stray >= 0) {
      findings.refuse(STRAY_CELL, {
        text: written[stray] as string,
        row: index + 1,
        column: stray + 1,
      });
      return [];
    }
    const cells = hasSlipped(written, columns)
      ? written.toSpliced(columns.get("racer") as number, 0, "")
      : written;
    const entry: Entry = (role) => {
      const column = columns.get(role);
      return {
        text: cells[column ?? -1] ?? "",
        row: index + 1,
        column: column === undefined ? undefined : column + 1,
      };
    };
    return isTotal(entry, findings) ? [] : [entry];
  });
}

const STRAY_CELL =
  "This cell has no heading. If a name or a number has a comma in it, put that in quotes. Otherwise give the column a heading.";

function noteUnknownColumns(headings: string[], { roles }: Header, findings: Findings): void {
  const unknown = headings.filter((heading, column) => !roles[column] && !isBlank(heading));
  if (unknown.length > 0)
    findings.note(`Columns that are not read: ${listed(unknown.slice(0, 10).map(quote))}.`);
}

/** Part of a line that is only drawn: Markdown's dashes, a box's edge, a code fence. */
function isRuledLine(text: string): boolean {
  return /^([-:=+_|\s\u2500-\u257f]+|```\w*)$/.test(text);
}

/** A header that is printed again on each page of a handout. */
function isRepeated(cells: string[], headings: string[]): boolean {
  return headings.every((heading, column) => heading.trim() === (cells[column] ?? "").trim());
}

/**
 * Copying a table with merged cells can drop the racer's empty cell, so that the rest slide left.
 * That is believed only where the row makes sense no other way, and a total of 100% will check it.
 */
function hasSlipped(cells: string[], columns: Map<Role | undefined, number>): boolean {
  const [racer, chance, squares] = [
    columns.get("racer"),
    columns.get("chance"),
    columns.get("squares"),
  ];
  if (racer === undefined || chance === undefined || squares === undefined) return false;
  if (racer > Math.min(chance, squares) || !isBlank(cells[Math.max(chance, squares)] ?? ""))
    return false;
  return (
    parseShare(cells[chance - 1] ?? "", "chance").ok && parseSquares(cells[squares - 1] ?? "").ok
  );
}

/** A spreadsheet's row of sums must not become one more racer. */
function isTotal(entry: Entry, findings: Findings): boolean {
  const says = (cell: Cell): boolean =>
    /^((sub|grand) ?)?(totals?|sum):?$/i.test(cleanName(cell.text));
  const label = [entry("racer"), entry("snail"), entry("move")].find(says);
  if (!label) return false;
  if (isBlank(entry("squares").text + entry("steps").text))
    findings.note("This row is a total, and is not read.", label);
  else
    findings.refuse(
      "This looks like a row of totals. Delete it, or if it is not, use another name.",
      label,
    );
  return true;
}
