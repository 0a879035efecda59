// Reads a class's results: a tally, a row for each group, or a row for each game.

import type { Rules } from "../../games/rules.ts";
import { quote } from "../../input/plain-text.ts";
import { sheetsIn } from "../sheets.ts";
import type { Problem, Row } from "../table/problems.ts";
import { isRules, rowsOf } from "./cells.ts";
import { readLengths } from "./lengths.ts";
import { readOutcomes } from "./outcomes.ts";
import type { Choice, Readings } from "./reading.ts";
import { withPlainTotals } from "./summaries.ts";
import { type Counted, type Group, sizeOf } from "./tally.ts";
import { Tallying } from "./tallying.ts";

export type TallyResult =
  { ok: true; groups: Group[]; notes: string[] } | { ok: false; problems: Problem[] };

const MOST_TALLY_BYTES = 1_000_000;
export const RULES_NOT_A_TALLY =
  'This looks like a table of rules, not results. To play by it, use "Change the rules" in the lab, or --rules.';
const NO_RESULTS =
  "No results were found. Give a name and a count on each row, a row for each group under the racers' names, or a row for each game.";

/** Results that name no group are called `name`. */
export function readTally(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
  name: string,
): TallyResult {
  const refused = (reason: string): TallyResult => ({
    ok: false,
    problems: [{ message: reason, reason }],
  });
  const sheets = sheetsIn(input, MOST_TALLY_BYTES);
  if (!sheets.ok) return refused(sheets.reason);
  const [sheet, ...others] = sheets.value.filter(({ rows }) => rows.length > 0);
  if (!sheet) return refused(NO_RESULTS);
  if (isRules(sheet)) return refused(RULES_NOT_A_TALLY);
  const tally = new Tallying(rules, counted, name);
  const isLabel = (line: string): boolean =>
    rules.racers ? tally.find(line) >= 0 : /^\s*\d+\s*$/.test(line);
  const rows = withPlainTotals(withoutTitles(rowsOf(sheet, isLabel), tally), tally);
  if (rows.length > 0) (rules.racers ? readOutcomes : readLengths)(rows, tally);
  if (others.length > 0)
    tally.findings.note(`Only the first sheet, ${quote(sheet.name)}, is read.`);
  const { problems, notes } = tally.findings;
  if (problems.length > 0) return { ok: false, problems };
  const groups = [...tally.groups.values()].filter((group) => sizeOf(group) > 0);
  return groups.length > 0
    ? { ok: true, groups, notes: [...sheet.notes, ...notes] }
    : refused(NO_RESULTS);
}

/** Above a table of several columns, lines of words are titles, but for the last, which heads it. */
function withoutTitles(rows: Row[], { find }: Tallying): Row[] {
  const top = rows.findIndex(
    ({ cells }) =>
      cells.filter(Boolean).length > 1 || find(cells.join("")) >= 0 || /^\d+$/.test(cells.join("")),
  );
  const isTable = (rows[top]?.cells.filter(Boolean).length ?? 0) > 1;
  const isWords = (row?: Row): boolean =>
    row !== undefined &&
    row.cells.filter(Boolean).length > 1 &&
    row.cells.every((cell) => find(cell) < 0 && !/^[\d|]+$/.test(cell));
  // Only a blank row shows that such a line is not a row of misspelt names.
  const [first, second] = rows.slice(top);
  const hasByline =
    isWords(first) && isWords(second) && (second?.number ?? 0) > (first?.number ?? 0) + 1;
  return rows.slice(Math.max(0, isTable ? top + Number(hasByline) : top - 1));
}

/** The readings that are left of a sheet. Results that name no group are called `name`. */
export function readingsOf(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
  name: string,
  choice: Choice = {},
): Readings {
  const tally = readTally(input, rules, counted, name);
  if (!tally.ok)
    return tally.problems[0]?.reason === RULES_NOT_A_TALLY ? { ...tally, isRules: true } : tally;
  const sheets = sheetsIn(input, MOST_TALLY_BYTES);
  const all = sheets.ok ? sheets.value : [];
  const grid = all[0] ? rowsOf(all[0], () => false) : [];
  const roles = choice.roles ?? (grid[0]?.cells ?? []).map((_, at) => (at ? "count" : "racer"));
  const reading = { sheet: "", across: choice.across ?? false, roles, headed: true, leftOut: [] };
  const rows = tally.groups.flatMap(({ name: group, counts }) =>
    Object.entries(counts).map(([outcome, count]) => ({
      key: JSON.stringify([group, outcome, count]),
      results: [{ group, outcome: Number(outcome), count }],
    })),
  );
  const { groups, notes } = tally;
  return {
    ok: true,
    sheets: all.map((sheet) => sheet.name),
    readings: [{ reading, grid, groups, rows, notes, problems: [] }],
  };
}
