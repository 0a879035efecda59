// Writes a class's results as a sheet.

import type { Rules } from "../../games/rules.ts";
import { writeCsv } from "../csv.ts";
import { cleanName } from "../grid/cells.ts";
import { type Group, outcomesOf } from "./tally.ts";

/** CSV that reads back: a row for each group or, for dice, for each length in each group. */
export function writeTally(rules: Rules, all: readonly Group[]): string {
  const outcomes = outcomesOf(rules);
  const groups = namedApart(all);
  if (outcomes.length > 0) {
    const rows = groups.map(({ name, counts }) => [
      name,
      ...outcomes.map((_, at) => counts[at] ?? 0),
    ]);
    return writeCsv([["group", ...outcomes], ...rows]);
  }
  const rows = groups.flatMap(({ name, counts }) =>
    Object.entries(counts).map((pair) => [name, ...pair]),
  );
  return writeCsv([["group", "rolls", "count"], ...rows]);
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
