// The tortoise and the hare, as a program that prints its race.

import { checked, orThrow } from "../../formats/arguments.ts";
import { copyOf, describe } from "../../formats/rules/rules.ts";
import { RACE_SCHEMA } from "../../formats/rules/schemas/race.ts";
import { applySettings } from "../../formats/rules/settings.ts";
import { namedAfterPreset } from "../../formats/rules/source.ts";
import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { accept } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { type Exercise, sameRuns, type Task } from "../exercise.ts";
import { raceCard } from "./card.ts";
import { assessRace } from "./check.ts";
import { courseForCard, onCourseOf, withLikelyLaps } from "./course.ts";
import { withLabels } from "./labels.ts";
import type { RaceTask } from "./reading/reading.ts";
import { faultySample } from "./sample.ts";

const COURSE = ["length", "laps"];

export const RACE: Exercise<Task & RaceTask> = {
  name: "race",
  title: msg("Tortoise and Hare"),
  criteria: {
    moves: msg("criterion::moves"),
    chances: msg("criterion::chances"),
    start: msg("criterion::start"),
    independence: msg("criterion::independence"),
    finish: msg("criterion::finish"),
    result: msg("criterion::result"),
    drawing: msg("criterion::drawing"),
  },
  card: ({ rules, courseIsGiven }) => raceCard(courseForCard(rules, courseIsGiven)),
  command: {
    // Translators: flags are typed as they are.
    help: msg("from files or folders of output, or with --run"),
    rules: "race",
    task({ rules, flags }) {
      const leftOut = flags.rules === undefined ? COURSE : (rules?.file?.unstated ?? []);
      const task = taskFor(rules as RaceRules, leftOut, flags);
      const notes = [msg("Rules: {rules}", { rules: describe(task.rules) })];
      return accept({ task, notes: task.courseIsGiven ? notes : [] });
    },
  },
  hints: [
    {
      name: "racers",
      argument: "NAME,NAME",
      help: msg("the mark or label that stands for each racer in the output, in the table's order"),
      label: msg("The racers' marks or labels, as in T,H"),
      apply: withLabels,
    },
  ],
  taskOfLink: ({ rules, exact = false }) => ({
    game: "race",
    rules: rules as RaceRules,
    courseIsGiven: exact,
  }),
  printed: {
    assess: assessRace,
    taskOf(given: Record<string, unknown>) {
      if (given.racers)
        return {
          game: "race",
          rules: checked(given as object as RaceRules, "race"),
          courseIsGiven: true,
        };
      const preset = COURSE.some((name) => given[name] != null) ? MOUNTAINS : SPRINT;
      const rules = applySettings(copyOf(preset), RACE_SCHEMA.settings, ({ name }) =>
        given[name]?.toString(),
      );
      return taskFor(orThrow(rules, "task"), COURSE, given);
    },
    racers: ({ rules }) => namesOf(rules),
    sample: { text: faultySample, link: { rules: MOUNTAINS } },
  },
  running: {
    usualRuns: 30,
    trial: (task, runs, answers = []) => ({
      ...sameRuns(runs, answers, (outputs) => assessRace(outputs, task)),
      blames: { crash: "finish", seed: "independence" },
    }),
  },
  marking: {
    help: msg("the tortoise and the hare"),
    points: { moves: 5, chances: 4, start: 2, independence: 3, finish: 2, result: 3, drawing: 1 },
    ofChance: ["chances", "start", "independence"],
    course: {
      criterion: "finish",
      isKnown: ({ courseIsGiven }) => courseIsGiven,
      heldTo: (task, course) => ({
        ...task,
        rules: namedAfterPreset(onCourseOf(course, task.rules)),
        courseIsGiven: true,
      }),
    },
  },
};

/** `leftOut` is what the table does not say of the course, and `given` has the settings that the user gave beside it. */
function taskFor(
  table: RaceRules,
  leftOut: readonly string[],
  given: Record<string, unknown>,
): Task & RaceTask {
  const unstated = leftOut.filter((name) => given[name] == null);
  const rules = withLikelyLaps(table, unstated);
  return {
    game: "race",
    rules: given.ties == null ? rules : { ...rules, ties: rules.ties ?? "share" },
    courseIsGiven: !unstated.includes("length") || given.laps != null,
  };
}
