import fc from "fast-check";
import { expect, test } from "vitest";
import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import { CLASSIC } from "../../games/snails/presets.ts";
import { worded } from "../../language/messages.ts";
import { readLink, writeLink } from "./links.ts";

const EDITED = { ...SPRINT, name: "custom", racers: SPRINT.racers.toReversed() };

test("a link has the flags' names for keys", () => {
  const link = { stall: "race", lab: false, rules: SPRINT, seed: "demo" };
  expect(writeLink(link)).toMatch(/^#\/race\?v=2&sum=\w+&rules=sprint&seed=demo$/);
  expect(readLink(" file:///C:/fair.html#/race/?seed=demo&rules=sprint ").value).toEqual(link);
  expect(readLink("#/race").value.rules).toEqual(MOUNTAINS);
  expect(readLink("#/snails?no-betting&steps=3").value).toMatchObject({
    guess: true,
    rules: { racers: Array(3).fill({ steps: 3 }) },
  });
});

test("any seed survives the trip", () => {
  const seeds = fc.string({ unit: "grapheme", minLength: 1 }).map((seed) => `${seed}+&#%.`.trim());
  fc.assert(
    fc.property(
      seeds,
      (seed) => readLink(writeLink({ stall: "race", rules: EDITED, seed })).value.seed === seed,
    ),
  );
});

test("edited rules travel inside the link, and any cut in it is noticed", () => {
  const address = writeLink({ stall: "race", rules: EDITED, seed: "demo" });
  expect(readLink(address).value.rules).toEqual(EDITED);
  for (let end = "#/race?v=2".length; end < address.length; end++)
    expect(readLink(address.slice(0, end)).ok).toBe(false);
});

test("a link that is cut short in its seed, or gains a letter, is refused", () => {
  const address = writeLink({ stall: "race", rules: SPRINT, seed: "demo" });
  for (const damaged of [`${address}s`, address.slice(0, -1), address.replace("&seed=demo", "")])
    expect(worded(readLink(damaged).reason)).toContain("cut short");
});

test("a guessing link has no word of money", () => {
  const rules = { ...CLASSIC, payout: 5, racers: CLASSIC.racers.slice(1) };
  expect(
    writeLink({ stall: "snails", lab: true, rules, guess: true, money: 5, bet: 5, goal: 9 }),
  ).not.toMatch(/bet|money|payout|goal/);
});

test.each([
  ["#/race?v=3&anything=new", "newer version"],
  ["#/race?v=x", "damaged"],
  ["#/horses", "no stall"],
  ["#/ants/lab", "no stall"],
  ["#/race?rules=classic", "no rules called"],
  ["#/race?lenght=70", '"lenght"'],
  ["#/race?laps=21", "1 to 20"],
  ["#/race?seed=a&seed=b", "twice"],
  ["#/race?seed=%E0%A4", "garbled"],
  ["#/dice?a=3", "one of the two"],
])("%s is refused: %s", (address, reason) => {
  expect(worded(readLink(address).reason)).toContain(reason);
});

test.each(["demo", "demo."])("a link with the seed %s opens from inside a sentence", (seed) => {
  const link = { stall: "race", lab: false, rules: SPRINT, seed };
  for (const [before, after] of [
    ["", "."],
    ["(", ")."],
    ["<", ">"],
    ["", "%5D,"],
  ])
    expect(readLink(`${before}fair.html${writeLink(link)}${after}`).value).toEqual(link);
  expect(readLink(`${writeLink(link)}x.`).ok).toBe(false);
});
