// From cells whose columns are known to rules. Nothing here guesses, so the editor and links come
// straight here. Only what a person typed or saved goes through read.ts first.

import Papa from "papaparse";
import type { TableRules } from "../../games/rules.ts";
import { CUSTOM, columnSettings, faultsOf, TABLE_SCHEMAS } from "../rules.ts";
import type { Setting } from "../settings.ts";
import { isBlank, plainWhole } from "./cells.ts";
import { entryOf, Findings, type TableResult } from "./problems.ts";
import { type Reading, valueIn } from "./racers.ts";

export function buildRules(game: TableRules["game"], reading: Reading, name: string): TableResult {
  const { findings } = reading;
  let rules = { ...TABLE_SCHEMAS[game].withRacers(reading), name };
  for (const setting of columnSettings(game)) rules = withColumn(rules, setting, reading);
  if (findings.problems.length === 0) for (const fault of faultsOf(rules)) findings.refuse(fault);
  const problems = findings.problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return problems.length > 0 ? { ok: false, problems } : { ok: true, rules, notes: findings.notes };
}

/** A setting belongs on the first row. It may be filled down, but not contradicted. */
function withColumn(
  rules: TableRules,
  setting: Setting<TableRules>,
  { entries, findings }: Reading,
): TableRules {
  const cells = entries.map((entry) => entry(setting.name)).filter(({ text }) => !isBlank(text));
  let first: TableRules | undefined;
  for (const cell of cells) {
    const applied = valueIn(cell, setting.apply(rules, plainWhole(cell.text)), findings);
    first ??= applied;
    if (first && applied && setting.textOf(applied) !== setting.textOf(first)) {
      findings.refuse(
        `An earlier row gives the ${setting.name} as ${setting.textOf(first)}. It is the same for everyone: give it once.`,
        cell,
      );
    }
  }
  const usual = setting.usual && setting.apply(rules, setting.usual(rules));
  return first ?? (usual?.ok ? usual.value : rules);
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
    const known = [...columns, ...settings.map(({ name }) => name)];
    return headings.length > 0 && headings.every((heading) => known.includes(heading));
  });
  return schema
    ? readCells(schema.presets[0].game, headings, rows, CUSTOM)
    : refused("Its table is not one that Snail Fair wrote.");
}

export function refused(reason: string): TableResult {
  return { ok: false, problems: [{ message: reason, reason }] };
}
