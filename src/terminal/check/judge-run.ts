// Runs a command for --run, and checks what it prints.

import { readdirSync, readFileSync } from "node:fs";
import { judgementOf } from "../../check/assessment.ts";
import type { Checked } from "../../check/check.ts";
import { README } from "../../check/exercise.ts";
import { reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { RUN_EXAMPLE, USUAL_TIMEOUT_SECONDS } from "../command-line/tool-flags.ts";
import { located, Refusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { Progress } from "../progress.ts";
import { type Clock, findClock, NODE_WAITS } from "../running/clock.ts";
import { exploredTrial, type Wanted } from "../running/explore.ts";
import { printedBy } from "../running/run-many.ts";
import { runProgram } from "../running/run-program.ts";
import { type Runner, type Tried, tryProgram } from "../running/trial.ts";

export async function runAndJudge(command: string, wanted: Wanted, flags: Flags): Promise<Checked> {
  if (command.trim() === "")
    throw new Refusal(
      located("--run", t("Give a command, as in {example}.", { example: RUN_EXAMPLE })),
    );
  const progress = new Progress();
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} ${NODE_WAITS}`;
  const readme = wanted.exercise.running?.explore && readmeHere();
  async function tryWith(clock: Clock): Promise<Tried> {
    const runner: Runner = {
      run: (plan, { forRun }) =>
        runProgram({ command, env: { ...process.env, ...forRun(), NODE_OPTIONS } }, plan),
      seconds: { fast: USUAL_TIMEOUT_SECONDS, real: USUAL_TIMEOUT_SECONDS, given: flags.timeout },
      clock,
    };
    const trial = await exploredTrial(wanted, runner, readme);
    return tryProgram(trial, {
      ...runner,
      onProgress: (done, going) =>
        progress.update(
          t(
            "{done} of {total, plural, one {# run} other {# runs}} done, and {going} going. Ctrl+C stops.",
            { done, total: trial.scripts.length, going },
          ),
        ),
    });
  }
  const first = await tryWith(findClock());
  const { real } = first.runner.clock;
  // Retry with the real clock: a fast one makes `timeout 60 java Race` or a build tool time out.
  const { assessment, runs } =
    real && first.trouble?.kind === "crashed" ? await tryWith(real) : first;
  progress.clear();
  const missing = runs.find(({ ending }) => ending === "missing");
  if (missing)
    throw new Refusal(
      located(
        "--run",
        t("{command} could not be started. {error}", {
          command: quote(command),
          error: missing.errors.trim().split("\n")[0] ?? "",
        }),
      ),
    );
  const neverStarted = runs.every((run) => run.ending === "error" && printedBy(run).trim() === "");
  const tryItself = reason(
    "try-by-itself",
    "Every run failed before it printed anything. Try {command} by itself in this folder first: the program may need compiling, or be in another folder.",
    { command: quote(command) },
  );
  const advice = [...(assessment.advice ?? []), ...(neverStarted ? [tryItself] : [])];
  return { name: command, ...judgementOf({ ...assessment, advice }, wanted.exercise) };
}

/** The readme in the folder that the command is run from. */
function readmeHere(): string | undefined {
  try {
    const file = readdirSync(".", { withFileTypes: true }).find(
      (entry) => entry.isFile() && README.test(entry.name),
    );
    return file && readFileSync(file.name, "utf8");
  } catch {
    return undefined; // It is only a help, and the program can be checked without it.
  }
}
