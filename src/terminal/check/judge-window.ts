// Checks a student's own source for a program that opens a window, on their own screen.

import { judgementOf, nothingRead } from "../../check/assessment.ts";
import type { Checked } from "../../check/check.ts";
import type { Exercise, Task } from "../../check/exercise.ts";
import { t, verbatim } from "../../language/messages.ts";
import { Refusal, required } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { opened } from "../mark/files.ts";
import { openWorkshop } from "../mark/open-workshop.ts";
import { programsAmong, sourcesIn } from "../mark/sources.ts";
import { studentAt } from "../mark/students.ts";
import { note } from "../output.ts";
import { linesOf, TROUBLE_LINES } from "../running/troubles.ts";
import { examineProbed } from "../window/attempt.ts";
import { hasOwnScreen, refuseWithoutTools, withProbe } from "../window/probing.ts";

export async function checkWindow(
  exercise: Exercise,
  task: Task,
  paths: string[],
  flags: Flags,
): Promise<Checked> {
  const files = paths.length > 0 ? required(opened(studentAt(paths).entries)) : [];
  const [program] = programsAmong(sourcesIn(files).sources);
  if (!program)
    throw new Refusal(
      t("Name your source, or the folder that holds it, as in: {command}", {
        command: "check race --window Race.java",
      }),
    );
  // It is the student's own program, so it has no sandbox, as with --run.
  const workshop = await openWorkshop({ ...flags, unconfined: true }, []);
  const isOwnScreen = hasOwnScreen();
  refuseWithoutTools(workshop, isOwnScreen);
  if (isOwnScreen)
    note(
      t(
        "Your program's window will open several times, for a few minutes at most. Leave the mouse and the keyboard alone until it is done.",
      ),
    );
  const done = await withProbe(
    program,
    files,
    workshop,
    (probe) => examineProbed({ exercise, task }, probe),
    isOwnScreen,
  );
  const assessment =
    "result" in done
      ? done.result.assessment
      : nothingRead({ ...done.obstacle.lead, code: "not-run" });
  const lines =
    "result" in done ? linesOf(done.result.errors).slice(0, TROUBLE_LINES) : done.obstacle.lines;
  const notes = [...(assessment.notes ?? []), ...lines.map(verbatim)];
  return { name: program.entry.name, ...judgementOf({ ...assessment, notes }, exercise) };
}
