// The fair's menu. Each game is played just as its own command plays it.

import { nextSeed } from "../../chance/seeds.ts";
import { describe } from "../../formats/rules.ts";
import { ask, type Question } from "../../input/dialogue.ts";
import { menu } from "../../input/menu.ts";
import { worded } from "../../language/messages.ts";
import { FULL_RACE, QUICK_RACE } from "../../wording/race-commentary.ts";
import { converse, GOODBYE } from "../converse.ts";
import { type Flags, seedFrom } from "../flags.ts";
import { colours, print } from "../output.ts";

type Stall = (flags: Flags) => Promise<void>;

/** Each game is loaded only when it is chosen, to keep the start quick. */
function loaded(load: () => Promise<{ run: Stall }>): Stall {
  return async (flags) => (await load()).run(flags);
}

const STALLS: Question<Stall | undefined> = menu("Snail Fair", "Choose a number: ", [
  {
    number: 1,
    label: "Snail Races",
    words: ["snails"],
    value: loaded(() => import("./snails.ts")),
  },
  { number: 2, label: "Tortoise and Hare", words: ["race"], value: chooseRace },
  {
    number: 3,
    label: "The Ants Go Marching",
    words: ["ants"],
    value: loaded(() => import("./ants.ts")),
  },
  {
    number: 4,
    label: "Word Statistics",
    words: ["words"],
    value: loaded(() => import("./words.ts")),
  },
  { number: 5, label: "Target Dice", words: ["dice"], value: loaded(() => import("./dice.ts")) },
  { number: 6, label: "Open the fair in a browser", words: ["web"], value: openBrowser },
  { number: 0, label: "Quit", words: ["quit", "q", "exit"], value: undefined },
]);

export async function run(flags: Flags): Promise<void> {
  const firstSeed = seedFrom(flags);
  const seeds = new Map<Stall, string>();
  await print(`${colours.green("_@_v")}  Welcome to Snail Fair!`);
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
  const items = [FULL_RACE, QUICK_RACE].map(({ rules, title, takes }, index) => ({
    number: index + 1,
    label: `${worded(title)}: ${describe(rules)}, ${worded(takes)}`,
    words: [rules.name, worded(title), ...worded(title).split(" ", 1)],
    value: rules.name,
  }));
  await print("Item 6 of the fair's menu shows this race with graphics, in a browser.");
  const rules = await converse(ask(menu("Which race?", "Choose a race: ", items)));
  if (rules) await (await import("./race.ts")).run({ ...flags, rules });
}

async function openBrowser(flags: Flags): Promise<void> {
  const { serveInBackground } = await import("./web.ts");
  await serveInBackground(flags);
}
