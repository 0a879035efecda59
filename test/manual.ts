// Reads the lists of names that the manual gives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/tools.js";

export const read = (page) => readFileSync(join(root, page), "utf8");

/** Whatever stands between backticks. */
export const spansIn = (text) => Array.from(text.matchAll(/`(.*?)`/g), ([, span]) => span);

/** The cells of each row of the first table that has this heading. */
export function rowsUnder(text, heading) {
  const cellsOf = (line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
  const tables = text.match(/(^\|.*\n)+/gm).map((table) => table.trim().split("\n").map(cellsOf));
  const found = tables.find(([headings]) => headings.includes(heading));
  if (!found) throw new Error(`No table has the heading ${heading}`);
  return found.slice(2);
}

function objectsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

/**
 * Which of the fields in a passage a result lacks. They are written as `name`, `name: {a, b}` or
 * `name: [{a, b}]`, and a bare `{a, b}` is some object at any depth.
 */
export function fieldsMissing(result, passage) {
  return spansIn(passage).filter((span) => {
    const [, name, isList, inner] = /^(\w+)?(?:: )?(\[)?(?:\{(.*)\})?/.exec(span);
    if (!inner) return !(name in result);
    const holders = name ? [isList ? result[name]?.[0] : result[name]] : objectsIn(result);
    return !holders.some((each) => inner.split(", ").every((field) => field in (each ?? {})));
  });
}
