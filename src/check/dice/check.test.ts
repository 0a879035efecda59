import { expect, test } from "vitest";
import { DICE_FAULTS, DICE_LAYOUTS, playDice } from "../../../test/dice-and-songs.js";
import { printDice } from "../../../test/students.js";
import { judgementOf } from "../assessment.ts";
import { assessDice } from "./check.ts";
import { DICE } from "./exercise.ts";

const checkDice = (...given) => judgementOf(assessDice(...given), DICE);

const judged = (text, targets, ordered = false) =>
  checkDice([{ text }], { game: "dice", targets, ordered });
const dice = (text, ordered) => judged(text, [2, 5], ordered);
const games = (count) => Array(count).fill([2, 5]);

test.each([
  ["a sentence", undefined],
  ["bare numbers", (a, b) => `${a} ${b}`],
  ["a line for each die", (a, b) => `First die: ${a}\nSecond die: ${b}\n`],
  [
    "the targets on every line",
    (a, b) => `Want (2, 5), got (${a}, ${b})${a === 2 ? "\nOne matches!" : ""}`,
  ],
])("fair dice pass, printed as %s", (_, line) => {
  for (let seed = 0; seed < 20; seed++)
    expect(dice(printDice(20, seed, { line })), `${seed}`).toMatchObject({
      verdict: "pass",
      findings: [],
    });
});

test.each([
  ["a face of 0", { face: (die) => die(7) - 1 }, "shows 0"],
  ["no sixes", { face: (die) => die(5) }, "A 6 comes 0 times"],
  ["dice that agree", { same: true, stops: (a) => a === 2 }, "two dice agree"],
  [
    "rolling on",
    {
      stops: (
        (seen = 0) =>
        (a, b) =>
          a * b === 10 && seen++ % 2 === 1
      )(),
    },
    "rolls on",
  ],
  ["stopping short", { stops: (a, b) => a === 2 || b === 5 }, "does not match"],
  ["a count from 0", { count: (rolls) => rolls - 1 }, "but it made"],
])("%s fails", (_, fault, words) => {
  expect(dice(printDice(30, 1, fault))).toMatchObject({
    verdict: "fail",
    summary: expect.stringContaining(words),
  });
});

test("demanding the order is a note, and is held to once it is given", () => {
  const inOrder = printDice(20, 1, { stops: (a, b) => a === 2 && b === 5 });
  expect(dice(inOrder)).toMatchObject({
    verdict: "pass",
    notes: [expect.stringContaining("order")],
  });
  expect([dice(inOrder, true).verdict, dice(printDice(20, 1), true).verdict]).toEqual([
    "pass",
    "fail",
  ]);
  expect([dice(printDice(1, 2)).verdict, dice("Welcome!").verdict]).toEqual([
    "unsure",
    "unreadable",
  ]);
});

test("a prompt that shares its line with the first die, as through a pipe, hides no roll", () => {
  const piped = (options) =>
    printDice(30, 1, {
      line: (a, b) => `First die: ${a}\nSecond die: ${b}`,
      ...options,
    }).replaceAll("from 1 to 6: 2 5\n", "(1-6): ");
  expect(dice(piped())).toMatchObject({ verdict: "pass", games: 30 });
  expect(dice(piped({ count: (rolls) => rolls + 1 })).findings).toMatchObject([{ kind: "count" }]);
});

test.each([
  ["numbered dice", (text) => text, (a, b) => `Die 1: ${a}\nDie 2: ${b}`],
  ["a game to a line", (text) => text.replaceAll(")\n(", ") ("), (a, b) => `(${a}, ${b})`],
])("%s are read", (_, join, line) => {
  const text = join(printDice(30, 2, { line }));
  expect(dice(text)).toMatchObject({ verdict: "pass", games: 30 });
});

test.each(Object.entries(DICE_LAYOUTS))(
  "each fault fails its own criterion, with %s",
  (_, layout) => {
    const right = playDice(games(30), 1, layout);
    for (const each of [dice(right), judged(right)]) {
      expect(each).toMatchObject({ verdict: "pass", games: 30 });
      expect(each.criteria.map(({ verdict }) => verdict)).toEqual(Array(4).fill("pass"));
    }
    for (const [name, [criterion, words, fault]] of Object.entries(DICE_FAULTS)) {
      const { findings } = dice(playDice(games(30), 1, { ...layout, ...fault }));
      expect(findings, name).toMatchObject([
        { criterion, message: expect.stringContaining(words) },
      ]);
    }
  },
);

test("the card's steps pass when they are pasted together", () => {
  const refused = "Enter first target (1-6): 0\nNo.\nEnter first target (1-6): 7\nNo.\n";
  for (let seed = 0; seed < 20; seed++)
    expect(
      judged(
        refused +
          playDice(
            [
              [3, 4],
              [6, 6],
            ],
            seed,
          ),
      ).verdict,
      `${seed}`,
    ).toBe("pass");
});

test.each(["numbered rolls", "Turkish"])(
  "other targets are named, and not failed, with %s",
  (name) => {
    expect(judged(playDice(games(20), 1, DICE_LAYOUTS[name]), [3, 4])).toMatchObject({
      verdict: "unsure",
      summary: expect.stringContaining("targets (2 and 5), and not 3 and 4"),
    });
  },
);

test("a match that is never printed is no fault", () => {
  const roll = (a, b, _, __, done) => (done ? "" : `Missed with ${a} and ${b}\n`);
  expect(dice(playDice(games(300), 1, { roll }))).toMatchObject({
    verdict: "unsure",
    findings: [],
  });
});

test("one odd game among many is shown, and is not failed", () => {
  const text = playDice(games(30), 1).replace(/took \d+/, "took 99");
  expect(dice(text)).toMatchObject({
    verdict: "unsure",
    summary: expect.stringContaining("says 99"),
  });
});

test("a generator that is seeded before each roll fails independence", () => {
  const text = [
    [1, 4],
    [6, 3],
    [3, 1],
    [4, 6],
  ].map(([a, b]) => `Got ${a} and ${b}\n`.repeat(200));
  expect(dice(`${text.join("")}Got 2 and 5\n`).findings).toMatchObject([
    { criterion: "independence" },
  ]);
});
