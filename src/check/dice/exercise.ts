// Target Dice: two dice are rolled until they match two targets.

import type { Roll } from "../../chance/two-dice.ts";
import { checked } from "../../formats/arguments.ts";
import { type DiceRules, TARGET } from "../../games/dice/dice.ts";
import { accept, refuse } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { type Exercise, sameRuns, type Task } from "../exercise.ts";
import { diceCard } from "./card.ts";
import { assessDice } from "./check.ts";
import { allowingForMenu } from "./menus.ts";

/** Targets that are left out are told from the output. */
type DiceTask = Task & { rules: { game: "dice"; targets?: Roll; ordered: boolean } };

/** They differ, so that a program which wants them in one order only is found out. */
const TYPED_TARGETS: Roll = [2, 5];

function taskFor(targets: Roll | undefined, ordered: unknown): DiceTask {
  return {
    game: "dice",
    rules: { game: "dice", ...(targets && { targets }), ordered: Boolean(ordered) },
  };
}

export const DICE: Exercise<DiceTask> = {
  name: "dice",
  title: msg("Target Dice"),
  criteria: {
    faces: msg("criterion::faces"),
    independence: msg("criterion::independence"),
    stopping: msg("criterion::stopping"),
    count: msg("criterion::count"),
  },
  card: diceCard,
  command: {
    help: msg("from its rolls; the targets A and B may be left out"),
    numbers: { names: ["A", "B"], range: TARGET },
    rules: "dice",
    task({ numbers, flags, isOursToAnswer }) {
      const isTyped = numbers.length === 0 && isOursToAnswer;
      const [a, b] = isTyped ? TYPED_TARGETS : numbers;
      if (a === undefined) return accept({ task: taskFor(undefined, flags.ordered), notes: [] });
      if (b === undefined)
        return refuse("one-target", "Give both targets or neither, as in: {command}", {
          command: "check dice 3 4 output.txt",
        });
      const notes = isTyped ? [msg("The program is given the targets {a} and {b}.", { a, b })] : [];
      return accept({ task: taskFor([a, b], flags.ordered), notes });
    },
  },
  taskOfLink({ rules, anyTargets }) {
    const { targets, ordered } = rules as DiceRules;
    return taskFor(anyTargets ? undefined : targets, ordered);
  },
  printed: {
    assess: (outputs, { rules }) => allowingForMenu(assessDice(outputs, rules), outputs),
    taskOf: (given: DiceRules) =>
      given.targets == null
        ? taskFor(undefined, given.ordered)
        : { game: "dice", rules: checked(given) },
  },
  running: {
    usualRuns: 30,
    trial: ({ rules }, runs, answers = rules.targets?.map(String) ?? []) => ({
      ...sameRuns(runs, answers, (outputs) => assessDice(outputs, rules)),
      blames: { crash: "stopping", seed: "independence" },
    }),
  },
};
