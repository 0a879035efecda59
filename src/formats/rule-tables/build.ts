// From cells whose columns are known to rules. Nothing here guesses, so the editor and links come
// straight here. Only what a person typed or saved goes through read.ts first.

import Papa from "papaparse";
import type { TableRules } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import type { Message } from "../../language/messages.ts";
import { fixed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { CUSTOM, faultsOf, TABLE_SCHEMAS } from "../rules/rules.ts";
import type { Setting } from "../rules/settings.ts";
import { cleanName, isBlank, plainCount } from "../sheets/cells.ts";
import { codeFor } from "../sheets/headings.ts";
import { type Cell, entryOf, Findings, type Problem, problemOf } from "../sheets/rows.ts";
import { WITH_RACERS } from "./line-up.ts";
import { type TableRows, valueIn } from "./racers.ts";
import { TABLE_VERSION, VERSION_COLUMN } from "./write.ts";

/** The notes say what was assumed or passed over. `unstated` names the settings left out. */
export type TableResult =
  | { ok: true; rules: TableRules; notes: Message[]; unstated: string[] }
  | { ok: false; problems: Problem[] };

export function buildRules(
  game: TableRules["game"],
  reading: TableRows,
  name: string,
): TableResult {
  const { findings } = reading;
  let rules = { ...WITH_RACERS[game](reading), name };
  const { settings } = TABLE_SCHEMAS[game];
  for (const setting of settings) rules = withSetting(rules, setting, reading);
  for (const [name, [cell]] of reading.lifted ?? []) {
    if (settings.some((setting) => setting.name === name))
      findings.note(
        // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
        reason(codeFor(name, "setting-read"), "This is read as the {column}.", {
          column: shownName(name),
        }),
        cell,
      );
    else
      findings.refuse(
        // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
        reason(
          codeFor(name, "no-such-setting"),
          "These rules have no setting for the {column}. Delete it, or give it the right name.",
          { column: shownName(name) },
        ),
        cell,
      );
  }
  const unstated = settings
    .filter((setting) => setting.notable && cellsOf(setting, reading).length === 0)
    .map(({ name }) => name);
  if (findings.problems.length === 0) for (const fault of faultsOf(rules)) findings.refuse(fault);
  const problems = findings.problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return problems.length > 0
    ? { ok: false, problems }
    : { ok: true, rules, notes: findings.notes, unstated };
}

/** A setting's cells. A "steps" column is per snail, so alone it does not count as the setting. */
function cellsOf({ name, only }: Setting, { entries, lifted }: TableRows): Cell[] {
  const outside = lifted?.get(name) ?? [];
  const column = only === "flag" && outside.length === 0 ? [] : entries.map((entry) => entry(name));
  return [...column, ...outside].filter(({ text }) => !isBlank(text));
}

/** A setting belongs on the first row. It may be filled down, but not contradicted. */
function withSetting(
  rules: TableRules,
  setting: Setting<TableRules>,
  reading: TableRows,
): TableRules {
  const { findings } = reading;
  let first: TableRules | undefined;
  for (const cell of cellsOf(setting, reading)) {
    const applied = valueIn(
      cell,
      setting.apply(rules, setting.choices ? cleanName(cell.text) : plainCount(cell.text)),
      findings,
    );
    first ??= applied;
    if (first && applied && setting.textOf(applied) !== setting.textOf(first)) {
      findings.refuse(
        // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
        reason(
          codeFor(setting.name, "setting-twice"),
          "An earlier row gives the {column} as {value}. It is the same for everyone: give it once.",
          { column: shownName(setting.name), value: shownValue(`${setting.textOf(first)}`) },
        ),
        cell,
      );
    }
  }
  const usual = setting.usual && setting.apply(rules, setting.usual(rules));
  return first ?? (usual?.ok ? usual.value : rules);
}

/** A setting's value is a number or a name. */
function shownValue(text: string): string {
  const decimals = /^\d+\.(\d{1,6})$/.exec(text)?.[1];
  return decimals ? fixed(Number(text), decimals.length) : shownName(text);
}

/** Rows under our own headings, which are row 1. */
export function readCells(
  game: TableRules["game"],
  headings: string[],
  rows: readonly string[][],
  name: string,
): TableResult {
  const entries = rows.flatMap((cells, index) =>
    cells.every(isBlank) ? [] : [entryOf(headings, cells, index + 2)],
  );
  const kind = headings.includes("weight") ? "weight" : "chance";
  return buildRules(game, { entries, kind, findings: new Findings() }, name);
}

/** A table just as `writeTable` wrote it. */
export function readPrintedTable(text: string): TableResult {
  const [headings = [], ...rows] = Papa.parse(text, { delimiter: ",", newline: "\n" }).data;
  const schema = Object.values(TABLE_SCHEMAS).find(({ columns, settings }) => {
    const known = [
      VERSION_COLUMN,
      ...columns,
      ...(columns.includes("snail") ? ["rolls"] : []),
      ...settings.map(({ name }) => name),
    ];
    return headings.length > 0 && headings.every((heading) => known.includes(heading));
  });
  const version = Number(rows[0]?.[headings.indexOf(VERSION_COLUMN)] ?? 1);
  return schema && version <= TABLE_VERSION
    ? readCells(schema.presets[0].game, headings, rows, CUSTOM)
    : refused(
        // Translators: this follows a sentence which says that a link cannot be opened.
        reason("not-our-table", "Its table is not one that Snail Fair wrote."),
      );
}

export function refused(why: Reason): TableResult {
  return { ok: false, problems: [problemOf(why)] };
}
