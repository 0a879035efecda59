// Checks programs from what they printed: what `check --json` prints and the library returns.

import type { Roll } from "../chance/two-dice.ts";
import { writeCsv } from "../formats/csv.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { namesOf } from "../games/rules.ts";
import { accept, type Parsed, reason, refuse } from "../input/parsed.ts";
import { printable } from "../input/plain-text.ts";
import { listed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { assessAnts } from "./ants.ts";
import { type Assessment, judgementOf, nothingRead } from "./assessment.ts";
import { assessDice } from "./dice.ts";
import { outputsOf, type Program } from "./files.ts";
import { assessRace } from "./race/check.ts";
import { type CheckedGame, CRITERIA, type Judgement, type Output, type Rate } from "./verdict.ts";

/** The exercises that can be judged from output alone. A course, targets or verses may be left to it. */
export type Exercise =
  | { game: "race"; rules: RaceRules; courseIsGiven: boolean; labels?: string[] }
  | { game: "dice"; rules: { game: "dice"; targets?: Roll; ordered: boolean } }
  | { game: "ants"; rules: { verses?: number } };

export interface Checked extends Judgement {
  name: string;
}

export const MOST_PROGRAMS = 1000;

const CHECKERS: Record<
  Exercise["game"],
  { assess(outputs: readonly Output[], exercise: Exercise): Assessment }
> = {
  race: {
    assess: (outputs, exercise: Exercise & { game: "race" }) => assessRace(outputs, exercise),
  },
  dice: { assess: (outputs, { rules }: Exercise & { game: "dice" }) => assessDice(outputs, rules) },
  ants: {
    assess: (outputs, { rules }: Exercise & { game: "ants" }) => assessAnts(outputs, rules.verses),
  },
};

/** The mark or label that stands for each racer, in the table's order. */
export function parseLabels(given: readonly string[], rules: RaceRules): Parsed<string[]> {
  const labels = given.map((label) => label.trim());
  const names = namesOf(rules);
  if (labels.length !== names.length || labels.includes(""))
    return refuse(
      "labels-count",
      "Give {count} marks or labels: one each for {racers}, in that order.",
      { count: names.length, racers: listed(names.map(shownName)) },
    );
  return new Set(labels).size === labels.length
    ? accept(labels)
    : refuse("labels-same", "Two racers cannot have the same mark or label.");
}

export function assess(outputs: readonly Output[], exercise: Exercise): Assessment {
  if (outputs.every(({ text }) => !/\S/.test(text)))
    return nothingRead(exercise.game, reason("empty", "This is empty: nothing was printed."));
  return CHECKERS[exercise.game].assess(outputs, exercise);
}

export function checkProgram(program: Program, exercise: Exercise): Checked {
  const { outputs, notes } = outputsOf(program);
  const found = outputs.ok
    ? assess(outputs.value, exercise)
    : nothingRead(exercise.game, outputs.reason);
  const judged = judgementOf({ ...found, notes: [...(found.notes ?? []), ...notes] });
  return { name: program.name, ...judged };
}

type ForFrontEnds = "replay" | "markup" | "unsaid";

export interface Reported extends Omit<Checked, ForFrontEnds | "rates"> {
  rates: Omit<Rate, "label">[];
}

/** As JSON has it. What is for our own front ends alone is left out. */
export function checkReport<E extends { game: string; rules: object }>(
  { game, rules }: E,
  checked: readonly Checked[],
): Pick<E, "game" | "rules"> & { programs: Reported[] } {
  return {
    game,
    rules,
    programs: checked.map(({ replay, markup, unsaid, ...program }) => ({
      ...program,
      rates: program.rates.map(({ label, ...rate }) => rate),
    })),
  };
}

/** These come first in every release. A column for each criterion follows. */
export const CSV_COLUMNS = [
  "program",
  "verdict",
  "games",
  "line",
  "summary",
  "other findings",
  "notes",
  "untested",
];

export function checkCsv(game: CheckedGame, programs: readonly Checked[]): string {
  const rows = programs.map((program) => {
    const { name, verdict, games, summary, findings, notes, untested, criteria } = program;
    const others = findings.slice(1).map(({ message }) => message);
    const texts = [summary, others.join(" "), notes.join(" "), untested.join(" ")];
    return [
      printable(name),
      verdict,
      games,
      findings[0]?.line ?? "",
      ...texts.map(printable),
      ...criteria.map((criterion) => criterion.verdict),
    ];
  });
  return writeCsv([[...CSV_COLUMNS, ...CRITERIA[game]], ...rows]);
}
