// Reads a table of rules, however it was typed or saved. docs/formats.md says what is accepted.

import { MOUNTAINS } from "../../games/race/presets.ts";
import { faultsOf, type TableRules } from "../../games/rules.ts";
import { parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { Decoder } from "../decode.ts";
import { parseSetting } from "../settings.ts";
import { plainWhole } from "./cells.ts";
import { gameOf, settleColumns } from "./columns.ts";
import { splitTable } from "./grid.ts";
import { EXAMPLE, findHeader, type Role } from "./header.ts";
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

/** Version 1 has no such column. Any later version will, so that it is never misread here. */
const NEWER = "This table is from a newer version of Snail Fair. Open it with that version.";

function refused(reason: string): TableResult {
  return { ok: false, problems: [{ message: reason, reason }] };
}

/** Reads a table that is already in cells, as the page's editor has it. */
export function readRows(rows: readonly string[][], name: string = CUSTOM): TableResult {
  const found = findHeader(rows);
  if (!found)
    return refused(`No header was found, or its headings are not ones that we know. ${EXAMPLE}`);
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
