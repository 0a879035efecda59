// Reads a table of rules, however it was typed or saved. docs/spreadsheets.md says what is accepted.

import { namesOf } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { CUSTOM } from "../rules/rules.ts";
import { isBlank } from "../sheets/cells.ts";
import type { Sheet } from "../sheets/rows.ts";
import { Findings, problemOf, type Row } from "../sheets/rows.ts";
import { sheetsIn } from "../sheets/sheets.ts";
import {
  type Grid,
  MOST_COLUMNS,
  quoteProblems,
  splitByHeader,
  splitByLines,
  TOO_WIDE,
} from "../sheets/split.ts";
import { looksLikeResults } from "../sheets/words.ts";
import { buildRules, refused, type TableResult } from "./build.ts";
import { columnsOf, gameOf, settleColumns } from "./columns.ts";
import { exampleHeaders, findHeader, type Header } from "./header.ts";
import { readByContent } from "./lines.ts";
import { impossibleRolls } from "./rolls.ts";
import { liftSettings, realigned, tableRows } from "./rows.ts";
import { withoutTotals } from "./totals.ts";
import { TABLE_VERSION } from "./write.ts";

const MOST_TABLE_BYTES = 1_000_000;
/** The largest rules have 2,400 rows, and may have a gap after each. */
const MOST_ROWS = 5000;
/** More mistakes than this, in a table whose columns are in doubt, mean that the layout is at fault. */
const MOST_BELIEVABLE = 3;

const NEWER = reason(
  "newer-table",
  "This table is from a newer version of Snail Fair. Open it with that version.",
);
// Translators: "Our results" is a part of the lab, and "snailfair compare" is a command, which stays as it is.
const A_TALLY = reason(
  "a-tally",
  'This looks like a tally of results, not rules. To hold it against the true odds, use "Our results" in the lab, or snailfair compare.',
);
const LAYOUT = "layout";

function badLayout(): Reason {
  // Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
  return reason(
    LAYOUT,
    'No header was found that fits the rows, and the lines do not each have a chance and a move, as in "Fast plod 50% 3 forward". The layout is the trouble, not the figures. {example}',
    { example: exampleHeaders() },
  );
}

export function readTable(input: string | Uint8Array, name: string = CUSTOM): TableResult {
  const sheets = sheetsIn(input, MOST_TABLE_BYTES);
  if (!sheets.ok) return refused(sheets.reason);
  const results = sheets.value.map((sheet) => ({ sheet, table: readSheet(sheet, name) }));
  const tables = results.filter(
    ({ table }) => table.ok || table.problems[0]?.reason.code !== LAYOUT,
  );
  const { sheet, table } = tables.find((each) => each.table.ok) ?? tables[0] ?? itemAt(results, 0);
  const others = tables
    .filter((each) => each.sheet !== sheet)
    .map((each) => quote(each.sheet.name));
  const notes = [
    ...sheet.notes,
    ...(results.length > 1
      ? [
          reason("sheet-chosen", "The sheet {sheet} is the one that is read.", {
            sheet: quote(sheet.name),
          }),
        ]
      : []),
    ...(others.length > 0
      ? [
          reason(
            "other-sheets",
            "To use {sheets} instead, move that sheet to the front, and mend any mistakes in it.",
            { sheets: listed(others, "or") },
          ),
        ]
      : []),
  ];
  const top = sheet.rows.slice(0, 8);
  if (!table.ok && looksLikeResults(sheet.isText ? splitByLines(top, () => false).rows : top))
    return refused(A_TALLY);
  if (table.ok) return { ...table, notes: [...notes, ...table.notes] };
  return {
    ok: false,
    problems: [...table.problems, ...notes.map((note) => problemOf(note))],
  };
}

function readSheet({ rows: lines, isText }: Sheet, name: string): TableResult {
  if (lines.length === 0 && isText)
    return refused(reason("empty", "This is empty. {example}", { example: exampleHeaders() }));
  if (lines.length > MOST_ROWS)
    return refused(
      reason(
        "too-large",
        "This has more than {most, number} rows, the limit for a table. Save just the rules.",
        { most: MOST_ROWS },
      ),
    );
  const { rows, badQuote, rough }: Grid = isText
    ? splitByHeader(lines, findHeader)
    : { rows: copied(lines) };
  if (rows.some(({ cells }) => !rough && cells.slice(MOST_COLUMNS).some(Boolean)))
    return refused(TOO_WIDE);
  const header = findHeader(rows);
  const byColumns = header && readColumns(rows, header, new Findings(), name);
  if (badQuote) return { ok: false, problems: quoteProblems(badQuote) };
  if (byColumns && (byColumns.table.ok || (byColumns.fits && !rough))) return byColumns.table;
  const findings = new Findings();
  const rest = copied(lines);
  const lifted = liftSettings(rest, undefined);
  const found = readByContent(rest, findings);
  const roles = found[0]?.cells ?? [];
  const byContent =
    found.length > 0
      ? readColumns(found, { index: 0, roles }, findings, name, lifted).table
      : undefined;
  if (byContent?.ok)
    return {
      ...byContent,
      notes: [
        msg("This was read line by line, as the moves of {racers}.", {
          racers: listed(namesOf(byContent.rules).map((name) => quote(shownName(name)))),
        }),
        ...byContent.notes,
      ],
    };
  const severalRacers = new Set(found.slice(1).map(({ cells }) => cells[0])).size > 1;
  const nearest = severalRacers
    ? byContent
    : rough && (!byColumns?.fits || lines.length < 3)
      ? undefined
      : byColumns?.table;
  return nearest && !nearest.ok && nearest.problems.length <= MOST_BELIEVABLE
    ? nearest
    : refused(badLayout());
}

/** A copy, since settings are lifted out of the rows. */
function copied(rows: Row[]): Row[] {
  return rows.map(({ number, cells }) => ({ number, cells: [...cells] }));
}

/** `fits` says whether the columns are surely where the header says, whatever mistakes they hold. */
function readColumns(
  rows: Row[],
  header: Header,
  findings: Findings,
  name: string,
  lifted = liftSettings(rows, header),
): { table: TableResult; fits: boolean } {
  const body = rows.slice(header.index + 1);
  const columns = columnsOf(itemAt(rows, header.index), header.roles, body);
  const version = columns.find(({ role }) => role === "version");
  if (version?.cells.some((cell) => Number(cell) > TABLE_VERSION))
    return { table: refused(NEWER), fits: true };
  const game = gameOf(columns);
  const hasNames = columns.some(
    ({ role = "", inferred }) => /racer|snail/.test(role) && (!inferred || game === "snails"),
  );
  settleColumns(columns, game, findings);
  const roles = columns.map(({ role }) => role);
  for (const row of body) row.cells = realigned(row.cells, roles);
  const fits =
    hasNames && !body.some((row, index) => isMisplaced(row.cells, body[index + 1]?.cells, roles));
  if (findings.problems.length > 0)
    return { table: { ok: false, problems: findings.problems }, fits };
  const kind = roles.includes("weight") ? "weight" : "chance";
  const found = tableRows(rows, { ...header, roles }, findings);
  const entries = roles.includes("rolls")
    ? found.map(({ entry }) => entry)
    : withoutTotals(found, kind, roles.includes("squares"), findings);
  const table = buildRules(game, { entries, kind, findings, lifted }, name);
  // A table with a version column was saved by us, and must open even with impossible rolls.
  if (table.ok && table.rules.game === "snails" && !version)
    for (const [place, fault] of impossibleRolls(table.rules))
      findings.refuse(fault, entries[place]?.("rolls"));
  return {
    table: findings.problems.length > 0 ? { ok: false, problems: findings.problems } : table,
    fits,
  };
}

/** A percentage outside its column, more cells than headings, or a racer's name above its moves' names. */
function isMisplaced(cells: string[], next: string[] | undefined, roles: Header["roles"]): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  const chance = cells[roles.indexOf("chance")] ?? "";
  if (filled.length === 1 && !/\d/.test(filled.join()))
    return !isBlank(next?.[roles.indexOf("racer")] ?? "");
  const elsewhere = !/^\s*[\d.+]/.test(chance) && cells.some((cell) => /\d ?%|\d\/\d/.test(cell));
  return (
    roles.includes("chance") &&
    (elsewhere || cells.slice(roles.length).some((cell) => !isBlank(cell)))
  );
}
