// Reads one sheet: by the roles that were given, or else by the one proposal.

import { type Reason, reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { Findings, problemOf, type Row } from "../sheets/rows.ts";
import { listHeadings } from "./as-list.ts";
import { tallyHeadings } from "./as-tally.ts";
import { countBy } from "./count.ts";
import type { Table } from "./grid.ts";
import { leftOutOf } from "./left-out.ts";
import { checkTotals, noteLeftOut } from "./notes.ts";
import { linesIn, SAMPLE_LINES } from "./parts.ts";
import { propose } from "./propose.ts";
import { type Choice, NO_RESULTS, type Proposal, type Role, type Tally } from "./reading.ts";
import type { Subject } from "./subject.ts";

/** Results that name no group are called `name`. */
export function readSheet(table: Table, subject: Subject, name: string, choice: Choice): Tally {
  const { grid } = table;
  const skipped = skippedIn(grid, choice);
  const proposal = choice.roles
    ? { roles: choice.roles, across: choice.across ?? false, questions: [] }
    : propose(blanked(grid, skipped), subject, choice.across);
  const across = proposal?.across ?? choice.across ?? false;
  const needed = across ? grid.length : itemAt(grid, 0).cells.length;
  const [lines, parts] = across ? [skipped.columns, skipped.rows] : [skipped.rows, skipped.columns];
  const roles = Array.from(
    { length: needed },
    (_, at): Role => (parts.has(at) ? "skip" : (proposal?.roles[at] ?? "skip")),
  );
  const fault =
    skipped.fault ?? (proposal ? faultIn(proposal.roles.length, roles, across) : NO_RESULTS);
  if (proposal && !fault)
    return tallyBy(table, { ...proposal, roles }, lines, subject, name, choice);
  const reading = { sheet: table.sheet.name, across, roles, headings: -1, leftOut: [...lines] };
  return {
    reading,
    grid,
    groups: [],
    rows: [],
    notes: [],
    problems: [problemOf(fault ?? NO_RESULTS)],
    questions: [],
  };
}

interface Skipped {
  /** Places in the grid. */
  rows: Set<number>;
  columns: Set<number>;
  fault?: Reason;
}

function skippedIn(grid: readonly Row[], { skipRows = [], skipColumns = [] }: Choice): Skipped {
  const rows = skipRows.map((number) => grid.findIndex((row) => row.number === number));
  const row = skipRows[rows.indexOf(-1)];
  const column = skipColumns.find((number) => number > itemAt(grid, 0).cells.length);
  const fault = row
    ? reason("no-such-row", "The table has no row {row} to leave out.", { row })
    : column
      ? reason("no-such-column", "The table has no column {column} to leave out.", { column })
      : undefined;
  return { rows: new Set(rows), columns: new Set(skipColumns.map((number) => number - 1)), fault };
}

/** Empties the skipped rows and columns, so that they do not affect the proposal. */
function blanked(grid: Row[], { rows, columns }: Skipped): Row[] {
  return grid.map((row, at) =>
    rows.has(at) || columns.size > 0
      ? {
          ...row,
          cells: row.cells.map((cell, column) => (rows.has(at) || columns.has(column) ? "" : cell)),
        }
      : row,
  );
}

function tallyBy(
  { sheet, grid, titles }: Table,
  { roles, across, questions }: Proposal,
  skipped: Set<number>,
  subject: Subject,
  name: string,
  choice: Choice,
): Tally {
  const isSettled = choice.roles !== undefined;
  const lines = linesIn(grid, across);
  const sample = lines.slice(0, SAMPLE_LINES);
  const headings = roles.includes("racer")
    ? tallyHeadings(sample, roles.indexOf("racer"), subject)
    : listHeadings(sample, subject);
  const places = [...lines.keys()].filter((at) => at !== headings && !skipped.has(at));
  const found = leftOutOf(lines, places, { roles, headings }, subject);
  const sure = found.sure.filter((at) => !choice.kept?.includes(at));
  const likely = isSettled
    ? []
    : found.doubtful.filter(({ isLikely }) => isLikely).map(({ at }) => at);
  const leftOut = [...skipped, ...sure, ...likely].sort((a, b) => a - b);
  const reading = { sheet: sheet.name, across, roles, headings, leftOut };
  const counted = countBy(reading, grid, lines, subject, name);
  const findings = new Findings();
  for (const { number, cells } of titles)
    findings.note(msg("This is read as a title."), {
      row: number,
      text: cells.find(Boolean) ?? "",
    });
  noteLeftOut(reading, grid, lines, findings);
  if (counted.problems.length === 0)
    checkTotals(reading, grid, lines, sure, !isSettled && questions.length === 0, findings);
  if (counted.groups.length + counted.problems.length === 0) findings.refuse(NO_RESULTS);
  const doubts = [
    ...questions,
    ...found.doubtful.map(({ at, reason }) => ({ reason, lines: [at] })),
    ...counted.questions,
  ];
  return {
    ...counted,
    reading,
    grid,
    problems: [...counted.problems, ...findings.problems],
    // The teacher has given the roles, so any doubts are only notes.
    notes: [
      ...sheet.notes,
      ...findings.notes,
      ...(isSettled ? doubts.map(({ reason }) => reason) : []),
    ],
    questions: isSettled ? [] : doubts,
  };
}

function faultIn(given: number, roles: Role[], across: boolean): Reason | undefined {
  if (given !== roles.length)
    return reason(
      "roles-miscounted",
      "Give a role for each {across, select, true {row} other {column}}. The table has {needed}, not {given}.",
      { across: String(across), needed: roles.length, given },
    );
  const isTally = roles.includes("racer");
  if (isTally === roles.includes("count") && isTally !== roles.includes("result")) return undefined;
  // Translators: the three words in quotation marks are typed in flags, and stay in English.
  return reason(
    "roles-unfit",
    'A tally needs both "racer" and "count". A list of games needs "result", and neither of those.',
  );
}
