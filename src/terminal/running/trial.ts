// Judges a program by running it: what is typed into it, and what its runs come to.

import type { Assessment } from "../../check/assessment.ts";
import { assessed } from "../../check/check.ts";
import type { Trial } from "../../check/exercise.ts";
import { MOST_OUTPUT_BYTES } from "../../check/output/files.ts";
import type { Conversation, Output } from "../../check/verdict.ts";
import { itemAt } from "../../lists.ts";
import type { Clock } from "./clock.ts";
import { hasStackTrace, printedBy, runMany, type Series, wasStopped } from "./run-many.ts";
import type { Run, RunPlan } from "./run-program.ts";
import { complaintOf, type NamedRun, type Ran, type Trouble, withTroubles } from "./troubles.ts";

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

export function planFor(
  { scripts, conversations }: Pick<Trial, "scripts" | "conversations">,
  plan: number,
  { clock, seconds }: Runner,
): RunPlan {
  const pace = clock.isFast ? "fast" : "real";
  return {
    answers: itemAt(scripts, plan),
    timeoutSeconds: seconds.given ?? seconds[pace],
    mostBytes: conversations?.mostBytes(plan) ?? MOST_OUTPUT_BYTES / Math.max(scripts.length, 10),
    isConversation: conversations !== undefined,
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
  const outputs = ran.runs.map((run) => ({ plan: run.plan, output: outputOf(run) }));
  const printed = assessed(
    outputs.map(({ output }) => output),
    () => trial.judge(outputs),
  );
  const { timeoutSeconds } = planFor(trial, 0, runner);
  return { ...ran, ...withTroubles(trial, printed, ran, timeoutSeconds), runner };
}

function outputOf(run: NamedRun): Output {
  const text = printedBy(run);
  // A run that was stopped while it was printing may end in the middle of a line.
  const isWhole = !wasStopped(run) || run.ending === "stuck";
  return {
    text: isWhole ? text : text.slice(0, text.lastIndexOf("\n") + 1),
    name: run.name,
    isWhole,
    conversation: run.echoes && conversationOf(run),
  };
}

export function conversationOf(run: Run): Conversation {
  const { text, errors, ending, echoes = [] } = run;
  const starts = [0, ...echoes.map(({ answer, at }) => at + answer.length + 1)];
  const said = {
    answers: echoes.map(({ answer }) => answer),
    replies: starts.map((start, place) => text.slice(start, echoes[place]?.at)),
  };
  if (wasStopped(run)) return { ...said, ending: "stopped" };
  if (run.wasWaiting) return { ...said, ending: "waiting" };
  // An exit code alone is no crash: some programs quit with System.exit(1).
  return hasStackTrace(run) || (ending !== "ended" && errors.trim() !== "")
    ? { ...said, ending: "crashed", complaint: complaintOf(run) }
    : { ...said, ending: "ended" };
}
