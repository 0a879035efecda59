// Each file in promises/ holds what one release stored, and what its seeds played. Every later release
// must pass it unchanged. The games were worked out with the Python in docs/seeds.md, not with this program.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { nextSeed } from "../src/chance/seeds.ts";
import { readLink } from "../src/formats/links/links.ts";
import { compare, play, preset, readRules, simulate } from "../src/index.ts";
import { scratchFile, snailfair } from "./command.ts";
import { button, open, textOf } from "./page.ts";

const folder = join(root, "test/promises");

/** Storage as an earlier visit left it. */
function storing({ local = {}, session = {} }) {
  const restore = ([local, session]) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  };
  return (page) => page.addInitScript(restore, [local, session]);
}

const languageOf = (page) => expect.poll(() => page.locator("html").getAttribute("lang"));

describe.each(readdirSync(folder).filter((name) => name.endsWith(".json")))("%s", (file) => {
  const promised = JSON.parse(readFileSync(join(folder, file), "utf8"));

  test.each(promised.seeds)("the seed $seed plays the same games", ({ seed, ...games }) => {
    const dice = { game: "dice", targets: [3, 4], ordered: false };
    const snails = (rules, answers) =>
      snailfair(["snails", "--rules", rules, "--seed", seed], answers).out;
    const played = {
      mountains: () => play(preset("mountains"), { seed }),
      sprint: () => play(preset("sprint"), { seed }),
      classicWinners: () => snails("classic", "4\n4\n4\n4\n").match(/(?<=The winner is )\w+/g),
      twoDice: () => play(preset("two-dice"), { seed }),
      twoDiceOpening: () =>
        snails("two-dice", "13\n")
          .match(/\d\+\d/g)
          .slice(0, 8)
          .join(" "),
      oneDie: () => play(preset("one-die"), { seed }),
      dice34: () => play(dice, { seed }).turns,
      firstTrial: () => simulate(dice, { seed, trials: 1 }).shortest.seed,
      again: () => nextSeed(seed),
    };
    const names = Object.keys(games);
    expect(Object.fromEntries(names.map((name) => [name, played[name]()]))).toMatchObject(games);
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
    expect(compare(preset("classic"), Buffer.from(text)).racers.map(({ count }) => count)).toEqual(
      counts,
    );
  });

  test.each(promised.links)("the link $link opens", ({ link, means }) => {
    expect(readLink(link)).toMatchObject({ ok: true, value: means });
  });

  test.each(promised.stored)("stored game %# carries on", async ({ link, key, value, shows }) => {
    const before = storing({ session: { [key]: value } });
    await textOf(await open(link, { before })).toContain(shows);
  });

  test.each(Object.entries(promised.presets ?? {}))("the preset %s is the same", (name, rules) => {
    expect(preset(name)).toMatchObject(rules);
  });

  test.each(promised.visits ?? [])("stored state opens: $name", async (visit) => {
    const { link, press = [], shows, totals, fields, lang, seedIsNot } = visit;
    const page = await open(link, { before: storing(visit) });
    for (const name of press) await button(page, name).click();
    const values = () =>
      page.locator("input, textarea, select").evaluateAll((all) => all.map(({ value }) => value));
    const numbers = async () => (await page.locator("tfoot").innerText()).match(/\d+/g).map(Number);
    if (shows) await textOf(page).toContain(shows);
    if (totals) await expect.poll(numbers).toEqual(totals);
    if (fields) await expect.poll(values).toEqual(expect.arrayContaining(fields));
    if (lang) await languageOf(page).toBe(lang);
    if (seedIsNot)
      await expect.poll(() => readLink(page.url()).value.seed).not.toBeOneOf(seedIsNot);
    expect.hasAssertions();
  });

  test.each(Object.entries(promised.panels?.lessons ?? {}))(
    "a lesson opens at the panel %s",
    async (name, lessons) => {
      const { link, key } = promised.panels;
      const page = await open(link, { before: storing({ session: { [key]: lessons } }) });
      expect(await page.getByRole("radio", { name, exact: true }).isChecked()).toBe(true);
    },
  );
});
