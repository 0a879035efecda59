// Sheets, rows and cells, and the mistakes and notes that point to them.

import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Message, t } from "../../language/messages.ts";

/** A mistake in a table. Rows and columns count from 1, as a spreadsheet's do. */
export interface Problem {
  /** The row, the cell as written, the cause and the mend. */
  message: Reason;
  /** The cause and the mend alone, for showing beside the cell. */
  reason: Reason;
  row?: number;
  column?: number;
}

export interface Row {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
  /** The places of the cells that only repeat a merged cell above. */
  repeats?: number[];
}

export interface Sheet {
  name: string;
  /** In a text each line is one cell, which is still to be split. */
  isText: boolean;
  rows: Row[];
  notes: Reason[];
  /** Why a workbook's sheet cannot be read. It then has no rows, and every sheet's notes say this. */
  refusal?: Reason;
}

export interface Cell {
  text: string;
  row: number;
  /** Missing if the table has no such column. */
  column?: number;
}

/** One row, by the names of its columns. A column that the table lacks gives an empty cell. */
export type NamedCells = (column: string) => Cell;

export function entryOf(
  headings: readonly (string | undefined)[],
  cells: readonly string[],
  row: number,
): NamedCells {
  return (name) => {
    const column = headings.indexOf(name);
    return { text: cells[column] ?? "", row, column: column + 1 || undefined };
  };
}

/** What reading a table has found wrong, and what it has assumed. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly notes: Message[] = [];

  refuse(reason: Reason, cell?: Cell): void {
    this.problems.push(problemOf(reason, cell));
  }

  note(note: Message, cell?: Cell): void {
    this.notes.push(cell ? placed(note, cell) : note);
  }
}

export function problemOf(reason: Reason, cell?: Cell): Problem {
  return cell
    ? { message: placed(reason, cell), reason, row: cell.row, column: cell.column }
    : { message: reason, reason };
}

function placed(about: Message, { row, text }: Cell): Reason {
  return text.trim() === ""
    ? reason("in-row", "Row {row}: {about}", { row, about })
    : reason("in-cell", "Row {row}, {cell}: {about}", { row, cell: quote(text.trim()), about });
}

export const MOST_SHOWN = 12;

/** A long list is cut short: the first few are enough to be going on with. */
export function firstFew(messages: readonly string[]): string[] {
  const more = messages.length - MOST_SHOWN;
  return more > 1
    ? [...messages.slice(0, MOST_SHOWN), t("...and {more} more.", { more })]
    : [...messages];
}
