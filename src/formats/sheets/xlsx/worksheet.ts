// The rows of one sheet. Only cells that hold something are kept.

import { accept, type Parsed, type Reason, reason, refuseFor } from "../../../input/parsed.ts";
import type { Sheet } from "../rows.ts";
import { MOST_COLUMNS } from "../split.ts";
import { spreadMerged } from "./merges.ts";
import { placeOf, referenceTo } from "./references.ts";
import { cellText, type Lookups } from "./values.ts";
import { attribute, type Tag, tagsOf } from "./xml.ts";

/** How much may be kept. A row's cells are counted up to the last that holds something. */
export interface Room {
  rows: number;
  cells: number;
}

export const WORKBOOK_ROOM: Room = { rows: 200_000, cells: 2_000_000 };

/** A cell this near to the last column is part of a table that runs over. One further off is a stray. */
const NEAR_COLUMNS = 10;

// Translators: "it" is a sheet of a workbook.
const TOO_LARGE = reason(
  "too-large",
  "It takes the workbook past {rows, number} rows or {cells, number} cells, which is the limit. Save just the table.",
  { rows: WORKBOOK_ROOM.rows, cells: WORKBOOK_ROOM.cells },
);
// Translators: "it" is a sheet of a workbook.
const TOO_WIDE = reason(
  "too-wide",
  "It has more than {most, number} columns, which is the limit. Split it, or turn its columns into rows.",
  { most: MOST_COLUMNS },
);

export function readWorksheet(
  xml: Uint8Array,
  lookups: Lookups,
  room: Room,
): Parsed<Pick<Sheet, "rows" | "notes">> {
  const rows: Sheet["rows"] = [];
  const merged: string[] = [];
  const hiddenColumns: boolean[] = Array(MOST_COLUMNS).fill(false);
  let [number, column, size, rowIsHidden] = [0, -1, 0, false];
  let cells: string[] = [];
  const firstCell: { hidden?: string; stray?: string } = {};
  const tags = tagsOf(xml);
  for (const tag of tags) {
    if (tag.name === "c") {
      const reference = attribute(tag, "r");
      column = reference ? placeOf(reference).column : column + 1;
      const text = cellText(tag, tags, lookups);
      if (text === undefined) return refuseFor(unsavedFormula(referenceTo(column, number)));
      if (text === "") continue;
      if (column >= MOST_COLUMNS + NEAR_COLUMNS) firstCell.stray ??= referenceTo(column, number);
      else if (column >= MOST_COLUMNS) return refuseFor(TOO_WIDE);
      else {
        while (cells.length < column) cells.push("");
        cells[column] = text;
        if (rowIsHidden || hiddenColumns[column]) firstCell.hidden ??= referenceTo(column, number);
      }
    } else if (tag.name === "row" && tag.opens) {
      number = Number(attribute(tag, "r") ?? number + 1);
      [column, cells, rowIsHidden] = [-1, [], isHidden(tag)];
    } else if (tag.name === "row" && cells.length > 0) {
      // A copy has none of the spare room of an array that has grown.
      rows.push({ number, cells: cells.slice() });
      size += cells.length;
      if (rows.length > room.rows || size > room.cells) return refuseFor(TOO_LARGE);
    } else if (tag.name === "col" && isHidden(tag)) {
      hiddenColumns.fill(true, Number(attribute(tag, "min")) - 1, Number(attribute(tag, "max")));
    } else if (tag.name === "mergeCell" && tag.opens) merged.push(attribute(tag, "ref") ?? "");
  }
  const notes = spreadMerged(rows, merged);
  if (firstCell.hidden)
    notes.push(
      reason(
        "hidden-cells",
        "Hidden rows and columns are read like the rest, starting at cell {cell}. To leave them out, delete them.",
        { cell: firstCell.hidden },
      ),
    );
  if (firstCell.stray)
    notes.push(
      reason(
        "stray-cells",
        "Cells past the limit of {most, number} columns are left out, starting at {cell}.",
        { most: MOST_COLUMNS, cell: firstCell.stray },
      ),
    );
  return accept({ rows: rows.filter((row) => row.cells.length > 0), notes });
}

function isHidden(tag: Tag): boolean {
  return ["1", "true"].includes(attribute(tag, "hidden") ?? "");
}

function unsavedFormula(cell: string): Reason {
  return reason(
    "unsaved-formula",
    "The formula in {cell} has no saved value. Open the workbook in a spreadsheet program, and save it again.",
    { cell },
  );
}
