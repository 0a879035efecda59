import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type MarkedGame, parsePoints, USUAL_POINTS } from "../../check/marks.ts";
import { describe } from "../../formats/rules.ts";
import { counted, printable } from "../../input/plain-text.ts";
import { worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { countBy, itemAt } from "../../lists.ts";
import { answersFrom, purseFrom, raceExercise } from "../exercises.ts";
import { Refusal, required } from "../exit.ts";
import { MARK_TIMEOUT_SECONDS, USUAL_RUNS } from "../flag-list.ts";
import type { Flags } from "../flags.ts";
import { feedbackPage } from "../mark/feedback.ts";
import { folderNames, refuseToReplace, startFolder } from "../mark/folder.ts";
import type { Recipe } from "../mark/recipes.ts";
import { gradescopeJson, marksCsv, noteOf, studentJson } from "../mark/reports.ts";
import { findSandbox, isInside, UNCONFINED } from "../mark/sandbox.ts";
import { type Marked, type Marking, markStudent, notMarked } from "../mark/student.ts";
import { type Student, studentsAt } from "../mark/students.ts";
import { colours, note, onScreen, print, printJson, screenSize } from "../output.ts";
import { columnWidth, fitTo } from "../pictures/columns.ts";
import { Progress } from "../progress.ts";
import { findClock, INSTALL_FAKETIME } from "../running/clock.ts";
import { outputTrial, snailTrial, type Trial } from "../running/trial.ts";

const TITLES: Record<MarkedGame, string> = { race: "Tortoise and Hare", snails: "Snail Races" };

export async function run(flags: Flags, paths: string[], game: MarkedGame): Promise<void> {
  const { out } = flags;
  if (!out) throw new Refusal("Name a folder for the marks, as in: --out marks");
  const points =
    flags.points === undefined
      ? USUAL_POINTS[game]
      : required(parsePoints(flags.points, game), "--points");
  const { trial, rules } = await trialFrom(flags, game);
  const students = studentsAt(paths, flags.one === true);
  const [target, sources] = [realPathOf(out), paths.map(realPathOf)];
  if (sources.some((path) => isInside(target, path) || isInside(path, target)))
    throw new Refusal(`${out}: The marks and the submissions must be in separate folders.`);
  refuseToReplace(out);
  const sandbox = flags.unconfined
    ? undefined
    : findSandbox([
        ...new Set([...sources, target, process.cwd(), homedir(), realPathOf(tmpdir())]),
      ]);
  if (sandbox && !sandbox.ok)
    throw new Refusal(
      `${worded(sandbox.reason)}\nOr give --unconfined, which runs the students' programs with all your own rights.`,
    );
  if (!flags.one && students.length === 1)
    note(
      `Everything is marked as one student's work: ${itemAt(students, 0).name}. If that is the whole class, give that folder or zip as the PATH.`,
    );
  const clock = findClock();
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
  else await print("", `${summaryOf(all)} The marks are in ${printable(join(out, "marks.csv"))}.`);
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
      ? `Rules: ${describe(exercise.rules)}`
      : "No course was given, so each program is held to the one that it seems to run. For 70 squares, give --rules sprint.",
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
  const width = columnWidth(["Student", ...labels], 32);
  const progress = new Progress();
  let done = 0;
  const ticker = setInterval(
    () =>
      progress.update(
        `${done} of ${counted(students.length, "student")} marked. Ctrl+C stops, and keeps those.`,
      ),
    200,
  );
  write("marks.csv", marksCsv(marking.game, all, folders));
  if (!json) await print(colours.dim(`${fitTo("Student", width)}  Status      Score`));
  process.on("exit", () => {
    progress.clear();
    if (done < students.length)
      note(
        `Stopped with ${done} of ${counted(students.length, "student")} marked. Those marks are in ${join(out, "marks.csv")}.`,
      );
  });
  const waiting = students.entries();
  async function work(): Promise<void> {
    for (const [at, student] of waiting) {
      const marked = await markStudent(student, marking);
      const folder = itemAt(folders, at);
      write(join(folder, "feedback.html"), feedbackPage(marked, TITLES[marking.game]));
      write(join(folder, "results.json"), gradescopeJson(marked));
      for (const { name, text, errors } of marked.runs) {
        write(join(folder, "runs", `${name.replace(" ", "-")}.txt`), text);
        if (errors !== "")
          write(join(folder, "runs", `${name.replace(" ", "-")}-errors.txt`), errors);
      }
      all[at] = { ...marked, runs: [] };
      write("marks.csv", marksCsv(marking.game, all, folders));
      done++;
      progress.clear();
      if (!json) await print(rowOf(marked, itemAt(labels, at), width));
    }
  }
  // Runs spend part of their time asleep, so there is room for one student more than there are cores.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work)).finally(() =>
    clearInterval(ticker),
  );
  return all;
}

function rowOf(marked: Marked, label: string, width: number): string {
  const { status, score, most } = marked;
  const paint = status === "marked" ? (score === most ? colours.green : String) : colours.yellow;
  const start = `${fitTo(label, width)}  ${status.padEnd(10)}  ${(score === null ? "" : `${score}/${most}`).padEnd(7)}  `;
  const words = onScreen
    ? fitTo(noteOf(marked), Math.max(20, screenSize().columns - width - 24)).trimEnd()
    : noteOf(marked);
  return paint(start) + words;
}

function summaryOf(all: readonly Marked[]): string {
  const counts = countBy(all.map(({ status }) => status));
  return `Of ${counted(all.length, "student")}: ${listed(Array.from(counts, ([status, count]) => `${count} ${status === "look" ? "to look at" : status}`))}.`;
}
