// A sheet as an entry, and how it stands to the sheets that were added before it.

import { countBy } from "../../lists.ts";
import { checksum } from "../links/link-rules.ts";
import type { Tally } from "../results/reading.ts";
import type { Class, Sheet } from "./entries.ts";

/** The new sheet `holds` all the rows of earlier ones, is `within` one, or `overlaps` most of one. */
export interface Repeat {
  kind: "holds" | "within" | "overlaps";
  /** The earlier sheets' entries. */
  ids: string[];
}

/** A group keeps its tag from a sheet that this one replaces, so that a link to both counts once. */
export function sheetOf(
  { rows, reading }: Pick<Tally, "rows" | "reading">,
  newTag: () => string,
  replaced: readonly Sheet[] = [],
): Sheet {
  const results = rows.flatMap((row) => row.results).filter(({ count }) => count > 0);
  const names = [...new Set(results.map(({ group }) => group))];
  const places = new Map(names.map((name, place) => [name, place]));
  const tags = new Map(
    replaced.flatMap(({ groups }) => groups.map(({ name, tag }) => [name, tag])),
  );
  return {
    groups: names.map((name) => ({ tag: tags.get(name) ?? newTag(), name })),
    rows: rows.map(({ key }) => checksum(key)),
    results: results.map(({ group, outcome, count }) => [places.get(group) ?? 0, outcome, count]),
    inOrder: reading.roles.includes("result"),
  };
}

export function repeatOf(sheet: Sheet, all: Class): Repeat | undefined {
  const counting = new Set(all.results.map(({ entry }) => entry));
  const earlier = [...all.sheets].filter(([id]) => counting.has(id));
  const within = earlier.find(([, old]) => isWithin(sheet, old, all));
  if (within) return { kind: "within", ids: [within[0]] };
  // Each new row matches only one old row, so it cannot replace two identical earlier sheets.
  let spare = sheet.rows;
  const held: string[] = [];
  for (const [id, old] of earlier) {
    if (unmatched(old.rows, spare).length > 0) continue;
    spare = unmatched(spare, old.rows);
    held.push(id);
  }
  if (held.length > 0) return { kind: "holds", ids: held };
  const like = earlier.find(
    ([, { rows }]) => unmatched(rows, sheet.rows).length <= rows.length / 2,
  );
  return like && { kind: "overlaps", ids: [like[0]] };
}

/** Whether `old` has every row. An exact copy must also give the same results, none removed. */
function isWithin(sheet: Sheet, old: Sheet, all: Class): boolean {
  if (unmatched(sheet.rows, old.rows).length > 0) return false;
  if (sheet.rows.length < old.rows.length) return true;
  const isWhole = old.groups.every(({ tag }) => all.groups.has(tag));
  return isWhole && JSON.stringify(sheet.results) === JSON.stringify(old.results);
}

/** The rows that are left when each of the others has cancelled one like it. */
function unmatched(rows: readonly string[], others: readonly string[]): string[] {
  const left = countBy(others);
  return rows.filter((row) => {
    const copies = left.get(row) ?? 0;
    left.set(row, copies - 1);
    return copies <= 0;
  });
}
