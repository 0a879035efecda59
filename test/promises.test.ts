// Each file in promises/ is what one release promised. Every later release must pass it unchanged.
// Seeds' games in them were worked out with the Python in docs/seeds.md, not with this program.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { nextSeed } from "../src/chance/seeds.ts";
import { readLink } from "../src/formats/links.ts";
import { json, scratchFile, snailfair } from "./command.ts";
import { open, textOf } from "./page.ts";

const folder = join(root, "test/promises");
const library = await import("../src/index.ts");
const { play, preset, readRules, simulate } = library;

describe.each(readdirSync(folder))("%s", (file) => {
  const promised = JSON.parse(readFileSync(join(folder, file), "utf8"));

  test.each(promised.seeds)("the seed $seed plays the same games", ({ seed, ...games }) => {
    const dice = { game: "dice", targets: [3, 4], ordered: false };
    const snails = (rules, answers) =>
      snailfair(["snails", "--rules", rules, "--seed", seed], answers).out;
    expect({
      mountains: play(preset("mountains"), { seed }),
      sprint: play(preset("sprint"), { seed }),
      classicWinners: snails("classic", "4\n4\n4\n4\n").match(/(?<=The winner is )\w+/g),
      twoDice: play(preset("two-dice"), { seed }),
      twoDiceOpening: snails("two-dice", "13\n")
        .match(/\d\+\d/g)
        .slice(0, 8)
        .join(" "),
      dice34: play(dice, { seed }).turns,
      firstTrial: simulate(dice, { seed, trials: 1 }).shortest.seed,
      again: nextSeed(seed),
    }).toMatchObject(games);
  });

  test.each(promised.tables)("saved table %# opens whole", ({ text, rules }) => {
    expect(readRules(Buffer.from(text))).toMatchObject({ ok: true, rules, notes: [] });
  });

  test.each(promised.dice ?? [])("dice $shown are replayed", ({ table, seed, winner, shown }) => {
    const { out } = snailfair(
      ["snails", "--rules", scratchFile("dice.csv", table), "--seed", seed],
      "3\n",
    );
    expect(out).toContain(`Dice: ${shown}\n`);
    expect(out).toContain(`The winner is ${winner}`);
  });

  test.each(promised.tallies ?? [])("saved results %# open whole", ({ text, counts }) => {
    expect(
      library.compare(preset("classic"), Buffer.from(text)).racers.map(({ count }) => count),
    ).toEqual(counts);
  });

  test.each(promised.jsonFromInput ?? [])(
    "$command --json has its fields",
    ({ command, input, fields }) => {
      const result = JSON.parse(snailfair(`${command} --json`, input).out);
      for (const field of fields.split(" ")) expect(result).toHaveProperty(field);
    },
  );

  test.each(promised.links)("the link $link opens", ({ link, means }) => {
    expect(readLink(link)).toMatchObject({ ok: true, value: means });
  });

  test.each(promised.stored)("stored game %# carries on", async ({ link, key, value, shows }) => {
    const before = (page) =>
      page.addInitScript((entry) => sessionStorage.setItem(...entry), [key, value]);
    await textOf(await open(link, { before })).toContain(shows);
  });

  test.each(Object.entries(promised.json))("%s --json has its fields", (command, fields) => {
    const result = json(command, "some words");
    for (const field of fields.split(" ")) expect(result).toHaveProperty(field);
  });

  test.each(Object.entries(promised.flags))("snailfair %s has its flags", (command, flags) => {
    const offered = snailfair(`${command} --help`).out.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(offered).toEqual(expect.arrayContaining(flags.split(" ")));
  });

  test("the library has its names", () => {
    expect(Object.keys(library)).toEqual(expect.arrayContaining(promised.exports));
    for (const [name, methods] of Object.entries(promised.methods)) {
      for (const method of methods) expect(library[name].prototype[method]).toBeTypeOf("function");
    }
  });
});
