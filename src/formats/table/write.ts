// Writes rules as a table that reads back as the very same game.

import type { TableRules } from "../../games/rules.ts";
import { writeCsv } from "../csv.ts";
import { columnSettings, TABLE_SCHEMAS } from "../rules.ts";

/** CSV with whole-number weights and every setting. Without betting there is no payout. */
export function writeTable(rules: TableRules, betting: boolean): string {
  const { columns, rowGroups } = TABLE_SCHEMAS[rules.game];
  const settings = columnSettings(rules.game).filter(
    (setting) => setting.textOf(rules) !== undefined && (betting || !setting.money),
  );
  const rows = rowGroups(rules)
    .flat()
    .map((cells, row) => [
      ...cells,
      ...settings.map((setting) => (row === 0 && setting.textOf(rules)) || ""),
    ]);
  return writeCsv([[...columns, ...settings.map(({ name }) => name)], ...rows]);
}
