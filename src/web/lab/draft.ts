// The rules as they stand in the editor: text, mistakes and all.

import { readCells } from "../../formats/rule-tables/build.ts";
import { columnSettings, faultsOf, TABLE_SCHEMAS } from "../../formats/rules/rules.ts";
import { namedAfterPreset } from "../../formats/rules/source.ts";
import { isBlank } from "../../formats/sheets/cells.ts";
import type { Problem } from "../../formats/sheets/rows.ts";
import type { TableRules } from "../../games/rules.ts";
import { resultsBySnail } from "../../games/snails/dice.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { worded } from "../../language/messages.ts";
import { itemAt, replaced, sum, without } from "../../lists.ts";

export interface Draft {
  game: TableRules["game"];
  /** What the rules were called when the editing began. */
  name: string;
  headings: string[];
  rows: string[][];
  /** By name. One that has a usual value may be left blank. */
  settings: Record<string, string>;
}

/** The editor shows weights as chances. For dice it shows each snail's results, which the chances follow from. */
export function draftOf(given: TableRules): Draft {
  const rules = given.game === "snails" && given.dice ? withOwnRolls(given) : given;
  const { columnsFor, rowGroups } = TABLE_SCHEMAS[rules.game];
  const columns = columnsFor?.(rules) ?? TABLE_SCHEMAS[rules.game].columns;
  const headings = columns.map((column) => (column === "weight" ? "chance" : column));
  const weights = columns.indexOf("weight");
  const rows = rowGroups(rules).flatMap((group) => {
    const total = sum(group.map((cells) => Number(cells[weights])));
    return group.map((cells, row) =>
      cells.map((cell, column) => {
        if (column === weights) return chanceText(Number(cell), total);
        // A racer is named once, so that renaming it is one edit.
        return columns[column] === "racer" && row > 0 ? "" : String(cell);
      }),
    );
  });
  const settings = columnSettings(rules.game).map((setting) => {
    const text = setting.textOf(rules);
    return [setting.name, text === setting.usual?.(rules) ? "" : text];
  });
  return {
    game: rules.game,
    name: rules.name,
    headings,
    rows,
    settings: Object.fromEntries(settings),
  };
}

function withOwnRolls(rules: SnailRules): SnailRules {
  const results = resultsBySnail(rules);
  return {
    ...rules,
    racers: rules.racers.map((snail, place) => ({ ...snail, rolls: results[place] })),
  };
}

/** A racer's name is handed down to its next row, so that its moves do not join the racer above. */
export function withoutRow(draft: Draft, row: number): Draft {
  const rows = without(draft.rows, row);
  const name = draft.rows[row]?.[0] ?? "";
  const next = rows[row];
  const handsDown = draft.headings[0] === "racer" && next?.[0] === "";
  return { ...draft, rows: handsDown ? replaced(rows, row, replaced(next, 0, name)) : rows };
}

/** A setting that names a racer follows it when it is renamed. */
export function withCell(draft: Draft, row: number, column: number, text: string): Draft {
  const cells = itemAt(draft.rows, row);
  const settings = { ...draft.settings };
  for (const { name, choices } of columnSettings(draft.game)) {
    if (choices && column === 0 && cells[0] !== "" && settings[name] === cells[0])
      settings[name] = text;
  }
  return { ...draft, settings, rows: replaced(draft.rows, row, replaced(cells, column, text)) };
}

/** A percentage where that is exact to one decimal, and otherwise a fraction. */
function chanceText(weight: number, total: number): string {
  return 1000 % total === 0 ? `${(100 * weight) / total}%` : `${weight}/${total}`;
}

export interface DraftReading {
  /** Missing while there is any mistake. */
  rules?: TableRules;
  problems: Problem[];
  notes: string[];
  settingReasons: Record<string, string>;
}

export function readDraft({ game, name, headings, rows, settings }: Draft): DraftReading {
  // Rolls mean nothing without their dice, so those are read with them.
  const table = settings.dice
    ? readCells(
        game,
        [...headings, "dice"],
        rows.map((cells) => (cells.every(isBlank) ? cells : [...cells, settings.dice ?? ""])),
        name,
      )
    : readCells(game, headings, rows, name);
  const settingReasons: Record<string, string> = {};
  let rules = table.ok ? table.rules : TABLE_SCHEMAS[game].presets[0];
  for (const setting of columnSettings(game)) {
    const text = settings[setting.name] ?? "";
    if (text.trim() === "" && (setting.usual || setting.only || setting.choices)) continue;
    const applied = setting.apply(rules, text);
    // A choice that is no longer offered falls back to the first.
    if (!applied.ok && !setting.choices) settingReasons[setting.name] = worded(applied.reason);
    else if (applied.ok && faultsOf(applied.value).length === 0) rules = applied.value;
  }
  if (!table.ok) return { problems: table.problems, notes: [], settingReasons };
  const good = Object.keys(settingReasons).length === 0;
  return {
    rules: good ? namedAfterPreset(rules) : undefined,
    problems: [],
    notes: table.notes.map(worded),
    settingReasons,
  };
}
