// Writes a class's results as a sheet.

import type { Rules } from "../../games/rules.ts";
import { cleanName } from "../sheets/cells.ts";
import { writeCsv } from "../text/csv.ts";
import { type Group, outcomesOf } from "./tally.ts";

/**
 * CSV that reads back: a row for each group or, for dice, for each length in each group. The mark
 * of its class is a title above the table, which every release's reader passes over.
 */
export function writeTally(rules: Rules, all: readonly Group[], mark?: string): string {
  const rows = tableOf(rules, namedApart(all));
  return writeCsv(mark ? [[`Saved from ${mark}`], ...rows] : rows);
}

function tableOf(rules: Rules, groups: readonly Group[]): (string | number)[][] {
  const outcomes = outcomesOf(rules);
  if (outcomes.length > 0) {
    const rows = groups.map(({ name, counts }) => [
      name,
      ...outcomes.map((_, at) => counts[at] ?? 0),
    ]);
    return [["group", ...outcomes], ...rows];
  }
  const rows = groups.flatMap(({ name, counts }) =>
    Object.entries(counts).map((pair) => [name, ...pair]),
  );
  return [["group", "rolls", "count"], ...rows];
}

/** Rows of one name are read as one group, so a second "Owls" becomes "Owls (2)". */
function namedApart(groups: readonly Group[]): Group[] {
  const taken = new Set<string>();
  return groups.map(({ name: given, counts }) => {
    let name = given;
    for (let number = 2; taken.has(cleanName(name)); number++) name = `${given} (${number})`;
    taken.add(cleanName(name));
    return { name, counts };
  });
}
