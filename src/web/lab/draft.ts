// The rules as they stand in the editor: text, mistakes and all. The table reader makes sense of it.
import { sum } from "../../chance/weights.ts";
import { asPreset } from "../../formats/presets.ts";
import { applySettings, parseSetting, type Setting } from "../../formats/settings.ts";
import type { Problem } from "../../formats/table/problems.ts";
import { CUSTOM, readRows } from "../../formats/table/read.ts";
import { squaresText } from "../../formats/table/write.ts";
import { faultsOf, presetsOf, type TableRules } from "../../games/rules.ts";

export interface Draft {
  game: TableRules["game"];
  /** What the rules were called when the editing began. */
  name: string;
  rows: string[][];
  /** A blank payout means the usual one, which follows the number of snails. */
  settings: Partial<Record<Setting, string>>;
  /** Whether to show two dice for as long as the chances are theirs. */
  dice: boolean;
}

export const HEADINGS: Record<Draft["game"], string[]> = {
  race: ["Racer", "Move", "Chance", "Squares"],
  snails: ["Snail", "Chance", "Steps"],
};

export function draftOf(rules: TableRules): Draft {
  if (rules.game === "race") {
    const rows = rules.racers.flatMap(({ name, moves }) =>
      // A racer is named once, so that renaming it is one edit.
      moves.map((move, row) => [
        row === 0 ? name : "",
        move.name,
        chanceText(move, moves),
        squaresText(move),
      ]),
    );
    return {
      game: "race",
      name: rules.name,
      rows,
      settings: { length: `${rules.length}`, laps: `${rules.laps}` },
      dice: false,
    };
  }
  const rows = rules.racers.map((snail) => [
    snail.name,
    chanceText(snail, rules.racers),
    `${snail.steps}`,
  ]);
  const payout = rules.payout === rules.racers.length - 1 ? "" : `${rules.payout}`;
  return {
    game: "snails",
    name: rules.name,
    rows,
    settings: { payout },
    dice: rules.dice !== undefined,
  };
}

/** A racer's name is handed down to its next row, so that its moves do not join the racer above. */
export function withoutRow(draft: Draft, row: number): Draft {
  const [rows, name = ""] = [draft.rows.toSpliced(row, 1), draft.rows[row]?.[0]];
  const next = rows[row];
  return {
    ...draft,
    rows: draft.game === "race" && next?.[0] === "" ? rows.with(row, next.with(0, name)) : rows,
  };
}

/** A percentage where that is exact, and otherwise a fraction. */
function chanceText({ weight }: { weight: number }, all: { weight: number }[]): string {
  const total = sum(all.map((row) => row.weight));
  return 1000 % total === 0 ? `${(100 * weight) / total}%` : `${weight}/${total}`;
}

export interface Verdict {
  /** Missing while there is any mistake. */
  rules?: TableRules;
  problems: Problem[];
  notes: string[];
  settingReasons: Partial<Record<Setting, string>>;
}

export function readDraft({ game, name, rows, settings, dice }: Draft): Verdict {
  const given = Object.entries(settings).filter(
    ([setting, text]) => setting !== "payout" || text.trim() !== "",
  );
  const settingReasons = Object.fromEntries(
    given.flatMap(([setting, text]) => {
      const value = parseSetting(setting as Setting, text);
      return value.ok ? [] : [[setting, value.reason]];
    }),
  );
  const table = readRows([HEADINGS[game], ...rows], name);
  if (!table.ok) return { problems: table.problems, notes: [], settingReasons };
  const rules = applySettings(table.rules, Object.fromEntries(given));
  return {
    rules: rules.ok ? named(dice ? withDice(rules.value) : rules.value) : undefined,
    problems: [],
    notes: table.notes,
    settingReasons,
  };
}

function withDice(rules: TableRules): TableRules {
  const rolled = { ...rules, dice: 2 as const };
  return faultsOf(rolled).length === 0 ? rolled : rules;
}

/** Rules that are a preset with other settings keep its name, and so get a short link. */
function named(rules: TableRules): TableRules {
  const candidates = presetsOf(rules.game).flatMap(
    ({ name }) => asPreset({ ...rules, name }, true) ?? [],
  );
  const closest =
    candidates.find(({ settings }) => settings.length === 0) ??
    candidates.find(({ preset }) => preset.name === rules.name) ??
    candidates[0];
  return { ...rules, name: closest?.preset.name ?? CUSTOM };
}
