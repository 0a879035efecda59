// Three Amusements: the ants, the words and the dice behind one menu, which is checked by playing it.

import { accept, mapParsed } from "../../input/parsed.ts";
import { msg, t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { antsCard } from "../ants/card.ts";
import type { Card } from "../card.ts";
import { diceCard } from "../dice/card.ts";
import type { Exercise, Task, Trial } from "../exercise.ts";
import { wordsCard } from "../words/card.ts";
import { assessAmusements } from "./check.ts";
import { BAD_TARGETS, TARGETS } from "./dice.ts";
import { explore } from "./explore.ts";
import { listOf } from "./replies.ts";
import { answersOf, type Script, scriptsFor, VERSES_ASKED } from "./visits.ts";
import { parseKeys, UNEXPLORED, type Way } from "./way.ts";
import { WORD_LISTS } from "./words.ts";

type MenuTask = Task & { way?: Way };

const TASK: MenuTask = { game: "amusements", rules: {} };
/** Four runs of this many games all but surely have the 150 rolls that the dice are judged by. */
const GAMES_A_RUN = 6;
/** A program that takes a bad target rolls for ever, so it is stopped soon. */
const MOST_BYTES = { usual: 1_000_000, badTargets: 8000 };

function withWay(task: MenuTask, change: Partial<Way>): MenuTask {
  return { ...task, way: { ...UNEXPLORED, ...task.way, ...change } };
}

export const AMUSEMENTS: Exercise<MenuTask> = {
  name: "amusements",
  title: msg("Three Amusements"),
  criteria: {
    menu: msg("criterion::menu"),
    ants: msg("criterion::ants"),
    words: msg("criterion::words"),
    dice: msg("criterion::dice"),
    targets: msg("criterion::targets"),
    count: msg("criterion::count"),
  },
  extras: ["targets", "count"],
  card,
  command: {
    // Translators: flags are typed as they are.
    help: msg("ants, words and dice behind one menu, with --run"),
    task: () => accept({ task: TASK, notes: [] }),
  },
  hints: [
    {
      name: "keys",
      argument: "KEY,KEY,KEY,KEY",
      help: msg("what to type at the menu for the ants, the words, the dice and quitting"),
      label: msg("The keys for ants, words, dice and quit, as in 1,2,3,4"),
      apply: (task, text) => mapParsed(parseKeys(text), (keys) => withWay(task, { keys })),
    },
    {
      name: "sentinel",
      argument: "WORD",
      help: msg("what to type to end the list of words"),
      label: msg("The sentinel that ends the words"),
      apply: (task, sentinel) => accept(withWay(task, { sentinel })),
    },
  ],
  taskOfLink: () => TASK,
  unprinted: msg("Three Amusements is checked by playing it, as in: {command}. Or try --card.", {
    command: 'check amusements --run "java Lab5"',
  }),
  running: {
    usualRuns: 4,
    explore: async (task, program) =>
      mapParsed(await explore(task.way ?? UNEXPLORED, program), (way) => ({ ...task, way })),
    trial: ({ way = UNEXPLORED }, runs) => trial(way, runs),
  },
  marking: {
    help: msg("the three amusements, by playing them"),
    // The brief gives 5 for each extra credit, and no other points. These are out of 100.
    points: {
      menu: 15,
      ants: 15,
      words: 20,
      dice: 20,
      targets: 5,
      count: 5,
      classes: 15,
      comments: 10,
      readme: 5,
    },
    byHand: {
      // Translators: the classes of a Java program.
      classes: msg("criterion::classes"),
      comments: msg("criterion::comments"),
      readme: msg("criterion::readme"),
    },
    ofChance: ["dice"],
  },
};

/** The three toys' cards, one after another. */
function card(): Card {
  const toys = [
    { toy: t("The Ants Go Marching"), steps: antsCard().steps },
    { toy: t("Word Statistics"), steps: wordsCard().steps },
    { toy: t("Target Dice"), steps: diceCard().steps },
  ];
  return {
    title: t("Three Amusements. The menu must come back after each step, until you quit."),
    steps: toys.flatMap(({ toy, steps }) =>
      steps.map((step) => ({
        ...step,
        type: t("{where}: {text}", { where: toy, text: step.type }),
      })),
    ),
  };
}

/** `runs` is for the dice, since only they differ from run to run. */
function trial(way: Way, runs: number): Trial {
  const games = scriptsFor(way, "dice", Array(GAMES_A_RUN).fill(TARGETS));
  const refusals = BAD_TARGETS.flatMap((targets) => scriptsFor(way, "dice", [targets]));
  const scripts: Script[] = [
    ...scriptsFor(way, "ants", VERSES_ASKED),
    ...scriptsFor(way, "words", WORD_LISTS),
    ...Array<Script[]>(runs).fill(games).flat(),
    ...refusals.map((script) => ({ ...script, hasBadTargets: true })),
  ];
  const answers = scripts.map((script) => answersOf(way, script));
  return {
    scripts: answers,
    blames: { crash: "menu", seed: "dice" },
    conversations: {
      mostBytes: (plan) => MOST_BYTES[scripts[plan]?.hasBadTargets ? "badTargets" : "usual"],
    },
    wantsDifferent: (plan) => way.back.dice !== undefined && games.includes(itemAt(scripts, plan)),
    nameOf: (number, plan) =>
      t("run {number}, which was given {answers}", {
        number,
        answers: listOf(itemAt(answers, plan)),
      }),
    judge: (outputs) =>
      assessAmusements(
        outputs.map(({ plan, output }) => ({ ...itemAt(scripts, plan), output })),
        way,
      ),
  };
}
