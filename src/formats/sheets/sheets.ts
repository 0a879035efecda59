// A file or a paste as sheets of rows: the lines of a text, or the cells of a workbook.

import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { sum } from "../../lists.ts";
import { Decoder } from "../text/decode.ts";
import type { Sheet } from "./rows.ts";
import { linesOf } from "./split.ts";
import { readWorkbook } from "./xlsx/workbook.ts";

export function sheetsIn(input: string | Uint8Array, mostBytes: number): Parsed<Sheet[]> {
  const workbook = typeof input === "string" ? undefined : readWorkbook(input);
  if (workbook) return workbook;
  const decoder = new Decoder();
  const text =
    typeof input === "string" ? accept(input) : decoder.decode(input.subarray(0, mostBytes), false);
  if (!text.ok) return text;
  if (input.length > mostBytes)
    return refuse(
      "too-large",
      "This is more than {most, number} MB, the limit for a table. Save just the table.",
      { most: mostBytes / 1e6 },
    );
  if (decoder.damaged)
    return refuse("damaged-text", "Some of this is not valid text. Save it again as CSV in UTF-8.");
  const rows = linesOf(text.value.replace(/^\ufeff+/, ""));
  return accept([{ name: "", isText: true, rows, notes: decoder.notes() }]);
}

/** A paste or a file as text for a box, each row on its own line. Undefined if it cannot be that. */
export function asText(input: string | Uint8Array): string | undefined {
  if (typeof input === "string") return input;
  const sheets = sheetsIn(input, MOST_BOXED_BYTES);
  const [sheet, ...others] = sheets.ok ? sheets.value.filter(({ rows }) => rows.length > 0) : [];
  if (!sheet || others.length > 0) return undefined;
  // Text would lose a workbook's notes, and would need a line for every empty row.
  if (!sheet.isText && sheet.notes.length > 0) return undefined;
  const size = sum(sheet.rows.flatMap(({ cells }) => cells.map((cell) => cell.length + 1)));
  if (!sheet.isText && size + (sheet.rows.at(-1)?.number ?? 0) > MOST_BOXED_BYTES) return undefined;
  const lines: string[] = [];
  for (const { number, cells } of sheet.rows) lines[number - 1] = cells.join("\t");
  return lines.join("\n");
}

const MOST_BOXED_BYTES = 100_000;
