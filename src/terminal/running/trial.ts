// Judges a program by running it: what is typed into it, and what its runs come to.

import { checkOutputs, type Exercise } from "../../check/check.ts";
import { MOST_OUTPUT_BYTES } from "../../check/files.ts";
import {
  ORDINARY,
  ordinaryScript,
  type Purse,
  type Script,
  specialScripts,
} from "../../check/snail-scripts.ts";
import { checkSnails } from "../../check/snails.ts";
import type { CheckedGame, Judgement, Output } from "../../check/verdict.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { printedBy, type Runs, runMany, type Series, wasStopped } from "./run-many.ts";
import type { Run, RunPlan } from "./run-program.ts";
import { type NamedRun, type Trouble, withTroubles } from "./troubles.ts";

export interface Trial {
  game: CheckedGame;
  /** The answers for each run. */
  scripts: string[][];
  wantsDifferent(plan: number): boolean;
  /** What a report calls the run with this number. */
  nameOf(number: number, plan: number): string;
  judge(outputs: { plan: number; output: Output }[]): Judgement;
}

export function outputTrial(exercise: Exercise, answers: string[], runs: number): Trial {
  return {
    game: exercise.game,
    scripts: Array(runs).fill(answers),
    wantsDifferent: () => exercise.game !== "ants",
    // Translators: one run of a student's program. It follows "In", as in "In run 3:", so give it any article that it needs.
    nameOf: (number) => t("run {number}", { number }),
    judge: (outputs) =>
      checkOutputs(
        outputs.map(({ output }) => output),
        exercise,
      ),
  };
}

/** How many of its answers a run's name lists. */
const MOST_SHOWN = 12;

/** `opening` is typed before each script, for a program that first asks for a name. */
export function snailTrial(purse: Purse, opening: string[], runs: number): Trial {
  const special = specialScripts(purse);
  const scripts = [
    ...Array<Script>(Math.max(1, runs - special.length)).fill(ordinaryScript(purse)),
    ...special,
  ];
  function nameOf(number: number, plan: number): string {
    const { answers } = itemAt(scripts, plan);
    const shown = answers.length > MOST_SHOWN ? [...answers.slice(0, MOST_SHOWN), "..."] : answers;
    // Translators: one run of a student's program, and what was typed into it. It follows "In", so give it any article that it needs.
    return t("run {number}, which was given {answers}", { number, answers: shown.join(" ") });
  }
  return {
    game: "snails",
    scripts: scripts.map(({ answers }) => [...opening, ...answers]),
    wantsDifferent: (plan) => scripts[plan]?.name === ORDINARY,
    nameOf,
    judge: (outputs) =>
      checkSnails(
        outputs.map(({ plan, output }) => ({ ...itemAt(scripts, plan), output })),
        purse,
      ),
  };
}

export interface Runner extends Pick<Series, "isFast" | "onProgress"> {
  run(plan: RunPlan): Promise<Run>;
  timeoutSeconds: number;
}

export interface Tried {
  judged: Judgement;
  trouble?: Trouble;
  runs: NamedRun[];
}

/** Runs are numbered from `first`, so that a second series follows on from another. */
export async function tryProgram(trial: Trial, runner: Runner, first = 1): Promise<Tried> {
  const { scripts, wantsDifferent } = trial;
  const { timeoutSeconds, isFast, onProgress } = runner;
  const mostBytes = MOST_OUTPUT_BYTES / Math.max(scripts.length, 10);
  const runOne = (plan: number): Promise<Run> =>
    runner.run({ answers: itemAt(scripts, plan), timeoutSeconds, mostBytes, isFast });
  const all: Runs = await runMany({
    count: scripts.length,
    runOne,
    wantsDifferent,
    isFast,
    onProgress,
  });
  const runs = all.runs.map(({ run, plan }, at) => ({
    ...run,
    number: first + at,
    name: trial.nameOf(first + at, plan),
  }));
  const judged = trial.judge(
    runs.map((run, at) => ({ plan: itemAt(all.runs, at).plan, output: outputOf(run) })),
  );
  return { ...withTroubles(trial.game, judged, { ...all, runs }, timeoutSeconds), runs };
}

function outputOf(run: NamedRun): Output {
  const text = printedBy(run);
  // A run that was stopped may end in the middle of a line.
  const isWhole = !wasStopped(run);
  return {
    text: isWhole ? text : text.slice(0, text.lastIndexOf("\n") + 1),
    name: run.name,
    isWhole,
  };
}
