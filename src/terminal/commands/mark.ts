import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Task, Trial } from "../../check/exercise.ts";
import { exerciseNamed } from "../../check/exercises.ts";
import { printable, quote } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { countBy, itemAt } from "../../lists.ts";
import { parsePoints } from "../../marking/points.ts";
import { isSameTask, keyOf, type StudentRecord } from "../../marking/records.ts";
import { answersFrom } from "../check/tasks.ts";
import { MARK_TIMEOUT_SECONDS } from "../command-line/tool-flags.ts";
import { located, Refusal, required, systemRefusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { MARKS, MarksFolder } from "../mark/folder.ts";
import type { Recipe } from "../mark/recipes.ts";
import { type Row, studentJson } from "../mark/reports.ts";
import { type Confine, findSandbox } from "../mark/sandbox.ts";
import { type Marking, markStudent, notYetMarked } from "../mark/student.ts";
import { classAt, type Student, studentAt } from "../mark/students.ts";
import { classTask, describeTask, givenTask } from "../mark/task.ts";
import { findUser, unconfined } from "../mark/unconfined.ts";
import { isInside } from "../mark/view.ts";
import type { Workshop } from "../mark/workshop.ts";
import { note, print, printJson } from "../output.ts";
import { classSummary, marksTable } from "../pictures/marks.ts";
import { Progress } from "../progress.ts";
import { findClock, INSTALL_FAKETIME } from "../running/clock.ts";

export async function run(flags: Flags, paths: string[], game: string): Promise<void> {
  const exercise = exerciseNamed(game);
  const [usual, running] = [exercise.marking?.points, exercise.running];
  if (!usual || !running) throw new RangeError(`${game} cannot be marked.`);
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
  if (settings && settings.exercise !== game)
    throw new Refusal(
      located(
        out,
        t("That folder holds marks for another exercise ({exercise}). Choose another folder.", {
          exercise: settings.exercise,
        }),
      ),
    );
  const before = settings?.points ?? usual;
  const points =
    flags.points === undefined ? before : required(parsePoints(flags.points, before), "--points");
  const given = await givenTask(exercise, flags, settings?.task);
  const answers = await answersFrom(flags);
  const trialOf = (task: Task, runs: number): Trial => running.trial(task, runs, answers);
  const { students, layouts } = flags.one
    ? { students: [studentAt(paths, records)], layouts: [] }
    : classAt(paths, records);
  const workshop = workshopFor(flags, await confinement(flags, [...sources, target]));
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
  const task = await classTask(exercise, given, trialOf, students, workshop);
  const trial = trialOf(task ?? given, flags.runs ?? running.usualRuns);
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
    { exercise: game, points, task: task ?? settings?.task },
    waiting,
    flags.one === true,
  );
  const marking = {
    ...workshop,
    exercise,
    trial,
    points,
    task,
    mayAddRuns: flags.runs === undefined,
  };
  const rows = await markClass(students, marking, folder, join(out, MARKS), flags.json === true);
  if (flags.json)
    await printJson({ game, rules: (task ?? given).rules, students: rows.map(studentJson) });
  else await print("", classSummary(rows, join(out, MARKS)));
}

/** For a path that may not exist yet. */
function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole)
    ? realpathSync(whole)
    : join(realPathOf(dirname(whole)), basename(whole));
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

async function confinement(
  { unconfined: isFree, user }: Flags,
  secrets: string[],
): Promise<Confine> {
  if (isFree)
    return unconfined(user === undefined ? undefined : required(findUser(user), "--user"));
  if (user !== undefined)
    // Translators: flags are typed as they are.
    throw new Refusal(t("--user is for --unconfined. The sandbox never runs a program as root."));
  const sandbox = await findSandbox([
    ...new Set([...secrets, process.cwd(), homedir(), realPathOf(tmpdir())]),
  ]);
  if (sandbox.ok) return sandbox.value;
  throw new Refusal(
    `${worded(sandbox.reason)}\n${t("Or give --unconfined, which runs the students' programs with all your own rights.")}`,
  );
}

function workshopFor(flags: Flags, confine: Confine): Workshop {
  const tools = new Map<Recipe, (string | undefined)[]>();
  return {
    confine,
    clock: findClock(),
    seconds: { ...MARK_TIMEOUT_SECONDS, given: flags.timeout },
    scratch: scratchFolder(flags.user !== undefined),
    toolsFor: (recipe) => tools.get(recipe) ?? tools.set(recipe, recipe.tools()).get(recipe) ?? [],
  };
}

/** A temporary folder. With `isShared`, other users may enter it, but not list what is in it. */
function scratchFolder(isShared: boolean): string {
  try {
    const scratch = mkdtempSync(join(tmpdir(), "snailfair-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
    if (isShared) chmodSync(scratch, 0o711);
    return scratch;
  } catch (error) {
    throw systemRefusal(error, tmpdir());
  }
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
      const row = folder.save(await markStudent(student, marking));
      rows[at] = row;
      done++;
      progress.clear();
      if (!isQuiet) await print(table.row(row, itemAt(labels, at)));
    }
  }
  // Runs spend part of their time asleep, so there is room for one student more than there are cores.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work)).finally(() =>
    clearInterval(ticker),
  );
  return rows;
}
