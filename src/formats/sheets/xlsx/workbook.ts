// The sheets of an xlsx workbook, which is XML in a zip archive. The libraries that read whole
// workbooks return promises, and `readRules` must return its answer at once.

import { strFromU8, unzipSync } from "fflate";
import { accept, type Parsed, reason, refuse, refuseFor } from "../../../input/parsed.ts";
import { quote } from "../../../input/plain-text.ts";
import { sum } from "../../../lists.ts";
import { isZip, OPENING_BYTES } from "../../text/file-kinds.ts";
import type { Sheet } from "../rows.ts";
import { formatsOf, sharedStrings } from "./values.ts";
import { readWorksheet, WORKBOOK_ROOM } from "./worksheet.ts";
import { attribute, tagsOf } from "./xml.ts";

export const MOST_WORKBOOK_BYTES = 5_000_000;
const MOST_UNPACKED_BYTES = 50_000_000;
const MOST_STRINGS = 500_000;

/** Undefined for anything that is not a workbook. */
export function readWorkbook(bytes: Uint8Array): Parsed<Sheet[]> | undefined {
  if (hasPassword(bytes))
    return refuse(
      "password",
      "This file has a password. Open it, and save a copy with no password.",
    );
  if (!isZip(bytes)) return undefined;
  if (bytes.length > MOST_WORKBOOK_BYTES)
    return refuse(
      "too-large",
      "This is more than 5 MB, the limit for a workbook. Save just the sheet with the table.",
    );
  try {
    const sizes = new Map<string, number>();
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    if (sum([...sizes.values()]) > MOST_UNPACKED_BYTES)
      return refuse(
        "too-large",
        "Unpacked, this is more than 50 MB, the limit for a workbook. Save just the sheet with the table.",
      );
    const main = linksOf(bytes, "").get("officeDocument") ?? "xl/workbook.xml";
    const isWorkbook = /<([\w.-]+:)?workbook[\s>]/.test(
      strFromU8(partOf(bytes, main).subarray(0, OPENING_BYTES)),
    );
    return isWorkbook ? sheetsOf(bytes, main) : undefined;
  } catch {
    return refuse(
      "damaged-workbook",
      "This xlsx or zip file is damaged. In the spreadsheet program, use Save As and choose xlsx or CSV.",
    );
  }
}

/** Such a workbook is no zip, but a file of Office's older kind with a part of this name, in UTF-16. */
function hasPassword(bytes: Uint8Array): boolean {
  return (
    strFromU8(bytes.subarray(0, 4), true) === "\xd0\xcf\x11\xe0" &&
    strFromU8(bytes, true).includes([..."EncryptedPackage"].join("\0"))
  );
}

/** One file in the archive, which is empty if there is none. Names have no case. */
function partOf(zip: Uint8Array, path = ""): Uint8Array {
  const [xml] = Object.values(
    unzipSync(zip, { filter: ({ name }) => name.toLowerCase() === path.toLowerCase() }),
  );
  return xml ?? new Uint8Array();
}

/** The paths of the parts that a part refers to, by id and by type. The archive itself is "". */
function linksOf(zip: Uint8Array, path: string): Map<string, string> {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const links = new Map<string, string>();
  for (const tag of tagsOf(partOf(zip, `${folder}_rels/${path.slice(folder.length)}.rels`))) {
    const target = attribute(tag, "Target");
    if (target === undefined) continue;
    const keys = [attribute(tag, "Id"), attribute(tag, "Type")?.split("/").at(-1)];
    for (const key of keys) if (key) links.set(key, resolved(folder, target));
  }
  return links;
}

function resolved(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

function sheetsOf(zip: Uint8Array, main: string): Parsed<Sheet[]> {
  const links = linksOf(zip, main);
  const stringsPath = links.get("sharedStrings") ?? "xl/sharedStrings.xml";
  const strings = sharedStrings(partOf(zip, stringsPath), MOST_STRINGS);
  if (!strings)
    return refuse(
      "too-large",
      "This has more than 500,000 different texts, the limit for a workbook. Save just the sheet with the table.",
    );
  const lookups = {
    strings,
    formats: formatsOf(partOf(zip, links.get("styles") ?? "xl/styles.xml")),
  };
  const room = { ...WORKBOOK_ROOM };
  const sheets: Sheet[] = [];
  for (const tag of tagsOf(partOf(zip, main))) {
    if (tag.name !== "sheet" || !tag.opens) continue;
    if (["hidden", "veryHidden"].includes(attribute(tag, "state") ?? "")) continue;
    const name = attribute(tag, "name") ?? "";
    const xml = partOf(zip, links.get(attribute(tag, "id") ?? ""));
    const read =
      xml.length > 0
        ? readWorksheet(xml, lookups, room)
        : refuse("sheet-missing", "It is missing from the file.");
    if (read.ok) {
      sheets.push({ name, isText: false, ...read.value });
      room.rows -= read.value.rows.length;
      room.cells -= sum(read.value.rows.map(({ cells }) => cells.length));
    } else {
      // Translators: {why} is a whole sentence, in which "it" is the sheet.
      const refusal = reason("sheet-unread", "The sheet {sheet} cannot be read. {why}", {
        sheet: quote(name),
        why: read.reason,
      });
      sheets.push({ name, isText: false, rows: [], notes: [], refusal });
    }
  }
  return withRefusalsTold(sheets);
}

/** The sheet that was refused may be the one that was meant, so whichever is read tells of it. */
function withRefusalsTold(sheets: Sheet[]): Parsed<Sheet[]> {
  if (sheets.length === 0)
    return refuse("all-hidden", "This workbook has no sheet that is not hidden.");
  const refusals = sheets.flatMap(({ refusal }) => refusal ?? []);
  if (refusals[0] && sheets.every(({ rows }) => rows.length === 0)) return refuseFor(refusals[0]);
  return accept(sheets.map((sheet) => ({ ...sheet, notes: [...refusals, ...sheet.notes] })));
}
