// The fair's menu. Each game is played just as its own command plays it.
import { nextSeed } from "../../chance/seeds.ts";
import { COURSES } from "../../games/race/presets.ts";
import { describe } from "../../games/rules.ts";
import { ask, type Question } from "../../input/dialogue.ts";
import { menu } from "../../input/menu.ts";
import { converse, GOODBYE } from "../converse.ts";
import { type Flags, seedFrom } from "../flags.ts";
import { colours, print } from "../output.ts";
import * as ants from "./ants.ts";
import * as dice from "./dice.ts";
import * as race from "./race.ts";
import * as snails from "./snails.ts";
import * as words from "./words.ts";

type Stall = (flags: Flags) => Promise<void>;

const STALLS: Question<Stall | undefined> = menu("Snail Fair", "Choose a number: ", [
  { number: 1, label: "Snail Races", words: ["snails"], value: snails.run },
  { number: 2, label: "Tortoise and Hare", words: ["race"], value: chooseRace },
  { number: 3, label: "The Ants Go Marching", words: ["ants"], value: ants.run },
  { number: 4, label: "Word Statistics", words: ["words"], value: words.run },
  { number: 5, label: "Target Dice", words: ["dice"], value: dice.run },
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
  const items = COURSES.map(({ rules, title, takes }, index) => ({
    number: index + 1,
    label: `${title}: ${describe(rules)}, ${takes}`,
    words: [rules.name, title, title.replace(" race", "")],
    value: rules.name,
  }));
  await print("Item 6 of the fair's menu shows this race with graphics, in a browser.");
  const rules = await converse(ask(menu("Which race?", "Choose a race: ", items)));
  if (rules) await race.run({ ...flags, rules });
}

async function openBrowser(flags: Flags): Promise<void> {
  const { serveInBackground } = await import("./web.ts");
  await serveInBackground(flags);
}
