// What a class is held to: the rules that were given, or those of its folder, or the course that most of it runs.

import { availableParallelism } from "node:os";
import { type Course, onCourseOf } from "../../check/race/course.ts";
import { describe, flagSettings } from "../../formats/rules.ts";
import { namedAfterPreset } from "../../formats/source.ts";
import { t } from "../../language/messages.ts";
import type { MarkedGame } from "../../marking/points.ts";
import { commonCourse, type Task } from "../../marking/records.ts";
import { answersFrom, purseFrom, raceExercise } from "../exercises.ts";
import type { Flags } from "../flags.ts";
import { note } from "../output.ts";
import { Progress } from "../progress.ts";
import { outputTrial, snailTrial, type Trial } from "../running/trial.ts";
import { USUAL_RUNS } from "../tool-flags.ts";
import { courseRunBy } from "./student.ts";
import type { Student } from "./students.ts";
import type { Workshop } from "./workshop.ts";

export interface Setting {
  trial: Trial;
  rules: Task["rules"];
  /** Missing for a race whose course is not known. */
  task?: Task;
  /** Runs some of the class to find the course, where none is known. */
  survey?(students: readonly Student[], workshop: Workshop): Promise<Setting>;
}

const SURVEY_RUNS = 5;
/** When this many more programs run one course than run any other, the rest need not be asked. */
const CLEAR_LEAD = 8;

export async function settingFrom(
  flags: Flags,
  game: MarkedGame,
  earlier?: Task,
): Promise<Setting> {
  const names = ["rules", "money", ...flagSettings(game).map(({ name }) => name)];
  const kept = names.every((name) => flags[name] === undefined) ? earlier : undefined;
  const answers = (await answersFrom(flags)) ?? [];
  const { runs = USUAL_RUNS } = flags;
  if (kept) note(t("Rules, as before in this folder: {rules}", { rules: describe(kept.rules) }));
  if (game === "snails") {
    const given = await purseFrom(flags);
    const task = {
      rules: kept?.rules.game === game ? kept.rules : given.rules,
      money: kept?.money ?? given.money,
    };
    return { trial: snailTrial(task, answers, runs), rules: task.rules, task };
  }
  const exercise = await raceExercise(flags);
  const heldTo = (rules: typeof exercise.rules): Setting => ({
    trial: outputTrial({ ...exercise, rules, courseIsGiven: true }, answers, runs),
    rules,
    task: { rules },
  });
  if (kept?.rules.game === game) return heldTo(kept.rules);
  if (exercise.courseIsGiven) {
    note(t("Rules: {rules}", { rules: describe(exercise.rules) }));
    return heldTo(exercise.rules);
  }
  const open = { trial: outputTrial(exercise, answers, runs), rules: exercise.rules };
  async function survey(students: readonly Student[], workshop: Workshop): Promise<Setting> {
    const courses = await coursesOf(
      students,
      outputTrial(exercise, answers, SURVEY_RUNS),
      workshop,
    );
    const { course, count } = commonCourse(courses);
    if (!course) {
      note(
        // Translators: "finish" is a column's heading and "--rules sprint" is typed, so both stay as they are.
        t(
          "No course was given, and these programs do not show one, so finish is left open. For 70 squares, give --rules sprint.",
        ),
      );
      return open;
    }
    const rules = namedAfterPreset(onCourseOf(course, exercise.rules));
    note(
      t(
        "No course was given. Of {total} programs that were tried, {count} run {rules}, so all are held to that.",
        {
          total: courses.length,
          count,
          rules: describe(rules),
        },
      ),
    );
    return heldTo(rules);
  }
  return { ...open, survey };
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
