// Judges a program by running it: what is typed into it, and what its runs come to.

import type { Assessment } from "../../check/assessment.ts";
import { assess, type Exercise } from "../../check/check.ts";
import { MOST_OUTPUT_BYTES } from "../../check/files.ts";
import {
  ORDINARY,
  ordinaryScript,
  type Purse,
  type Script,
  specialScripts,
} from "../../check/snail-scripts.ts";
import { assessSnails } from "../../check/snails.ts";
import type { CheckedGame, Output } from "../../check/verdict.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import type { Clock } from "./clock.ts";
import { printedBy, runMany, type Series, wasStopped } from "./run-many.ts";
import type { Run, RunPlan } from "./run-program.ts";
import { type NamedRun, type Ran, type Trouble, withTroubles } from "./troubles.ts";

export interface Trial {
  game: CheckedGame;
  /** The answers for each run. */
  scripts: string[][];
  wantsDifferent(plan: number): boolean;
  /** What a report calls the run with this number. */
  nameOf(number: number, plan: number): string;
  judge(outputs: { plan: number; output: Output }[]): Assessment;
}

export function outputTrial(exercise: Exercise, answers: string[], runs: number): Trial {
  return {
    game: exercise.game,
    scripts: Array(runs).fill(answers),
    wantsDifferent: () => exercise.game !== "ants",
    // Translators: one run of a student's program. It follows "In", as in "In run 3:", so give it any article that it needs.
    nameOf: (number) => t("run {number}", { number }),
    judge: (outputs) =>
      assess(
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
      assessSnails(
        outputs.map(({ plan, output }) => ({ ...itemAt(scripts, plan), output })),
        purse,
      ),
  };
}

export interface Runner extends Pick<Series, "atOnce" | "onProgress"> {
  run(plan: RunPlan, clock: Clock): Promise<Run>;
  clock: Clock;
  /** How long a run may take on each clock, unless the user has `given` a time. */
  seconds: { fast: number; real: number; given?: number };
}

export interface Tried extends Ran {
  assessment: Assessment;
  trouble?: Trouble;
  /** With the clock that suits this program. */
  runner: Runner;
}

/** On the fast clock, a second and a half asleep stands for more than seven minutes. */
const PATIENCE = { fast: { asleep: 1.5, busy: 2 }, real: { asleep: 30, busy: 10 } };

function planFor({ scripts }: Trial, plan: number, { clock, seconds }: Runner): RunPlan {
  const pace = clock.isFast ? "fast" : "real";
  return {
    answers: itemAt(scripts, plan),
    timeoutSeconds: seconds.given ?? seconds[pace],
    mostBytes: MOST_OUTPUT_BYTES / Math.max(scripts.length, 10),
    patience: clock.isFast || seconds.given === undefined ? PATIENCE[pace] : undefined,
  };
}

/** The fast clock does not shorten every kind of wait, and makes some hang. So it is not taken on trust. */
export async function tryProgram(trial: Trial, runner: Runner): Promise<Tried> {
  const ran = await runSeries(trial, runner);
  const suspect = ran.runs.find(
    ({ ending, isSlow, lackedInput }) =>
      !lackedInput && (ending === "stuck" || (ending === "timeout" && isSlow)),
  );
  const clock = runner.clock.real;
  if (!suspect || !clock) return judgeRuns(trial, ran, runner);
  const real = { ...runner, clock };
  const again = await real.run(planFor(trial, suspect.plan, real), clock);
  return wasStopped(again) && !again.lackedInput
    ? judgeRuns(trial, ran, runner)
    : judgeRuns(trial, await runSeries(trial, real), real);
}

/** Runs are numbered from `first`, so that a second series follows on from another. */
export async function runSeries(trial: Trial, runner: Runner, first = 1): Promise<Ran> {
  const { clock, atOnce, onProgress } = runner;
  const all = await runMany({
    count: trial.scripts.length,
    runOne: (plan) => runner.run(planFor(trial, plan, runner), clock),
    wantsDifferent: trial.wantsDifferent,
    isFast: clock.isFast,
    atOnce,
    onProgress,
  });
  const runs = all.runs.map(({ run, plan }, at) => ({
    ...run,
    plan,
    number: first + at,
    name: trial.nameOf(first + at, plan),
  }));
  return { ...all, runs };
}

export function judgeRuns(trial: Trial, ran: Ran, runner: Runner): Tried {
  const printed = trial.judge(ran.runs.map((run) => ({ plan: run.plan, output: outputOf(run) })));
  const { timeoutSeconds } = planFor(trial, 0, runner);
  return { ...ran, ...withTroubles(printed, ran, timeoutSeconds), runner };
}

function outputOf(run: NamedRun): Output {
  const text = printedBy(run);
  // A run that was stopped while it was printing may end in the middle of a line.
  const isWhole = !wasStopped(run) || run.ending === "stuck";
  return {
    text: isWhole ? text : text.slice(0, text.lastIndexOf("\n") + 1),
    name: run.name,
    isWhole,
  };
}
