import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type MarkedGame, parsePoints, USUAL_POINTS } from "../../check/marks.ts";
import { describe } from "../../formats/rules.ts";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { countBy, itemAt } from "../../lists.ts";
import { answersFrom, purseFrom, raceExercise } from "../exercises.ts";
import { located, Refusal, required } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { feedbackPage } from "../mark/feedback.ts";
import { folderNames, refuseToReplace, startFolder } from "../mark/folder.ts";
import type { Recipe } from "../mark/recipes.ts";
import { gradescopeJson, marksCsv, studentJson } from "../mark/reports.ts";
import { findSandbox, UNCONFINED } from "../mark/sandbox.ts";
import { type Marked, type Marking, markStudent, notMarked } from "../mark/student.ts";
import { type Student, studentsAt } from "../mark/students.ts";
import { isInside } from "../mark/view.ts";
import { note, print, printJson } from "../output.ts";
import { marksTable, summaryOf } from "../pictures/marks.ts";
import { Progress } from "../progress.ts";
import { findClock, INSTALL_FAKETIME } from "../running/clock.ts";
import { outputTrial, snailTrial, type Trial } from "../running/trial.ts";
import { MARK_TIMEOUT_SECONDS, USUAL_RUNS } from "../tool-flags.ts";

const TITLES: Record<MarkedGame, string> = {
  race: t("Tortoise and Hare"),
  snails: t("Snail Races"),
};

export async function run(flags: Flags, paths: string[], game: MarkedGame): Promise<void> {
  const { out } = flags;
  if (!out)
    throw new Refusal(
      t("Name a folder for the marks, as in: {example}", { example: "--out marks" }),
    );
  const points =
    flags.points === undefined
      ? USUAL_POINTS[game]
      : required(parsePoints(flags.points, game), "--points");
  const { trial, rules } = await trialFrom(flags, game);
  const students = studentsAt(paths, flags.one === true);
  const [target, sources] = [realPathOf(out), paths.map(realPathOf)];
  if (sources.some((path) => isInside(target, path) || isInside(path, target)))
    throw new Refusal(
      located(out, t("The marks and the submissions must be in separate folders.")),
    );
  refuseToReplace(out);
  const clock = findClock();
  const sandbox = flags.unconfined
    ? undefined
    : await findSandbox([
        ...new Set([...sources, target, process.cwd(), homedir(), realPathOf(tmpdir())]),
      ]);
  if (sandbox && !sandbox.ok)
    throw new Refusal(
      `${worded(sandbox.reason)}\n${t("Or give --unconfined, which runs the students' programs with all your own rights.")}`,
    );
  if (!flags.one && students.length === 1)
    note(
      // Translators: PATH is the argument's name in the help.
      t(
        "Everything is marked as one student's work: {name}. If that is the whole class, give that folder or zip as the PATH.",
        { name: itemAt(students, 0).name },
      ),
    );
  if (!clock.isFast) note(INSTALL_FAKETIME);
  const scratch = mkdtempSync(join(tmpdir(), "snailfair-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const tools = new Map<Recipe, (string | undefined)[]>();
  const marking: Marking = {
    game,
    trial,
    points,
    clock,
    scratch,
    confine: sandbox?.value ?? UNCONFINED,
    timeoutSeconds:
      flags.timeout ?? (clock.isFast ? MARK_TIMEOUT_SECONDS.fast : MARK_TIMEOUT_SECONDS.real),
    toolsFor: (recipe) => tools.get(recipe) ?? tools.set(recipe, recipe.tools()).get(recipe) ?? [],
  };
  const all = await markClass(students, marking, out, flags);
  if (flags.json) await printJson({ game, rules, students: all.map(studentJson) });
  else await print("", summaryOf(all, join(out, "marks.csv")));
}

/** For a path that may not exist yet. */
function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole)
    ? realpathSync(whole)
    : join(realPathOf(dirname(whole)), basename(whole));
}

async function trialFrom(flags: Flags, game: MarkedGame): Promise<{ trial: Trial; rules: object }> {
  const answers = (await answersFrom(flags)) ?? [];
  const { runs = USUAL_RUNS } = flags;
  if (game === "snails") {
    const purse = await purseFrom(flags);
    return { trial: snailTrial(purse, answers, runs), rules: purse.rules };
  }
  const exercise = await raceExercise(flags);
  note(
    exercise.courseIsGiven
      ? t("Rules: {rules}", { rules: describe(exercise.rules) })
      : // Translators: "--rules sprint" is typed, and stays as it is.
        t(
          "No course was given, so each program is held to the one that it seems to run. For 70 squares, give --rules sprint.",
        ),
  );
  return { trial: outputTrial(exercise, answers, runs), rules: exercise.rules };
}

/** Each student's files, and the whole of marks.csv, are written as soon as that student is done. */
async function markClass(
  students: Student[],
  marking: Marking,
  out: string,
  { one, json }: Flags,
): Promise<Marked[]> {
  const write = startFolder(out);
  const folders = one ? [""] : folderNames(students);
  const all = students.map((student) => notMarked(student, marking));
  const names = countBy(students.map(({ name }) => name));
  const labels = students.map(({ name, id }) =>
    printable(id && names.get(name) !== 1 ? `${name} (${id})` : name),
  );
  const table = marksTable(labels);
  const progress = new Progress();
  let done = 0;
  const ticker = setInterval(
    () =>
      progress.update(
        t(
          "{done} of {total, plural, one {# student} other {# students}} marked. Ctrl+C stops, and keeps those.",
          { done, total: students.length },
        ),
      ),
    200,
  );
  write("marks.csv", marksCsv(marking.game, all, folders));
  if (!json) await print(table.heading);
  process.on("exit", () => {
    progress.clear();
    if (done < students.length)
      note(
        t(
          "Stopped with {done} of {total, plural, one {# student} other {# students}} marked. Those marks are in {file}.",
          { done, total: students.length, file: join(out, "marks.csv") },
        ),
      );
  });
  const waiting = students.entries();
  async function work(): Promise<void> {
    for (const [at, student] of waiting) {
      const marked = await markStudent(student, marking);
      const folder = itemAt(folders, at);
      write(join(folder, "feedback.html"), feedbackPage(marked, TITLES[marking.game]));
      write(join(folder, "results.json"), gradescopeJson(marked));
      for (const { number, text, errors } of marked.runs) {
        write(join(folder, "runs", `run-${number}.txt`), text);
        if (errors !== "") write(join(folder, "runs", `run-${number}-errors.txt`), errors);
      }
      all[at] = { ...marked, runs: [] };
      write("marks.csv", marksCsv(marking.game, all, folders));
      done++;
      progress.clear();
      if (!json) await print(table.row(marked, itemAt(labels, at)));
    }
  }
  // Runs spend part of their time asleep, so there is room for one student more than there are cores.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work)).finally(() =>
    clearInterval(ticker),
  );
  return all;
}
