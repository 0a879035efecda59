// The fair's menu. Each game is played just as its own command plays it.

import { nextSeed } from "../../chance/seeds.ts";
import { describe } from "../../formats/rules/rules.ts";
import { ask, type Question } from "../../input/dialogue.ts";
import { type Item, menu } from "../../input/menu.ts";
import { t, worded } from "../../language/messages.ts";
import { FULL_RACE, QUICK_RACE } from "../../wording/race-commentary.ts";
import { type Flags, seedFrom } from "../flags.ts";
import { colours, print } from "../output.ts";
import { converse, GOODBYE } from "../playing/converse.ts";

type Stall = (flags: Flags) => Promise<void>;

// Each game is loaded only when it is chosen, to keep the start quick.
const playSnails: Stall = async (flags) => (await import("./snails.ts")).run(flags);
const playAnts: Stall = async (flags) => (await import("./ants.ts")).run(flags);
const playWords: Stall = async (flags) => (await import("./words.ts")).run(flags);
const playDice: Stall = async (flags) => (await import("./dice.ts")).run(flags);

/** It is chosen by its number, its label or one of its words. */
function item<T>(number: number, label: string, words: string[], value: T): Item<T> {
  return { number, label, words: [label, ...words], value };
}

const STALLS: Question<Stall | undefined> = menu("Snail Fair", t("Choose a number: "), [
  item(1, t("Snail Races"), ["snails", t("typed::snails")], playSnails),
  item(2, t("Tortoise and Hare"), ["race", t("typed::race")], chooseRace),
  item(3, t("The Ants Go Marching"), ["ants", t("typed::ants")], playAnts),
  item(4, t("Word Statistics"), ["words", t("typed::words")], playWords),
  item(5, t("Target Dice"), ["dice", t("typed::dice")], playDice),
  item(6, t("Open the fair in a browser"), ["web", t("typed::web")], openBrowser),
  item(0, t("Quit"), ["quit", "q", "exit"], undefined),
]);

export async function run(flags: Flags): Promise<void> {
  const firstSeed = seedFrom(flags);
  const seeds = new Map<Stall, string>();
  await print(`${colours.green("_@_v")}  ${t("Welcome to Snail Fair!")}`);
  for (;;) {
    const stall = await converse(ask(STALLS));
    if (!stall) return print(GOODBYE);
    const seed = seeds.get(stall) ?? firstSeed;
    seeds.set(stall, nextSeed(seed));
    await print();
    await stall({ ...flags, seed });
  }
}

async function chooseRace(flags: Flags): Promise<void> {
  const races = [
    { ...FULL_RACE, words: ["full", "full race", t("typed::full")] },
    { ...QUICK_RACE, words: ["quick", "quick race", t("typed::quick")] },
  ];
  const items = races.map(({ rules, title, takes, words }, index) => ({
    number: index + 1,
    // Translators: a race's title, its course, and a time such as "about 17 minutes".
    label: t("{title}: {course}, {time}", { title, course: describe(rules), time: takes }),
    words: [rules.name, worded(title), ...words],
    value: rules.name,
  }));
  await print(t("Item 6 of the fair's menu shows this race with graphics, in a browser."));
  const rules = await converse(ask(menu(t("Which race?"), t("Choose a race: "), items)));
  if (rules) await (await import("./race.ts")).run({ ...flags, rules });
}

async function openBrowser(flags: Flags): Promise<void> {
  const { serveInBackground } = await import("./web.ts");
  await serveInBackground(flags);
}
