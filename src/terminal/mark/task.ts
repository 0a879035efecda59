// What a class is held to: the rules that were given, or those of its folder, or the course that most of it runs.

import { availableParallelism } from "node:os";
import { type Exercise, type Task, type Trial, withHints } from "../../check/exercise.ts";
import type { Course } from "../../check/race/course.ts";
import { describe, flagSettings } from "../../formats/rules/rules.ts";
import type { Rules } from "../../games/rules.ts";
import { t, worded } from "../../language/messages.ts";
import { commonCourse } from "../../marking/records.ts";
import { taskFrom } from "../check/tasks.ts";
import { required } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { note } from "../output.ts";
import { Progress } from "../progress.ts";
import { trialFor } from "../running/explore.ts";
import type { Marking } from "./marking.ts";
import { courseRunBy } from "./student.ts";
import type { Student } from "./students.ts";
import type { Workshop } from "./workshop.ts";

const SURVEY_RUNS = 5;
/** When this many more programs run one course than run any other, the rest need not be asked. */
const CLEAR_LEAD = 8;

export function describeTask({ rules }: Task): string {
  return describe(rules as Rules);
}

/** The `earlier` task of the folder stands, unless a flag gives another. */
export async function givenTask(exercise: Exercise, flags: Flags, earlier?: Task): Promise<Task> {
  const { task, notes } = await taskFrom(exercise, flags);
  const settings = exercise.command.rules ? flagSettings(exercise.command.rules) : [];
  const names = ["rules", "money", ...settings.map(({ name }) => name)];
  if (earlier && exercise.command.rules && names.every((name) => flags[name] === undefined)) {
    note(t("Rules, as before in this folder: {rules}", { rules: describeTask(earlier) }));
    return required(withHints(exercise, { ...earlier, labels: undefined }, flags));
  }
  for (const each of notes) note(worded(each));
  return task;
}

/** The task, with the course that most of the class runs if none was given. Undefined if that is not known either. */
export async function classTask(
  asGiven: Marking,
  students: readonly Student[],
): Promise<Task | undefined> {
  const {
    exercise: { marking },
    task: given,
  } = asGiven;
  if (!marking?.course || marking.course.isKnown(given)) return given;
  const courses = await coursesOf(students, trialFor({ ...asGiven, runs: SURVEY_RUNS }), asGiven);
  const { course, count } = commonCourse(courses);
  const task = course && marking.course.heldTo(given, course);
  note(
    task
      ? t(
          "No course was given. Of {total} programs that were tried, {count} run {rules}, so all are held to that.",
          { total: courses.length, count, rules: describeTask(task) },
        )
      : // Translators: "finish" is a column's heading and "--rules sprint" is typed, so both stay as they are.
        t(
          "No course was given, and these programs do not show one, so finish is left open. For 70 squares, give --rules sprint.",
        ),
  );
  return task;
}

async function coursesOf(
  students: readonly Student[],
  trial: Trial,
  workshop: Workshop,
): Promise<Course[]> {
  const courses: Course[] = [];
  const progress = new Progress();
  const step = availableParallelism() + 1;
  const isClear = (): boolean => 2 * commonCourse(courses).count - courses.length >= CLEAR_LEAD;
  for (let at = 0; at < students.length && students.length > 1 && !isClear(); at += step) {
    progress.update(t("Finding the course that the class runs..."));
    const found = await Promise.all(
      students.slice(at, at + step).map((student) => courseRunBy(student, trial, workshop)),
    );
    courses.push(...found.filter((course) => course !== undefined));
  }
  progress.clear();
  return courses;
}
