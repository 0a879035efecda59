// Each file in promises/ is what one release promised. Every later release must pass it unchanged.
// Seeds' games in them were worked out with the Python in docs/seeds.md, not with this program. So were
// the counts and verdicts: a model wrote each sheet and program, with a known tally or fault.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { nextSeed } from "../src/chance/seeds.ts";
import { readLink } from "../src/formats/links/links.ts";
import { sum } from "../src/lists.ts";
import { json, scratch, scratchFile, snailfair } from "./command.ts";
import { button, open, textOf } from "./page.ts";
import { scratchClass } from "./scratch-class.ts";

const folder = join(root, "test/promises");
const library = await import("../src/index.ts");
const { play, preset, readRules, simulate } = library;

function expectFields(result, fields) {
  for (const field of fields.split(" ")) expect(result).toHaveProperty(field);
}

/** Storage as an earlier visit left it. */
function storing({ local = {}, session = {} }) {
  const restore = ([local, session]) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  };
  return (page) => page.addInitScript(restore, [local, session]);
}

const parseCsv = (text) => Papa.parse(text.trim(), { header: true });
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
    expect(
      library.compare(preset("classic"), Buffer.from(text)).racers.map(({ count }) => count),
    ).toEqual(counts);
  });

  test.each(promised.jsonFromInput ?? [])(
    "$command --json has its fields",
    ({ command, input, fields }) => {
      expectFields(JSON.parse(snailfair(`${command} --json`, input).out), fields);
    },
  );

  test.each(promised.links)("the link $link opens", ({ link, means }) => {
    expect(readLink(link)).toMatchObject({ ok: true, value: means });
  });

  test.each(promised.stored)("stored game %# carries on", async ({ link, key, value, shows }) => {
    const before = storing({ session: { [key]: value } });
    await textOf(await open(link, { before })).toContain(shows);
  });

  test.each(Object.entries(promised.json))("%s --json has its fields", (command, fields) => {
    expectFields(json(command, "some words"), fields);
  });

  test.each(Object.entries(promised.flags))("snailfair %s has its flags", (command, flags) => {
    const offered = snailfair(`${command} --help`).out.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(offered).toEqual(expect.arrayContaining(flags.split(" ")));
  });

  test.each(Object.entries(promised.presets ?? {}))("the preset %s is the same", (name, rules) => {
    expect(preset(name)).toMatchObject(rules);
  });

  test.each(promised.problems ?? [])("a table is refused as $problem.code", ({ text, problem }) => {
    for (const { lang } of promised.languages)
      expect(readRules(text, { lang }).problems[0]).toMatchObject(problem);
  });

  test.each(promised.sheets ?? [])("$name is counted", (sheet) => {
    const { rules, text, workbook, options, counts, chiSquare, degreesOfFreedom } = sheet;
    const bytes = workbook ? Buffer.from(workbook, "base64") : Buffer.from(text);
    const results = [library.compare(preset(rules), bytes, options)];
    if (options) {
      const flags = Object.entries(options).map(([name, value]) =>
        value === true ? `--${name}` : `--${name}=${value}`,
      );
      results.push(json(["compare", "snails", "-", "--rules", rules, ...flags], bytes));
    }
    for (const result of results) {
      expect(result.racers.map(({ count }) => count)).toEqual(counts);
      if (chiSquare)
        expect(result).toMatchObject({ chiSquare: expect.closeTo(chiSquare, 8), degreesOfFreedom });
    }
  });

  test.each(promised.outputs ?? [])("$name gets the verdict $verdict", (output) => {
    const { task, options, command, text, verdict, criteria, finding } = output;
    const [program] = library.check(task, text, options).programs;
    const verdicts = Object.fromEntries(program.criteria.map((each) => [each.name, each.verdict]));
    expect(program.verdict, program.summary).toBe(verdict);
    expect(Object.keys(verdicts)).toEqual(expect.arrayContaining(promised.criteria[task.game]));
    expect(verdicts).toMatchObject(criteria);
    if (finding) expect(program.findings).toContainEqual(expect.objectContaining(finding));
    if (!command) return;
    const { data, meta } = parseCsv(snailfair(`${command} - --csv`, text).out);
    const columns = [...promised.checkColumns, ...promised.criteria[task.game]];
    expect(meta.fields.slice(0, columns.length)).toEqual(columns);
    expect(data).toMatchObject([{ verdict, ...criteria }]);
  });

  test.each(promised.classes ?? [])("class %# gets its marks", (marking) => {
    const { command, files, columns, students, cells } = marking;
    const work = scratchClass(files);
    const out = `${work}-marks`;
    const report = json([...command.split(" "), work, "--out", out, "--unconfined"]);
    expectFields(report, promised.marks.json);
    expect(report.students).toMatchObject(students);
    const { data, meta } = parseCsv(readFileSync(join(out, "marks.csv"), "utf8"));
    expect(meta.fields.slice(0, columns.length)).toEqual(columns);
    if (cells) expect(data).toMatchObject(cells);
    students.forEach((student, place) => {
      const row = data[place];
      for (const [name, value] of Object.entries(student)) expect(row[name]).toBe(`${value ?? ""}`);
      const own = command.includes("--one") ? out : join(out, row.folder);
      for (const name of promised.marks.files) expect(existsSync(join(own, name)), name).toBe(true);
      if (student.score === null) return;
      const results = JSON.parse(readFileSync(join(own, "results.json"), "utf8"));
      expectFields(results, promised.marks.results);
      expect(sum(results.tests.map(({ score }) => score))).toBe(student.score);
    });
  });

  test.each(promised.languages ?? [])("the language $lang is spoken", async ({ lang, decimal }) => {
    expect(snailfair(`odds dice 3 4 --lang ${lang}`).out).toContain(decimal);
    const [sheet, output] = [promised.sheets[0], promised.outputs[0]];
    const compared = (options) => library.compare(preset(sheet.rules), sheet.text, options).racers;
    expect(compared({ lang })).toEqual(compared());
    const [program] = library.check(output.task, output.text, { lang }).programs;
    expect(program).toMatchObject({ verdict: output.verdict, reading: expect.any(String) });
    const saved = snailfair(`web --out - --lang ${lang}`).out;
    expect(saved).toMatch(new RegExp(`<html [^>]*data-lang="${lang}"`));
    const address = pathToFileURL(join(scratch, scratchFile(`${lang}.html`, saved))).href;
    await languageOf(await open("", { address, locale: lang === "de" ? "fr" : "de" })).toBe(lang);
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

  test("the library has its names", () => {
    expect(Object.keys(library)).toEqual(expect.arrayContaining(promised.exports));
    for (const [name, methods] of Object.entries(promised.methods)) {
      for (const method of methods) expect(library[name].prototype[method]).toBeTypeOf("function");
    }
  });
});
