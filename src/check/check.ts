// Checks programs from what they printed: what `check --json` prints and the library returns.

import type { Roll } from "../chance/two-dice.ts";
import { writeCsv } from "../formats/csv.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { namesOf } from "../games/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { printable } from "../input/plain-text.ts";
import { worded } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { checkAnts } from "./ants.ts";
import { checkDice } from "./dice.ts";
import { outputsOf, type Program } from "./files.ts";
import { checkRace } from "./race/check.ts";
import { type CheckedGame, CRITERIA, type Judgement, type Output, unreadable } from "./verdict.ts";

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
  { judge(outputs: readonly Output[], exercise: Exercise): Judgement }
> = {
  race: {
    judge: (outputs, exercise: Exercise & { game: "race" }) => checkRace(outputs, exercise),
  },
  dice: { judge: (outputs, { rules }: Exercise & { game: "dice" }) => checkDice(outputs, rules) },
  ants: {
    judge: (outputs, { rules }: Exercise & { game: "ants" }) => checkAnts(outputs, rules.verses),
  },
};

/** The mark or label that stands for each racer, in the table's order. */
export function parseLabels(given: readonly string[], rules: RaceRules): Parsed<string[]> {
  const labels = given.map((label) => label.trim());
  const names = namesOf(rules);
  if (labels.length !== names.length || labels.includes(""))
    return refuse(
      `Give ${names.length} marks or labels: one each for ${listed(names)}, in that order.`,
    );
  return new Set(labels).size === labels.length
    ? accept(labels)
    : refuse("Two racers cannot have the same mark or label.");
}

export function checkOutputs(outputs: readonly Output[], exercise: Exercise): Judgement {
  if (outputs.every(({ text }) => !/\S/.test(text)))
    return unreadable(exercise.game, "This is empty: nothing was printed.");
  return CHECKERS[exercise.game].judge(outputs, exercise);
}

export function checkProgram(program: Program, exercise: Exercise): Checked {
  const { outputs, notes } = outputsOf(program);
  const judged = outputs.ok
    ? checkOutputs(outputs.value, exercise)
    : unreadable(exercise.game, worded(outputs.reason));
  return { name: program.name, ...judged, notes: [...judged.notes, ...notes] };
}

/** As JSON has it. What is for our own front ends alone is left out. */
export function checkReport<E extends { game: string; rules: object }>(
  { game, rules }: E,
  checked: readonly Checked[],
): Pick<E, "game" | "rules"> & { programs: Omit<Checked, "replay" | "markup" | "finished">[] } {
  return {
    game,
    rules,
    programs: checked.map(({ replay, markup, finished, ...program }) => program),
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
