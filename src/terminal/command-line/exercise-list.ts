// The commands that check and mark, with a word for each exercise. They are declared apart, since that loads every checker.

import type { Option } from "commander";
import type { Exercise } from "../../check/exercise.ts";
import { EXERCISES } from "../../check/exercises.ts";
import { msg } from "../../language/messages.ts";
import type { TopCommand } from "./command-list.ts";
import { DICE_RULES, flag, RACE_RULES, SNAIL_RULES } from "./flag-list.ts";
import {
  CARD,
  CHECK_FLAGS,
  EXPORT_FLAGS,
  MARK_FLAGS,
  REVIEW_FLAGS,
  RUN_EXAMPLE,
} from "./tool-flags.ts";

const RULES = { snails: SNAIL_RULES, race: RACE_RULES, dice: DICE_RULES };

const COMMANDED = EXERCISES.filter(({ variantOf }) => !variantOf);

function ownFlags({ name: own, command, hints = [] }: Exercise): Option[] {
  return [
    ...(command.rules ? RULES[command.rules] : []),
    ...EXERCISES.filter(({ variantOf }) => variantOf === own).map(({ name, command }) =>
      flag(`--${name}`, command.help).conflicts(["run", "runs", "input"]),
    ),
    ...hints.map(({ name, argument, help }) =>
      flag(`--${name} <${argument}>`, help).conflicts("card"),
    ),
  ];
}

function usageOf({ name, command, printed }: Exercise): string {
  const words = [...(command.numbers?.names ?? []), ...(printed ? ["PATH..."] : [])];
  return [name, ...words.map((word) => `[${word}]`)].join(" ");
}

export const EXERCISE_COMMANDS: TopCommand[] = [
  {
    usage: "check",
    help: msg("check a program of your own, from what it prints"),
    advice: msg(
      "Name the exercise first: {names}. Then give a file of what your program printed, or the command that runs it:\n  {file}\n  {run}",
      {
        names: COMMANDED.map(({ name }) => name).join(", "),
        file: "snailfair check race output.txt",
        run: `snailfair check race ${RUN_EXAMPLE}`,
      },
    ),
    games: COMMANDED.map((exercise) => ({
      usage: usageOf(exercise),
      help: exercise.command.help,
      advice: exercise.unprinted,
      flags: [...ownFlags(exercise), ...(exercise.running ? CHECK_FLAGS : [CARD])],
    })),
    load: () => import("../commands/check.ts"),
  },
  {
    usage: "mark",
    help: msg("build, run and mark a class's programs, from a zip or a folder"),
    games: COMMANDED.flatMap((exercise) =>
      exercise.marking
        ? {
            usage: `${exercise.name} <PATH...>`,
            help: exercise.marking.help,
            flags: [...ownFlags(exercise), ...MARK_FLAGS],
          }
        : [],
    ),
    load: () => import("../commands/mark.ts"),
  },
  {
    usage: "review <FOLDER>",
    help: msg("go through a class's marks in a browser, and settle them"),
    flags: REVIEW_FLAGS,
    load: () => import("../commands/review.ts"),
  },
  {
    usage: "export <FOLDER>",
    help: msg("put a class's marks in its gradebook, or its feedback in a zip"),
    flags: EXPORT_FLAGS,
    load: () => import("../commands/export.ts"),
  },
];
