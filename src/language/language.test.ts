import { expect, test } from "vitest";
import { parseMoney } from "../input/money.ts";
import { parseTyped, parseWhole } from "../input/numbers.ts";
import { inLanguage, language } from "./language.ts";
import { msg, t, worded } from "./messages.ts";
import { fixed, grouped, listed, percentage } from "./numbers.ts";

const plainSpaces = (text) => text.replace(/\s/g, " ");

test.each([
  ["en", "1,234,567.5 4.18 12.5% A, B or C"],
  ["es", "1.234.567,5 4,18 12,5 % A, B o C"],
  ["fr", "1 234 567,5 4,18 12,5 % A, B ou C"],
  ["de", "1.234.567,5 4,18 12,5 % A, B oder C"],
])("numbers and lists in %s", (code, expected) => {
  const shown = inLanguage(code, {}, () => [
    grouped(1_234_567.5),
    fixed(4.175, 2),
    percentage(0.125, 1),
    listed(["A", "B", "C"], "or"),
  ]);
  expect(plainSpaces(shown.join(" "))).toBe(expected);
});

test("French counts 0 and 1.5 as singular, and English does not", () => {
  const laps = "{n, plural, one {# lap} other {# laps}}";
  const all = () => [0, 1, 1.5, 2].map((n) => t(laps, { n })).join("; ");
  expect(all()).toBe("0 laps; 1 lap; 1.5 laps; 2 laps");
  const french = { [laps]: "{n, plural, one {# tour} other {# tours}}" };
  expect(inLanguage("fr", french, all)).toBe("0 tour; 1 tour; 1,5 tour; 2 tours");
});

test("a message takes its language when it is worded, and so do those inside it", () => {
  const message = msg("Row {row}: {about}", { row: 2, about: msg("verb::Open") });
  const german = { "Row {row}: {about}": "Zeile {row}: {about}", "verb::Open": "Öffnen" };
  expect(inLanguage("de", german, () => worded(message))).toBe("Zeile 2: Öffnen");
  expect(worded(message)).toBe("Row 2: Open");
});

test("a value is never read as a pattern", () => {
  const name = "{x} <b> '{' # \\u001b $&";
  expect(t("{name} wins", { name })).toBe(`${name} wins`);
});

test("the language goes back after an exception", () => {
  expect(() => inLanguage("de", {}, () => JSON.parse("{"))).toThrow();
  expect(language()).toBe("en");
});

test.each([
  ["de", "12,5", 12_50],
  ["de", "12.50", 12_50],
  ["de", "1.000", 1000_00],
  ["es", "1.000,50", 1000_50],
  ["fr", "1 000,50", 1000_50],
  ["de", "1,000", undefined],
  ["en", "1,000", 1000_00],
  ["en", "1.000", undefined],
])("in %s, %j is typed for %s cents", (code, typed, cents) => {
  expect(inLanguage(code, {}, () => parseTyped(typed, parseMoney)).value).toBe(cents);
});

test.each(["1,234", "2,5", "1.000.000"])("a refusal quotes %s as it was typed", (typed) => {
  const range = { what: msg("A count"), least: 1, most: 100_000 };
  const { reason } = inLanguage("de", {}, () => parseTyped(typed, (x) => parseWhole(x, range)));
  expect(reason.values.given).toBe(`"${typed}"`);
});

test("10,000 is never ten thousand in German", () => {
  const range = { what: msg("A count"), least: 1, most: 100_000 };
  const read = (typed) =>
    inLanguage("de", {}, () => parseTyped(typed, (x) => parseWhole(x, range)));
  expect(read("10.000").value).toBe(10_000);
  expect(read("10,000").ok).toBe(false);
});
