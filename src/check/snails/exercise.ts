// Snail Races, which is checked by playing it.

import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { accept } from "../../input/parsed.ts";
import { msg, t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import type { Exercise, Task, Trial } from "../exercise.ts";
import { snailCard } from "./card.ts";
import { assessSnails } from "./check.ts";
import { ORDINARY, ordinaryScript, type Purse, type Script, specialScripts } from "./scripts.ts";

export const SNAILS: Exercise<Task & Purse> = {
  name: "snails",
  title: msg("Snail Races"),
  criteria: {
    choices: msg("criterion::choices"),
    bets: msg("criterion::bets"),
    money: msg("criterion::money"),
    fairness: msg("criterion::fairness"),
    ending: msg("criterion::ending"),
  },
  isAboutMoney: true,
  card: snailCard,
  command: {
    // Translators: flags are typed as they are.
    help: msg("by playing it, with --run"),
    rules: "snails",
    task: ({ rules, flags: { money = STARTING_MONEY } }) =>
      accept({
        task: { game: "snails", rules: rules as SnailRules, money: Number(money) },
        notes: [],
      }),
  },
  taskOfLink: ({ rules }) => ({
    game: "snails",
    rules: rules as SnailRules,
    money: STARTING_MONEY,
  }),
  unprinted: msg("Snail Races is checked by playing it, as in: {command}. Or try --card.", {
    command: 'check snails --run "java SnailRaces"',
  }),
  running: { usualRuns: 30, example: "java SnailRaces", trial },
  marking: {
    help: msg("snail races, by playing them"),
    points: { choices: 3, bets: 4, money: 6, fairness: 4, ending: 3 },
    ofChance: ["fairness"],
  },
};

/** How many of its answers a run's name lists. */
const MOST_SHOWN = 12;

/** `opening` is typed before each script, for a program that first asks for a name. */
function trial(purse: Purse, runs: number, opening: string[] = []): Trial {
  const special = specialScripts(purse);
  const scripts = [
    ...Array<Script>(Math.max(1, runs - special.length)).fill(ordinaryScript(purse)),
    ...special,
  ];
  function nameOf(number: number, plan: number): string {
    const { answers } = itemAt(scripts, plan);
    const shown = answers.length > MOST_SHOWN ? [...answers.slice(0, MOST_SHOWN), "..."] : answers;
    // Translators: one run of a student's program, and what was typed into it. It follows "In", so give it any article that it needs.
    return t("run {number}, which was given {answers}", { number, answers: shown.join(" ") });
  }
  return {
    blames: { crash: "ending", seed: "fairness" },
    cutShort: ["money"],
    scripts: scripts.map(({ answers }) => [...opening, ...answers]),
    wantsDifferent: (plan) => scripts[plan]?.name === ORDINARY,
    nameOf,
    judge: (outputs) =>
      assessSnails(
        outputs.map(({ plan, output }) => ({ ...itemAt(scripts, plan), output })),
        purse,
      ),
  };
}
