// Checks programs from what they printed: what `check --json` prints and the library returns.

import { writeCsv } from "../formats/text/csv.ts";
import { reason } from "../input/parsed.ts";
import { printable } from "../input/plain-text.ts";
import { type Assessment, judgementOf, nothingRead } from "./assessment.ts";
import type { Task } from "./exercise.ts";
import { exerciseNamed } from "./exercises.ts";
import { outputsOf, type Program } from "./output/files.ts";
import type { Judgement, Output, Rate } from "./verdict.ts";

export interface Checked extends Judgement {
  name: string;
}

export const MOST_PROGRAMS = 1000;

/** What `assess` finds, unless nothing was printed. */
export function assessed(
  outputs: readonly Output[],
  assess: () => Assessment | undefined,
): Assessment {
  const found = outputs.some(({ text }) => /\S/.test(text)) ? assess() : undefined;
  return found ?? nothingRead(reason("empty", "This is empty: nothing was printed."));
}

export function checkProgram(program: Program, task: Task): Checked {
  const exercise = exerciseNamed(task.game);
  const { outputs, notes } = outputsOf(program);
  const found = outputs.ok
    ? assessed(outputs.value, () => exercise.printed?.assess(outputs.value, task))
    : nothingRead(outputs.reason);
  const judged = judgementOf({ ...found, notes: [...(found.notes ?? []), ...notes] }, exercise);
  return { name: program.name, ...judged };
}

type ForFrontEnds = "replay" | "markup" | "unsaid";

export interface Reported extends Omit<Checked, ForFrontEnds | "rates"> {
  rates: Omit<Rate, "label">[];
}

/** As JSON has it. What is for our own front ends alone is left out. */
export function checkReport(
  { game, rules }: Task,
  checked: readonly Checked[],
): Pick<Task, "game" | "rules"> & { programs: Reported[] } {
  return {
    game,
    rules,
    programs: checked.map(({ replay, markup, unsaid, ...program }) => ({
      ...program,
      rates: program.rates.map(({ label, ...rate }) => rate),
    })),
  };
}

/** A column for each criterion follows these. */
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

export function checkCsv(programs: readonly Checked[]): string {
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
  return writeCsv([
    [...CSV_COLUMNS, ...(programs[0]?.criteria.map(({ name }) => name) ?? [])],
    ...rows,
  ]);
}
