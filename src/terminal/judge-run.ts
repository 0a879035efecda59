// Runs a command for --run, and checks what it prints.

import type { Checked } from "../check/check.ts";
import { quote } from "../input/plain-text.ts";
import { t } from "../language/messages.ts";
import { located, Refusal } from "./exit.ts";
import type { Flags } from "./flags.ts";
import { Progress } from "./progress.ts";
import { type Clock, findClock, NODE_WAITS } from "./running/clock.ts";
import { printedBy } from "./running/run-many.ts";
import { runProgram } from "./running/run-program.ts";
import { type Trial, type Tried, tryProgram } from "./running/trial.ts";
import { RUN_EXAMPLE, USUAL_TIMEOUT_SECONDS } from "./tool-flags.ts";

export async function runAndJudge(command: string, trial: Trial, flags: Flags): Promise<Checked> {
  if (command.trim() === "")
    throw new Refusal(
      located("--run", t("Give a command, as in {example}.", { example: RUN_EXAMPLE })),
    );
  const progress = new Progress();
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} ${NODE_WAITS}`;
  const tryWith = (clock: Clock): Promise<Tried> =>
    tryProgram(trial, {
      run: (plan) =>
        runProgram({ command, env: { ...process.env, ...clock.forRun(), NODE_OPTIONS } }, plan),
      timeoutSeconds: flags.timeout ?? USUAL_TIMEOUT_SECONDS,
      isFast: clock.isFast,
      onProgress: (done, going) =>
        progress.update(
          t(
            "{done} of {total, plural, one {# run} other {# runs}} done, and {going} going. Ctrl+C stops.",
            { done, total: trial.scripts.length, going },
          ),
        ),
    });
  const clock = findClock();
  const first = await tryWith(clock);
  // A command such as `timeout 60 java Race`, or a build tool, gives up when its clock runs fast.
  const { judged, runs } =
    clock.isFast && first.trouble?.kind === "crashed" ? await tryWith(findClock(false)) : first;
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
  const advice = t(
    "Every run failed before it printed anything. Try {command} by itself in this folder first: the program may need compiling, or be in another folder.",
    { command: quote(command) },
  );
  return { name: command, ...judged, notes: [...judged.notes, ...(neverStarted ? [advice] : [])] };
}
