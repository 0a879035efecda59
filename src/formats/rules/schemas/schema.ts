// Every game loads its schema as it starts, so a schema imports nothing that reads or writes a table.

import type { Rules, TableRules } from "../../../games/rules.ts";
import type { Reason } from "../../../input/parsed.ts";
import type { Setting } from "../settings.ts";

/** What one game's rules can hold, and how they are written down. */
export interface Schema<R extends Rules = Rules> {
  /** The first is the default. */
  presets: [R, ...R[]];
  settings: Setting<R>[];
  /** What is wrong with the racers. Good ones give an empty list. */
  racerFaults(rules: R): Reason[];
  /** Says which rules a result is for: "sprint (70 squares, 1 lap)". */
  describe(rules: R): string;
}

/** A game whose racers are the rows of a table. */
export interface TableSchema<R extends TableRules = TableRules> extends Schema<R> {
  /** The columns, besides those of the settings. One is "weight". */
  columns: string[];
  /** The columns for these rules, where they may differ from the usual ones. */
  columnsFor?(rules: R): string[];
  /** The rows under those columns, in groups whose chances total 100%. */
  rowGroups(rules: R): (string | number)[][][];
}
