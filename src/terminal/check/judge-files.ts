// Checks the output that is in files, in folders or on standard input.

import { setImmediate } from "node:timers/promises";
import { unreadable } from "../../check/assessment.ts";
import { type Checked, checkProgram } from "../../check/check.ts";
import type { Task } from "../../check/exercise.ts";
import { exerciseNamed } from "../../check/exercises.ts";
import { type Program, sizeOf } from "../../check/output/files.ts";
import { t } from "../../language/messages.ts";
import { RUN_EXAMPLE } from "../command-line/tool-flags.ts";
import { note } from "../output.ts";
import { Progress } from "../progress.ts";
import { calculate } from "../threads.ts";
import { programsAt } from "./saved-outputs.ts";

/** More than this takes long enough that Ctrl+C would seem to be ignored. */
const LARGE_BYTES = 2_000_000;

export async function checkPaths(task: Task, paths: string[], out?: string): Promise<Checked[]> {
  if (paths.length === 0 && process.stdin.isTTY)
    note(
      t("Paste what the program printed, and then press Ctrl+D (on Windows, Ctrl+Z and Enter)."),
    );
  const programs = programsAt(paths.length > 0 ? paths : ["-"], out);
  const progress = new Progress();
  const checked: Checked[] = [];
  for (const each of programs) {
    try {
      const program = await each.read();
      const result =
        sizeOf(program) > LARGE_BYTES
          ? await calculate(async (jobs) => jobs.checkProgram(program, task))
          : checkProgram(program, task);
      checked.push(withRunAdvice(result, program));
    } catch (error) {
      // One bad file never stops the rest of a class.
      if (programs.length === 1) throw error;
      checked.push({
        name: each.name,
        ...unreadable(
          exerciseNamed(task.game),
          error instanceof Error ? error.message : `${error}`,
        ),
      });
    }
    progress.update(
      t("{done} of {total, plural, one {# program} other {# programs}} checked.", {
        done: checked.length,
        total: programs.length,
      }),
    );
    await setImmediate();
  }
  progress.clear();
  return checked;
}

const COMPILED_NAME = /\.(class|jar|exe|pyc|out)$/i;

/** Someone who gives the program itself, in place of its output, wants --run. */
function withRunAdvice(checked: Checked, { name, files }: Program): Checked {
  const codes = files.map(({ content }) => (content.ok ? undefined : content.reason.code));
  const isCompiled = COMPILED_NAME.test(name) && codes.includes("not-text");
  if (checked.verdict !== "unreadable" || !(isCompiled || codes.includes("source-code")))
    return checked;
  const advice = t(
    "To have it run and checked, give the command that starts it, as in {example}.",
    {
      example: RUN_EXAMPLE,
    },
  );
  return {
    ...checked,
    summary: isCompiled ? t("This is a compiled program, not what it prints.") : checked.summary,
    notes: [...checked.notes, advice],
    unsaid: { ...checked.unsaid, notes: [...checked.unsaid.notes, advice] },
  };
}
