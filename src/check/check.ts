// Checks programs from what they printed: what `check --json` prints and the library returns.

import { sum } from "../chance/lists.ts";
import { writeCsv } from "../formats/csv.ts";
import { Decoder } from "../formats/decode.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { accept } from "../input/parsed.ts";
import { printable } from "../input/plain-text.ts";
import { checkAnts } from "./ants.ts";
import { checkDice } from "./dice.ts";
import { checkRace } from "./race/check.ts";
import { type Judgement, type Output, unreadable } from "./verdict.ts";

/** The exercises that can be judged from output alone. A race's course may be left to the output. */
export type Exercise =
  | { game: "race"; rules: RaceRules; courseIsGiven: boolean; labels?: string[] }
  | { game: "dice"; rules: DiceRules }
  | { game: "ants"; rules: { verses: number } };

export interface Program {
  name: string;
  files: { name?: string; content: string | Uint8Array }[];
}

export interface Checked extends Judgement {
  name: string;
}

export const MOST_OUTPUT_BYTES = 50_000_000;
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

const SOURCE_CODE =
  /^\s*(#include\s*<|import java\.|public (static|class) |def \w+\(.*\):|using System)/m;

export function checkOutputs(outputs: readonly Output[], exercise: Exercise): Judgement {
  if (outputs.every(({ text }) => !/\S/.test(text)))
    return unreadable(exercise.game, "This is empty: nothing was printed.");
  if (outputs.every(({ text }) => SOURCE_CODE.test(text)))
    return unreadable(
      exercise.game,
      "This is a program's source. Run it, and give what it prints.",
    );
  return CHECKERS[exercise.game].judge(
    outputs.filter(({ text }) => !SOURCE_CODE.test(text)),
    exercise,
  );
}

/** Files that are not text, such as a compiled class beside the output, are passed over with a note. */
export function checkProgram({ name, files }: Program, exercise: Exercise): Checked {
  if (sum(files.map(({ content }) => content.length)) > MOST_OUTPUT_BYTES) {
    return {
      name,
      ...unreadable(
        exercise.game,
        "This is more than 50 MB, the limit for one program's output. A few hundred races are plenty.",
      ),
    };
  }
  const outputs: Output[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    const text =
      typeof file.content === "string"
        ? accept(file.content)
        : new Decoder().decode(file.content, false);
    if (text.ok) outputs.push({ text: text.value, name: file.name });
    else refusals.push(file.name ? `${file.name}: ${text.reason}` : text.reason);
  }
  const [refusal] = refusals;
  if (refusal && outputs.length === 0) return { name, ...unreadable(exercise.game, refusal) };
  const judged = checkOutputs(outputs, exercise);
  return { name, ...judged, notes: [...judged.notes, ...refusals] };
}

/** As JSON has it. What is for the page alone is left out. */
export function checkReport<E extends { game: string; rules: object }>(
  { game, rules }: E,
  checked: readonly Checked[],
): Pick<E, "game" | "rules"> & { programs: Omit<Checked, "replay" | "markup">[] } {
  return { game, rules, programs: checked.map(({ replay, markup, ...program }) => program) };
}

export function checkCsv(programs: readonly Checked[]): string {
  const rows = programs.map(({ name, verdict, games, summary, findings, notes, untested }) => {
    const texts = [
      summary,
      findings
        .slice(1)
        .map(({ message }) => message)
        .join(" "),
      notes.join(" "),
      untested.join(" "),
    ];
    return [printable(name), verdict, games, findings[0]?.line ?? "", ...texts.map(printable)];
  });
  return writeCsv([
    ["program", "verdict", "games", "line", "summary", "other findings", "notes", "untested"],
    ...rows,
  ]);
}

/** A folder's entries, less the hidden ones that systems leave, in the order that people would list them. */
export function shownEntries<Entry extends { name: string }>(entries: Entry[]): Entry[] {
  return entries
    .filter(({ name }) => !/^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
