import { expect, test } from "vitest";
import { isSupported } from "../scripts/tools.js";
import { Ants, bankroll, odds, play, preset, readRules, simulate, Words } from "./index.ts";

const sprint = preset("sprint");
const classic = preset("classic");

test.each([
  [() => odds({ ...sprint, length: "70" }), 'rules.length must be a number, not the text "70"'],
  [
    () => odds({ ...sprint, racers: [{ name: "A" }, null] }),
    /rules.racers\[0\].moves must be a list.*\nrules.racers\[1\] must be an object/,
  ],
  [() => odds({ game: "dice" }), "rules.targets must be a list"],
  [() => odds({ ...sprint, ties: "Fox" }), 'not "Fox"'],
  [
    () => odds("sprint"),
    'rules must be an object whose game is "race", "snails" or "dice", not the text "sprint"',
  ],
  [() => play(sprint), "options must be an object"],
  [() => simulate(sprint, { seed: 5 }), "options.seed must be text"],
  [() => simulate(sprint, { seed: "a", trials: "9" }), "options.trials must be a number"],
  [() => bankroll(sprint, { bet: 1, goal: 300 }), 'rules.game must be "snails"'],
  [() => bankroll(classic), "options must be an object"],
  [() => bankroll(classic, { bet: 5 }), "options.goal"],
  [() => readRules(7), "table must be text"],
  [() => new Ants("3"), 'not "3"'],
  [() => new Words().add(7), "text must be a string"],
])("misuse %# names its argument", (misuse, message) => {
  expect(misuse).toThrow(message);
});

test("a course that the table leaves out is pointed out", () => {
  expect(readRules("racer,chance,squares,length\nA,1,1,70\nB,1,1").notes).toEqual([
    expect.stringMatching(/does not give the laps.*70 squares, 2 laps/),
  ]);
});

test("with ties given to a racer, play, simulation and odds all hold to it", () => {
  const rules = { ...sprint, ties: "Hare" };
  expect(play(rules, { seed: "tie48" }).winners).toEqual(["Hare"]);
  expect(odds(rules)).toMatchObject({
    racers: [
      { win: expect.closeTo(0.408984546, 9) },
      { win: expect.closeTo(0.584859043 + 0.006156411, 8) },
    ],
    tie: 0,
  });
  const shared = simulate(sprint, { seed: "demo" });
  expect(shared.ties).toBeGreaterThan(20);
  expect(simulate(rules, { seed: "demo" })).toMatchObject({
    ties: 0,
    racers: [shared.racers[0], { wins: shared.racers[1].wins + shared.ties }],
  });
});

test("the Nodes that the build works on", () => {
  expect(
    ["20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"].filter(isSupported),
  ).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});

test.each([
  ["", { code: "empty" }],
  ["snail,chance,steps\nA,50%,2\nB,20%,2\n", { code: "chances-total" }],
  ["snail,weight,steps\nA,1,2\nB,lots,2\n", { code: "bad-share", row: 3, column: 2 }],
  ["snail,weight,steps,snailfair version\nA,1,2,999\nB,1,2,\n", { code: "newer-table" }],
])("the table %j is refused with the same code in every language", (text, problem) => {
  for (const lang of ["en", "es", "fr", "de"])
    expect(readRules(text, { lang }).problems[0]).toMatchObject(problem);
});
