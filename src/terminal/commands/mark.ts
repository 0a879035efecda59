import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Exercise, Task } from "../../check/exercise.ts";
import { EXERCISES, exerciseFor } from "../../check/exercises.ts";
import { printable, quote } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { countBy, itemAt } from "../../lists.ts";
import { isSameTask } from "../../marking/decision.ts";
import type { Row } from "../../marking/mark.ts";
import { type Points, parseByHand, parsePoints } from "../../marking/points.ts";
import { keyOf, type StudentRecord } from "../../marking/records.ts";
import { answersFrom } from "../check/tasks.ts";
import { located, Refusal, required } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { MarksFolder } from "../mark/folder.ts";
import type { Marking } from "../mark/marking.ts";
import { MARKS } from "../mark/names.ts";
import { openWorkshop, realPathOf } from "../mark/open-workshop.ts";
import { studentJson } from "../mark/reports.ts";
import { markStudent, notYetMarked } from "../mark/student.ts";
import { classAt, type Student, studentAt } from "../mark/students.ts";
import { classTask, describeTask, givenTask } from "../mark/task.ts";
import { isInside } from "../mark/view.ts";
import { note, print, printJson, shellCommand } from "../output.ts";
import { classSummary, marksTable } from "../pictures/marks.ts";
import { Progress } from "../progress.ts";
import { INSTALL_FAKETIME } from "../running/clock.ts";
import { refuseWithoutTools } from "../window/probing.ts";

export async function run(flags: Flags, paths: string[], game: string): Promise<void> {
  const exercise = exerciseFor(game, flags);
  const { out } = flags;
  if (!out)
    throw new Refusal(
      t("Name a folder for the marks, as in: {example}", { example: "--out marks" }),
    );
  const [target, sources] = [realPathOf(out), paths.map(realPathOf)];
  if (sources.some((path) => isInside(target, path) || isInside(path, target)))
    throw new Refusal(
      located(out, t("The marks and the submissions must be in separate folders.")),
    );
  // Everything that may be refused is looked at before the folder is made.
  const { settings, records } = new MarksFolder(out);
  if (settings && settings.exercise !== exercise.name)
    throw new Refusal(
      located(
        out,
        t("That folder holds marks for another exercise ({exercise}). Choose another folder.", {
          exercise: commandFor(settings.exercise),
        }),
      ),
    );
  const points = pointsFrom(flags, exercise, settings?.points);
  const given = await givenTask(exercise, flags, settings?.task);
  const answers = await answersFrom(flags);
  const { students, layouts } = flags.one
    ? { students: [studentAt(paths, records)], layouts: [] }
    : classAt(paths, records);
  const workshop = await openWorkshop(flags, [...sources, target]);
  if (exercise.probed) refuseWithoutTools(workshop, false);
  for (const layout of layouts) note(printable(layout));
  if (!flags.one && students.length === 1)
    note(
      // Translators: PATH is the argument's name in the help.
      t(
        "Everything is marked as one student's work: {name}. If that is the whole class, give that folder or zip as the PATH.",
        { name: printable(itemAt(students, 0).student) },
      ),
    );
  if (!workshop.clock.isFast) note(INSTALL_FAKETIME);

  const folder = MarksFolder.locked(out);
  const asGiven = {
    ...workshop,
    exercise,
    task: given,
    isTaskKnown: true,
    points,
    runs: flags.runs,
    answers,
  };
  const task = await classTask(asGiven, students);
  const keys = new Set(students.map(keyOf));
  const kept = folder.records.filter((record) => !keys.has(keyOf(record)));
  refuseOtherRules(out, task, kept);
  const again = folder.records.length - kept.length;
  if (folder.records.length > 0)
    note(
      t(
        "Of those who are in the folder already, {again} will be marked again, and {kept} kept as they are.",
        { again, kept: kept.length },
      ),
    );
  const waiting = students.map((student) => notYetMarked(student, exercise));
  folder.begin(
    {
      exercise: exercise.name,
      points,
      task: task ?? settings?.task,
      lang: flags.lang ?? settings?.lang,
    },
    waiting,
    flags.one === true,
  );
  const marking = { ...asGiven, task: task ?? given, isTaskKnown: task !== undefined };
  const rows = await markClass(students, marking, folder, join(out, MARKS), flags.json === true);
  if (flags.json)
    await printJson({ game, rules: (task ?? given).rules, students: rows.map(studentJson) });
  else await print("", classSummary(rows, join(out, MARKS)));
  const left = folder.rows.filter(({ settled }) => !settled).length;
  const command = shellCommand("review", out, ...(flags.unconfined ? ["--unconfined"] : []));
  note(
    t(
      "{left, plural, =0 {No mark is} one {# mark is} other {# marks are}} left to settle. To go through the class: {command}",
      { left, command },
    ),
  );
}

/** The folder's own points stand, but for those that a flag names. */
function pointsFrom(
  { byHand, points }: Flags,
  { criteria, marking }: Exercise,
  earlier?: Points,
): Points {
  const before = earlier ?? marking?.points ?? {};
  const added =
    byHand === undefined
      ? before
      : required(parseByHand(byHand, before, Object.keys(criteria)), "--by-hand");
  return points === undefined ? added : required(parsePoints(points, added), "--points");
}

/** The words that choose an exercise, such as "race --window". */
function commandFor(name: string): string {
  const { variantOf } = EXERCISES.find((each) => each.name === name) ?? {};
  return variantOf ? `${variantOf} --${name}` : name;
}

/** A class has one set of rules. */
function refuseOtherRules(
  out: string,
  task: Task | undefined,
  kept: readonly StudentRecord[],
): void {
  const other = kept.find((record) => task && record.task && !isSameTask(task, record.task));
  if (!other?.task) return;
  const why = t(
    "{student} was marked there by other rules: {rules}. Give those, mark the whole class again, or choose another folder.",
    {
      student: quote(other.student),
      rules: describeTask(other.task),
    },
  );
  throw new Refusal(located(out, why));
}

/** Each student is saved as soon as they are done. */
async function markClass(
  students: Student[],
  marking: Marking,
  folder: MarksFolder,
  file: string,
  isQuiet: boolean,
): Promise<Row[]> {
  const rows: Row[] = [];
  const names = countBy(students.map(({ student }) => student));
  const labels = students.map(({ student, id }) =>
    printable(id && names.get(student) !== 1 ? `${student} (${id})` : student),
  );
  const table = marksTable(labels);
  const progress = new Progress();
  const total = students.length;
  let done = 0;
  const ticker = setInterval(
    () =>
      progress.update(
        t(
          "{done} of {total, plural, one {# student} other {# students}} marked. Ctrl+C stops, and keeps those.",
          { done, total },
        ),
      ),
    200,
  );
  if (!isQuiet) await print(table.heading);
  process.on("exit", () => {
    progress.clear();
    if (done < total)
      note(
        t(
          "Stopped with {done} of {total, plural, one {# student} other {# students}} marked. Those marks are in {file}.",
          { done, total, file },
        ),
      );
  });
  // The workers share one generator, so if one throws, it closes and the others stop too.
  const waiting = (function* () {
    yield* students.entries();
  })();
  async function work(): Promise<void> {
    for (const [at, student] of waiting) {
      const row = folder.save(
        await markStudent(student, marking, folder.find(student)?.decision.overrule),
      );
      rows[at] = row;
      done++;
      progress.clear();
      if (!isQuiet) await print(table.row(row, itemAt(labels, at)));
    }
  }
  // Runs spend part of their time asleep, so there is room for one student more than there are cores.
  // A window takes several programs at once, and its pace is measured.
  const workers = availableParallelism() + (marking.exercise.probed ? 0 : 1);
  await Promise.all(Array.from({ length: workers }, work)).finally(() => clearInterval(ticker));
  return rows;
}
