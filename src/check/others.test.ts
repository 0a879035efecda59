// Dice, ants, snails and the cards.

import { expect, test } from "vitest";
import { dieOf, printDice, snailRaces } from "../../test/students.js";
import { CLASSIC } from "../games/snails/presets.ts";
import { Ants, check } from "../index.ts";
import { snailCard, wordsCard } from "./cards.ts";
import { ordinaryScript, specialScripts } from "./snail-scripts.ts";
import { checkSnails } from "./snails.ts";

const dice = (text, ordered = false) =>
  check({ game: "dice", targets: [2, 5], ordered }, text).programs[0];
const ants = (text, verses) => check({ game: "ants", verses }, text).programs[0];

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

test("the ants' verses are counted, whatever the little one does", () => {
  const song = (...numbers) =>
    numbers.map((number) => new Ants(9, { rhymes: true }).verse(number).join("\n")).join("\n\n");
  expect(ants(`How many verses (1 to 256)? 3\n${song(1, 2, 3)}`, 3).verdict).toBe("pass");
  expect(ants(song(1, 2).replaceAll("1 by 1", "one by one"), 2).verdict).toBe("pass");
  expect(
    [song(0, 1, 2), song(1, 2), song(1, 2, 3, 4), song(1, 3, 4), song(1, 2, 2, 3)].map(
      (text) => ants(text, 3).summary,
    ),
  ).toEqual(
    ["first verse is 0", "has 2 verses", "has 4 verses", "followed by verse 3", "on 6 lines"].map(
      (words) => expect.stringContaining(words),
    ),
  );
});

function played(fault, seed) {
  const purse = { rules: CLASSIC, money: 200_00 };
  const scripts = [...Array(17).fill(ordinaryScript(purse)), ...specialScripts(purse)];
  const die = dieOf(seed);
  const sessions = scripts.map((script) => {
    const output = { text: "", isWhole: true };
    const game = snailRaces(fault, die, (text) => {
      output.text += text;
    });
    for (const answer of ["", ...script.answers]) game.next(answer);
    return { ...script, output };
  });
  return checkSnails(sessions, purse);
}

test.each([
  ["none", "every win and loss changes the money as it should"],
  ["win", "A win should add"],
  ["loss", "a loss should take"],
  ["watch", "only watched"],
  ["never", "Snail 3 won 0"],
  ["choice", "A choice of 9 is accepted"],
  ["zero", "A bet of 0 is accepted"],
  ["negative", "A bet of -500 is accepted"],
  ["much", "A bet of 500 is accepted"],
  ["all", "A bet of all 200.00 is refused"],
  ["broke", "Play goes on"],
])("snail races with the fault %s: %s", (fault, words) => {
  for (let seed = 0; seed < 10; seed++)
    expect(played(fault, seed).summary, `${seed}`).toContain(words);
});

test("the cards' results come from the games", () => {
  expect(JSON.stringify(snailCard({ rules: { ...CLASSIC, payout: 3 }, money: 100_00 }))).toMatch(
    /1, then 25.00.*You have 175.00.*You have 75.00.*Better luck/,
  );
  expect(wordsCard().steps[1].expect).toContain("4 words; average 4.75; least 2; most 7");
});

test("a prompt that shares its line with the first die, as through a pipe, hides no roll", () => {
  const piped = (options) =>
    printDice(30, 1, {
      line: (a, b) => `First die: ${a}\nSecond die: ${b}`,
      ...options,
    }).replaceAll("from 1 to 6: 2 5\n", "(1-6): ");
  const verdictOf = (text) =>
    check({ game: "dice", targets: [2, 5], ordered: false }, text).programs[0];
  expect(verdictOf(piped())).toMatchObject({ verdict: "pass", games: 30 });
  expect(verdictOf(piped({ count: (rolls) => rolls + 1 })).findings).toMatchObject([
    { kind: "count" },
  ]);
});

test.each([
  ["numbered dice", (text) => text, (a, b) => `Die 1: ${a}\nDie 2: ${b}`],
  ["a game to a line", (text) => text.replaceAll(")\n(", ") ("), (a, b) => `(${a}, ${b})`],
])("%s are read", (_, join, line) => {
  const text = join(printDice(30, 2, { line }));
  const [program] = check({ game: "dice", targets: [2, 5], ordered: false }, text).programs;
  expect(program).toMatchObject({ verdict: "pass", games: 30 });
});
