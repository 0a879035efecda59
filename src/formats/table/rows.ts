// From rows of cells to entries: what each row says, column by column.

import { itemAt } from "../../chance/lists.ts";
import { listed, quote } from "../../input/plain-text.ts";
import { cleanName, isBlank, parseSquares } from "./cells.ts";
import { parseShare } from "./chances.ts";
import type { Header, Role } from "./header.ts";
import { type Entry, entryOf, type Findings } from "./problems.ts";

/** The rows below the header that say something. Each that is passed over gets a note. */
export function entriesOf(rows: readonly string[][], header: Header, findings: Findings): Entry[] {
  const headings = itemAt(rows, header.row);
  noteUnknownColumns(headings, header, findings);
  const lastHeaded = headings.findLastIndex((heading) => !isBlank(heading));
  const columns = new Map(header.roles.map((role, column) => [role, column]));
  return rows.flatMap((written, index) => {
    if (index === header.row || !isData(written, index, headings, header, findings)) return [];
    const row = index + 1;
    const stray = written.findIndex((text, column) => column > lastHeaded && !isBlank(text));
    if (stray >= 0) {
      findings.refuse(STRAY_CELL, { text: itemAt(written, stray), row, column: stray + 1 });
      return [];
    }
    const cells = hasSlipped(written, columns)
      ? written.toSpliced(header.roles.indexOf("racer"), 0, "")
      : written;
    const plain = cells.map((text, column) =>
      header.roles[column] === "racer" && DITTO.test(cleanName(text)) ? "" : text,
    );
    const entry = entryOf(header.roles, plain, row);
    return isTotal(entry, findings) ? [] : [entry];
  });
}

const DITTO = /^([\p{Pd}"'″〃”^.]+|ditto|same)$/iu;
const SETTING = /^(course |track |number of )?(length|laps|steps|pay ?out)[\s:=]+\d/i;
const REMARK = /^(#|\/\/|\*)\s|^(notes?|source|n\.?b\.?):/i;

/** Whether a row is more than a line, a title or a remark. */
function isData(
  cells: string[],
  index: number,
  headings: string[],
  header: Header,
  findings: Findings,
): boolean {
  const filled = cells.filter((text) => !isBlank(text)).map((text) => text.trim());
  if (filled.every(isRuledLine)) return false;
  const first = { text: itemAt(filled, 0), row: index + 1 };
  if (isRepeated(cells, headings)) {
    // Chances of two tables run together would fail to total 100%. Weights have no such check.
    if (header.roles.includes("weight"))
      findings.refuse("A second table starts here. Keep one, or delete this header.", first);
  } else if (filled.length <= 2 && SETTING.test(filled.join(" "))) {
    findings.refuse(
      "This looks like a setting. Give it a column of its own, with its value on the first row.",
      first,
    );
  } else if (
    index < header.row ||
    cells.every((text, column) => !header.roles[column] || isBlank(text)) ||
    (filled.length === 1 && REMARK.test(first.text))
  ) {
    findings.note("This row is not part of the table, and is not read.", first);
  } else return true;
  return false;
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
  const racer = columns.get("racer");
  const chance = columns.get("chance");
  const squares = columns.get("squares");
  if (racer === undefined || chance === undefined || squares === undefined) return false;
  if (racer > Math.min(chance, squares) || !isBlank(cells[Math.max(chance, squares)] ?? ""))
    return false;
  return (
    parseShare(cells[chance - 1] ?? "", "chance").ok && parseSquares(cells[squares - 1] ?? "").ok
  );
}

const TOTAL =
  /^((sub|grand) ?)?(totals?|sum|average)( of)?( weights?| chances?| probability)?[\s:=]*$|^all (snails|racers)$|\stotal:?$/i;

/** A spreadsheet's row of sums must not become one more racer. */
function isTotal(entry: Entry, findings: Findings): boolean {
  const labels = [entry("racer"), entry("snail"), entry("move")];
  const goesNowhere = isBlank(entry("squares").text + entry("steps").text);
  const unlabelled =
    goesNowhere &&
    labels.every(({ text }) => isBlank(text)) &&
    /^\s*100\s*%?\s*$/.test(entry("chance").text);
  const label = unlabelled
    ? entry("chance")
    : labels.find(({ text }) => TOTAL.test(cleanName(text)));
  if (!label) return false;
  if (goesNowhere) findings.note("This row is a total, and is not read.", label);
  else
    findings.refuse(
      "This looks like a row of totals. Delete it, or if it is not, use another name.",
      label,
    );
  return true;
}
