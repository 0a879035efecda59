// Writes rules as a table that reads back as the very same game.

import type { TableRules } from "../../games/rules.ts";
import { columnSettings, TABLE_SCHEMAS } from "../rules/rules.ts";
import { writeCsv } from "../text/csv.ts";

/** Makes a version 1 reader refuse a newer table, instead of ignoring settings it does not know. */
export const VERSION_COLUMN = "snailfair version";
export const TABLE_VERSION = 2;

/** CSV with whole-number weights and every setting. Without betting there is no payout. */
export function writeTable(rules: TableRules, betting: boolean): string {
  const { columns, columnsFor, rowGroups } = TABLE_SCHEMAS[rules.game];
  const written = columnSettings(rules.game).filter(
    (setting) => setting.textOf(rules) !== undefined && (betting || !setting.money),
  );
  const extras = new Map(written.map((setting) => [setting.name, setting.textOf(rules) ?? ""]));
  const version = Math.max(1, ...written.map((setting) => setting.version?.(rules) ?? 1));
  if (version > 1) extras.set(VERSION_COLUMN, `${version}`);
  const rows = rowGroups(rules)
    .flat()
    .map((cells, row) => [
      ...cells,
      ...Array.from(extras.values(), (text) => (row === 0 ? text : "")),
    ]);
  return writeCsv([[...(columnsFor?.(rules) ?? columns), ...extras.keys()], ...rows]);
}
