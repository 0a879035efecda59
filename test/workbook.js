// Builds small xlsx workbooks from their XML.
import { strToU8, zipSync } from "fflate";

/** A row of numbers, words, and cells that are XML already. */
export function row(values) {
  const cell = (value) => {
    if (typeof value === "number") return `<c><v>${value}</v></c>`;
    return value.startsWith("<") ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  return `<row>${values.map(cell).join("")}</row>`;
}

export function sheetXml(rows, after = "") {
  return `<?xml version="1.0"?><worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`;
}

/** No part has its usual name, so each can be found only through the relationships. */
export function packed(sheets, { strings = "", styles = "", states = {} } = {}) {
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const links = [
    link("words", "sharedStrings", "../Words.xml"),
    link("looks", "styles", "/looks.xml"),
    ...names.map((_, at) => link(`s${at}`, "worksheet", `./${at}.xml`)),
  ];
  const list = names.map(
    (name, at) => `<x:sheet name="${name}" state="${states[name] ?? "visible"}" r:id="s${at}"/>`,
  );
  const parts = [
    ["_rels/.rels", `<Relationships>${link("a", "officeDocument", "b/main.xml")}</Relationships>`],
    ["b/main.xml", `<x:workbook><x:sheets>${list.join("")}</x:sheets></x:workbook>`],
    ["b/_rels/main.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ["words.xml", `<sst>${strings}</sst>`],
    ["looks.xml", `<styleSheet>${styles}</styleSheet>`],
    ...names.map((name, at) => [`b/${at}.xml`, sheets[name]]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
