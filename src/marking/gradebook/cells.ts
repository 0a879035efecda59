// A gradebook's cells, with where each lies in the file, so that one can be replaced and no other byte changed.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { Decoder } from "../../formats/text/decode.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { best, itemAt } from "../../lists.ts";

/** `start` and `end` count bytes. */
export interface Field {
  text: string;
  start: number;
  end: number;
}

export interface Fields {
  rows: Field[][];
  bytes: Uint8Array;
  separator: string;
}

export const MOST_GRADEBOOK_BYTES = 10_000_000;

export function fieldsIn(bytes: Uint8Array): Parsed<Fields> {
  if (bytes.length > MOST_GRADEBOOK_BYTES)
    return refuse("gradebook-too-big", "This is more than 10 MB, the limit for a gradebook.");
  const text = new Decoder().decode(bytes, false);
  if (!text.ok)
    return refuse(
      "gradebook-not-text",
      "This is not a text file. Download the gradebook as CSV, and give it as it is.",
    );
  const [heading = ""] = text.value.split(/[\r\n]/, 1);
  const unquoted = heading.replace(/"[^"]*"/g, "");
  const separator = best([",", ";", "\t"], (each) => unquoted.split(each).length) ?? ",";
  // Separators, quotes and line ends are ASCII, so the text and its bytes split into the same cells.
  const { width, low, skip } = unitsOf(bytes);
  const units = Array.from({ length: Math.floor((bytes.length - skip) / width) }, (_, at) => {
    const unit = bytes.subarray(skip + at * width, skip + (at + 1) * width);
    return width === 2 && unit[1 - low] !== 0 ? "?" : String.fromCharCode(itemAt(unit, low));
  });
  const [shown, stored] = [split(text.value, separator), split(units.join(""), separator)];
  if (`${shown.map((row) => row.length)}` !== `${stored.map((row) => row.length)}`)
    return refuse(
      "gradebook-damaged",
      "This file is damaged. Download it again, and give it as it is.",
    );
  const rows = stored.map((row, y) =>
    row.map(({ start, end }, x) => ({
      text: itemAt(itemAt(shown, y), x).text,
      start: skip + start * width,
      end: skip + end * width,
    })),
  );
  return accept({
    rows: rows.filter((row) => row.some(({ text }) => text !== "")),
    bytes,
    separator,
  });
}

/** How many bytes an ASCII character takes, which of them holds it, and the length of the byte order mark. */
function unitsOf(bytes: Uint8Array): { width: number; low: number; skip: number } {
  const marked = getBOMEncoding(bytes);
  const low = marked === "utf-16be" || bytes[0] === 0 ? 1 : 0;
  const isWide = marked ? marked !== "utf-8" : bytes[1 - low] === 0;
  return { width: isWide ? 2 : 1, low, skip: !marked ? 0 : isWide ? 2 : 3 };
}

/** Papa Parse does not say where a cell lies. */
function split(text: string, separator: string): Field[][] {
  const cell = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)")?([^${separator}\\r\\n]*)(${separator}|\\r\\n?|\\n|$)`,
    "g",
  );
  const rows: Field[][] = [[]];
  for (const { 0: whole, 1: quoted = "", 2: plain, 3: after = "", index } of text.matchAll(cell)) {
    const field = { start: index, end: index + whole.length - after.length };
    rows.at(-1)?.push({ ...field, text: (quoted.replaceAll('""', '"') + plain).trim() });
    if (after === "") break;
    if (after !== separator) rows.push([]);
  }
  return rows;
}

/** The file with these cells holding new text, which must be ASCII. */
export function withFields({ bytes, separator }: Fields, fields: readonly Field[]): Uint8Array {
  const { width, low } = unitsOf(bytes);
  const pieces: Uint8Array[] = [];
  let from = 0;
  for (const { text, start, end } of [...fields].sort((a, b) => a.start - b.start)) {
    const isQuoted =
      (end > start && bytes[start + low] === '"'.charCodeAt(0)) || text.includes(separator);
    const cell = isQuoted ? `"${text}"` : text;
    const encoded = new Uint8Array(cell.length * width);
    for (const [at, each] of [...cell].entries()) encoded[at * width + low] = each.charCodeAt(0);
    pieces.push(bytes.subarray(from, start), encoded);
    from = end;
  }
  return Uint8Array.from([...pieces, bytes.subarray(from)].flatMap((piece) => Array.from(piece)));
}
