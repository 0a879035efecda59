// The cells of an xlsx workbook, which is XML in a zip archive. The libraries that read whole
// workbooks return promises, and `readRules` must return its answer at once.

import { strFromU8, unzipSync } from "fflate";
import { filter, parse, type TNode } from "txml/txml";
import { sum } from "../chance/lists.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import type { Sheet } from "./sheets.ts";

export const MOST_WORKBOOK_BYTES = 5_000_000;
const MOST_UNPACKED_BYTES = 50_000_000;
const WORKBOOK = "xl/workbook.xml";

/** Undefined for anything that is not a workbook. */
export function readWorkbook(bytes: Uint8Array): Parsed<Sheet[]> | undefined {
  if (strFromU8(bytes.subarray(0, 4), true) !== "PK\x03\x04") return undefined;
  if (bytes.length > MOST_WORKBOOK_BYTES)
    return refuse(
      "This is more than 5 MB, the limit for a workbook. Save just the sheet with the table.",
    );
  try {
    const sizes = new Map<string, number>();
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    if (!sizes.has(WORKBOOK)) return undefined;
    if (sum([...sizes.values()]) > MOST_UNPACKED_BYTES)
      return refuse(
        "Unpacked, this is more than 50 MB, the limit for a workbook. Save just the sheet with the table.",
      );
    const sheets = sheetsOf((part) => {
      const [xml] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === part }));
      return xml
        ? parse(strFromU8(xml), { decodeEntities: true, keepWhitespace: true, selfClosingTags: [] })
        : [];
    });
    return sheets.length > 0
      ? accept(sheets)
      : refuse("This workbook has no sheet that is not hidden.");
  } catch {
    return refuse(
      "This xlsx or zip file is damaged. In the spreadsheet program, use Save As and choose xlsx or CSV.",
    );
  }
}

type Xml = (TNode | string)[];

/** Some programs put a prefix on every tag. */
function tags(xml: Xml, name: string): TNode[] {
  return filter(xml, ({ tagName }) => tagName === name || tagName.endsWith(`:${name}`));
}

function textIn(xml: Xml, name: string): string {
  return tags(xml, name)
    .map(({ children }) => children.join(""))
    .join("");
}

function sheetsOf(part: (name: string) => Xml): Sheet[] {
  const links = tags(part("xl/_rels/workbook.xml.rels"), "Relationship");
  const strings = tags(part("xl/sharedStrings.xml"), "si").map(({ children }) =>
    textIn(children, "t"),
  );
  const dates = dateStyles(part("xl/styles.xml"));
  const cellText = ({ attributes: { t: type, s: style }, children }: TNode): string => {
    const value = textIn(children, "v");
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "inlineStr") return textIn(children, "t");
    // A date is a number of days, which must not pass for a weight.
    return (type ?? "n") === "n" && value !== "" && dates[Number(style)] ? `date ${value}` : value;
  };
  const shown = tags(part(WORKBOOK), "sheet").filter(
    ({ attributes }) => (attributes.state ?? "visible") === "visible",
  );
  return shown.map(({ attributes }) => {
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const target = links.find((link) => link.attributes.Id === id)?.attributes.Target ?? "";
    const rows = tags(part(target.startsWith("/") ? target.slice(1) : `xl/${target}`), "row").map(
      (row, index) => {
        const cells: string[] = [];
        for (const cell of tags(row.children, "c")) {
          const column = columnOf(cell.attributes.r) ?? cells.length;
          if (column < WIDEST_SHEET) cells[column] = cellText(cell);
        }
        return {
          number: Number(row.attributes.r ?? index + 1),
          cells: Array.from(cells, (cell) => cell ?? ""),
        };
      },
    );
    return {
      name: attributes.name ?? "",
      isText: false,
      rows: rows.filter(({ cells }) => cells.some(Boolean)),
      notes: [],
    };
  });
}

/** Cells beyond column IV are not read. */
const WIDEST_SHEET = 256;

/** "C7" as 2. */
function columnOf(reference: string | null | undefined): number | undefined {
  const letters = reference?.match(/[A-Z]/g);
  return letters
    ? letters.reduce((column, letter) => 26 * column + Number.parseInt(letter, 36) - 9, 0) - 1
    : undefined;
}

/** For each style, whether it shows a date. Formats 14 to 22 are the built-in dates and times. */
function dateStyles(styles: Xml): boolean[] {
  const codes = new Map(
    tags(styles, "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return tags(tags(styles, "cellXfs"), "xf").map(({ attributes: { numFmtId: format } }) => {
    const code = codes.get(format)?.replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, "");
    return code === undefined ? Number(format) >= 14 && Number(format) <= 22 : /[dmy]/i.test(code);
  });
}
