// What a cell holds, as text: its string, or its number in the light of its format.

import { attribute, type Tag, tagsOf } from "./xml.ts";

type Format = "number" | "percentage" | "date";

/** What cells refer to by number. */
export interface Lookups {
  strings: string[];
  formats: Format[];
}

/** Undefined if there are more than `most`. */
export function sharedStrings(xml: Uint8Array, most: number): string[] | undefined {
  const strings: string[] = [];
  const tags = tagsOf(xml);
  for (const tag of tags) {
    if (tag.name === "si") strings.push(contentOf(tag, tags).text);
    if (strings.length > most) return undefined;
  }
  return strings;
}

/** Takes from `tags` all that is inside an element. */
function contentOf(
  element: Tag,
  tags: Iterator<Tag>,
): { text: string; value?: string; hasFormula: boolean } {
  let [text, hasFormula, inPronunciation] = ["", false, false];
  let value: string | undefined;
  for (let tag = element; !(tag.closes && tag.name === element.name); tag = tags.next().value) {
    if (tag.name === "rPh") inPronunciation = !tag.closes;
    else if (tag.name === "t" && !inPronunciation) text += unescaped(tag.textBefore);
    else if (tag.name === "v") value = tag.textBefore;
    else if (tag.name === "f") hasFormula = true;
  }
  return { text, value, hasFormula };
}

/** `_x000D_` stands for a character that XML cannot hold. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
}

/** Takes the cell's content from `tags`. Undefined for a formula with no saved value. */
export function cellText(cell: Tag, tags: Iterator<Tag>, lookups: Lookups): string | undefined {
  if (cell.closes) return "";
  const { text, value, hasFormula } = contentOf(cell, tags);
  const type = attribute(cell, "t") ?? "n";
  if (type === "inlineStr") return text;
  if (type === "str" && value !== undefined) return unescaped(value);
  if (!value?.trim()) return hasFormula ? undefined : "";
  if (type === "n") return numberText(value, lookups.formats[Number(attribute(cell, "s") ?? 0)]);
  if (type === "d") return numberText(value, "date");
  if (type !== "s") return value;
  const shared = lookups.strings[Number(value)];
  if (shared === undefined) throw new RangeError("A shared string is missing.");
  return shared;
}

/** Spreadsheets work to this many. Any more are the error of binary fractions. */
const DIGITS = 15;

function numberText(value: string, format: Format = "number"): string {
  // A date is a number of days, which must not pass for a weight or a count.
  if (format === "date") return `date ${value}`;
  const number = Number(value);
  if (!Number.isFinite(number)) return value;
  if (format === "percentage") return `${Number((100 * number).toPrecision(DIGITS))}%`;
  return `${Number.isInteger(number) ? number : Number(number.toPrecision(DIGITS))}`;
}

/** The format of each style of cell. */
export function formatsOf(styles: Uint8Array): Format[] {
  const custom = new Map<number, Format>();
  const formats: Format[] = [];
  let list = "";
  for (const tag of tagsOf(styles)) {
    if (tag.name === "numFmts" || tag.name === "cellXfs") list = tag.closes ? "" : tag.name;
    if (!tag.opens) continue;
    const id = Number(attribute(tag, "numFmtId"));
    if (list === "numFmts" && tag.name === "numFmt")
      custom.set(id, customFormat(attribute(tag, "formatCode") ?? ""));
    if (list === "cellXfs" && tag.name === "xf") formats.push(custom.get(id) ?? builtInFormat(id));
  }
  return formats;
}

function customFormat(code: string): Format {
  const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, "");
  if (/[dmyhs]/i.test(symbols)) return "date";
  return symbols.includes("%") ? "percentage" : "number";
}

/** From ECMA-376, part 1, 18.8.30. Times count as dates. */
function builtInFormat(id: number): Format {
  const within = (first: number, last: number): boolean => id >= first && id <= last;
  if (within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58)) return "date";
  return within(9, 10) ? "percentage" : "number";
}
