// Reads a table of rules, however it was typed or saved. docs/formats.md says what is accepted.
import { parseWhole } from "../../dialogue/numbers.ts";
import { accept, type Parsed } from "../../dialogue/parsed.ts";
import { MOUNTAINS } from "../../games/race/presets.ts";
import { faultsOf, type TableRules } from "../../games/rules.ts";
import { Decoder } from "../decode.ts";
import { parseSetting } from "../settings.ts";
import { cleanName, isDirection, plainWhole } from "./cells.ts";
import { splitTable } from "./grid.ts";
import { findHeader, type Header, type Role } from "./header.ts";
import { Findings, type Problem } from "./problems.ts";
import { type Reading, readRacers, readSnails, valueIn } from "./racers.ts";
import { entriesOf, isBlank } from "./rows.ts";

/** The notes say what was assumed or passed over. */
export type TableResult =
  { ok: true; rules: TableRules; notes: string[] } | { ok: false; problems: Problem[] };

export const MOST_TABLE_BYTES = 1_000_000;

/** What results call rules that came from no preset and no file. */
export const CUSTOM = "custom";

export function readTable(input: string | Uint8Array, name: string = CUSTOM): TableResult {
  const decoder = new Decoder();
  const text =
    typeof input === "string"
      ? accept(input)
      : decoder.decode(input.subarray(0, MOST_TABLE_BYTES), false);
  if (!text.ok) return refused(text.reason);
  if (input.length > MOST_TABLE_BYTES)
    return refused("This is more than 1 MB, the limit for a table. Save just the rules.");
  if (decoder.damaged)
    return refused("Some of this is not valid text. Save it again as CSV in UTF-8.");
  if (text.value.trim() === "") return refused(`This is empty. ${EXAMPLE}`);
  const { rows, badQuote } = splitTable(text.value);
  if (badQuote === undefined) return readRows(rows, name);
  const findings = new Findings();
  const cell = {
    text: rows[badQuote - 1]?.find((text) => /["\n]/.test(text)) ?? "",
    row: badQuote,
  };
  findings.refuse(
    "A quotation mark is not closed, or is out of place. Remove it, or add its partner.",
    cell,
  );
  return { ok: false, problems: findings.problems };
}

const EXAMPLE =
  'A table starts with a header such as "racer,move,chance,squares" or "snail,chance,steps".';

/** Version 1 has no such column. Any later version will, so that it is never misread here. */
const NEWER = "This table is from a newer version of Snail Fair. Open it with that version.";

function refused(reason: string): TableResult {
  return { ok: false, problems: [{ message: reason, reason }] };
}

/** Reads a table that is already in cells, as the page's editor has it. */
export function readRows(rows: readonly string[][], name: string = CUSTOM): TableResult {
  const found = findHeader(rows);
  if (!found) return refused(`No header was found. ${EXAMPLE}`);
  if (found.roles.includes("version")) return refused(NEWER);
  const findings = new Findings();
  const game = gameOf(rows, found);
  const header = settleColumns(rows, found, game, findings);
  if (findings.problems.length > 0) return { ok: false, problems: findings.problems };
  const kind = header.roles.includes("weight") ? "weight" : "chance";
  const entries = entriesOf(rows, header, findings);
  const rules = (game === "race" ? raceOf : snailsOf)({ entries, kind, findings }, name);
  if (findings.problems.length === 0) for (const fault of faultsOf(rules)) findings.refuse(fault);
  const problems = findings.problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return problems.length > 0 ? { ok: false, problems } : { ok: true, rules, notes: findings.notes };
}

function gameOf(rows: readonly string[][], { row, roles }: Header): TableRules["game"] {
  if (roles.includes("move")) return "race";
  if (roles.includes("snail")) return "snails";
  if (roles.includes("squares")) return "race";
  // "racer, chance, steps" is a race only if some racer has more than one row.
  const filled = rows
    .slice(row + 1)
    .filter((cells) => /\d/.test(cells[roles.indexOf("steps")] ?? ""));
  const names = filled.map((cells) => cleanName(cells[roles.indexOf("racer")] ?? ""));
  return names.includes("") || new Set(names).size < names.length ? "race" : "snails";
}

const FOREIGN: Record<TableRules["game"], Role[]> = {
  race: ["steps", "payout", "dice"],
  snails: ["squares", "length", "laps", "direction"],
};

/** Gives each column its part in this game, and refuses those that are missing or ambiguous. */
function settleColumns(
  rows: readonly string[][],
  { row, roles: found }: Header,
  game: TableRules["game"],
  findings: Findings,
): Header {
  const [distance, standIns]: [Role, Role[]] =
    game === "race" ? ["squares", ["steps"]] : ["steps", ["squares", "length"]];
  const headings = rows[row] as string[];
  // A column of "forward" and "back" must not be passed over, whatever it is called.
  const directions = (column: number): boolean =>
    game === "race" &&
    column < 50 &&
    rows
      .slice(row + 1)
      .some((cells) => /\w/.test(cells[column] ?? "") && isDirection(cells[column] ?? ""));
  const roles = found.map((role, column) => {
    if (!role) return directions(column) ? "direction" : undefined;
    return standIns.includes(role) && !found.includes(distance) ? distance : role;
  });
  const seen = new Set<Role>();
  roles.forEach((role, column) => {
    if (!role) return;
    const job = role === "weight" ? "chance" : role === "snail" ? "racer" : role;
    const cell = { text: headings[column] as string, row: row + 1, column: column + 1 };
    if (seen.has(job)) findings.refuse(`Two columns give the ${job}. Delete or rename one.`, cell);
    if (FOREIGN[game].includes(role))
      findings.refuse(
        `A table for ${game === "race" ? "a race" : "snails"} has no such column. Delete it.`,
        cell,
      );
    seen.add(job);
  });
  const needed: Role[] = game === "race" ? ["racer", "chance", "squares"] : ["racer", "chance"];
  for (const role of needed.filter((role) => !seen.has(role))) {
    findings.refuse(`The header has no ${role} column. ${EXAMPLE}`, { text: "", row: row + 1 });
  }
  return { row, roles };
}

function raceOf(reading: Reading, name: string): TableRules {
  const length =
    settingIn(reading, "length", (text) => parseSetting("length", text)) ?? MOUNTAINS.length;
  const laps = settingIn(reading, "laps", (text) => parseSetting("laps", text)) ?? MOUNTAINS.laps;
  return { game: "race", name, length, laps, racers: readRacers(reading) };
}

function snailsOf(reading: Reading, name: string): TableRules {
  const racers = readSnails(reading);
  const payout =
    settingIn(reading, "payout", (text) => parseSetting("payout", text)) ?? racers.length - 1;
  const dice = settingIn(reading, "dice", (text) =>
    parseWhole(text, { what: "The number of dice", least: 2, most: 2 }),
  );
  return { game: "snails", name, racers, payout, ...(dice ? { dice: 2 } : {}) };
}

/** A setting belongs on the first row. It may be filled down, but not contradicted. */
function settingIn(
  { entries, findings }: Reading,
  role: Role,
  parse: (text: string) => Parsed<number>,
): number | undefined {
  let setting: number | undefined;
  for (const cell of entries.map((entry) => entry(role)).filter(({ text }) => !isBlank(text))) {
    const value = valueIn(cell, parse(plainWhole(cell.text)), findings);
    setting ??= value;
    if (value !== undefined && value !== setting) {
      findings.refuse(
        `An earlier row gives the ${role} as ${setting}. It is the same for everyone: give it once.`,
        cell,
      );
    }
  }
  return setting;
}
