// --lang, and what has to hold in any language.
import { join } from "node:path";
import { expect, test } from "vitest";
import { json, refusal, scratch, scratchFile, snailfair } from "./command.ts";

test.each([
  "--lang de odds dice 3 4",
  "odds --lang de dice 3 4",
  "odds dice 3 --lang=de 4",
  "odds dice 3 4 --lang fr --lang DE",
])("%s shows decimal commas, and suggests a command in German", (line) => {
  const { out } = snailfair(line);
  expect(out).toMatch(/5,56\s%/);
  expect(out).toContain("snailfair simulate dice 3 4 --lang de\n");
});

test.each([
  ["en", "5.56"],
  ["es", "5,56"],
  ["fr", "5,56"],
  ["de", "5,56"],
])("--lang %s writes %s", (lang, decimal) => {
  expect(snailfair(`odds dice 3 4 --lang ${lang}`).out).toContain(decimal);
});

test("a language's region is ignored", () => {
  const spanish = snailfair("odds dice 3 4 --lang es").out;
  for (const tag of ["es-MX", "es_MX"])
    expect(snailfair(`odds dice 3 4 --lang ${tag}`).out).toBe(spanish);
  expect(refusal("ants 1 --lang xx-ES")).toContain('no language "xx-ES"');
});

test("the environment does not choose the language", () => {
  const env = { LANG: "de_DE.UTF-8", LC_ALL: "de_DE.UTF-8", LANGUAGE: "de" };
  const english = snailfair("odds dice 3 4").out;
  expect(english).toContain("5.56%");
  expect(snailfair("odds dice 3 4", "", { env }).out).toBe(english);
  expect(snailfair("odds dice 3 4 --lang en").out).toBe(english);
});

test("a seed is never taken for the flag", () => {
  expect(snailfair("dice 3 4 --seed --lang=de").err).toBe("Seed: --lang=de\n");
});

test("JSON is the same in every language, from threads too", () => {
  const line = "handicap --rules two-dice --most 3";
  expect(json(`${line} --lang fr`)).toEqual(json(line));
});

test("a language that there is not is refused, with the choices", () => {
  expect(refusal("ants 1 --lang xx")).toMatch(/no language "xx"\. Choose en, .*\bes\b/);
});

test("the page is marked with the language, if one is asked for", () => {
  const tag = (flags) => /<html [^>]*>/.exec(snailfair(`web --out - ${flags}`).out)[0];
  expect(tag("--lang es --guess")).toMatch(/^<html data-lang="es" data-guess /);
  expect(tag("--lang en")).toMatch(/^<html data-lang="en" /);
  expect(tag("")).not.toContain("data-lang");
});

test("an English start loads no catalogue and makes no Intl format", () => {
  const spy = [
    "for(const name of Object.getOwnPropertyNames(Intl))Intl[name]=()=>{throw Error(name)}",
    "process.on('exit',()=>console.error(Object.keys(require.cache).join()))",
  ].join(";");
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(join(scratch, scratchFile("spy.cjs", spy)))}`,
  };
  const { err, code } = snailfair("snails --seed a", "1\n5\n0\n", { env });
  expect(code, err).toBe(0);
  expect(err).toContain("main.cjs");
  expect(err).not.toContain("catalogues");
  expect(snailfair("--lang es --version", "", { env }).err).toContain("catalogues");
});

test.each([
  ["mark race", "missing required argument 'PATH'"],
  ["race --rules", "option '--rules <NAME|FILE>' argument missing"],
  ["race --json --trace", "option '--trace' cannot be used with option '--json'"],
  ["ants 1 2", "too many arguments for 'ants'. Expected 1 argument but got 2."],
  ["race -x", "unknown option '-x'"],
  ["race --sed 1", "unknown option '--sed'\n(Did you mean --seed?)"],
  ["odds dace", "unknown command 'dace'\n(Did you mean one of dice, race?)"],
])("commander's refusal of %s is in our words", (line, words) => {
  expect(refusal(line)).toBe(`snailfair: ${words}\nAdd --help to see what can be given.\n`);
});
