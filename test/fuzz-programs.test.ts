// What students' programs print. Any output gives a verdict that its criteria bear out, never an exception.
import fc from "fast-check";
import { expect, test } from "vitest";
import { judgementOf } from "../src/check/assessment.ts";
import { exerciseNamed } from "../src/check/exercises.ts";
import { assessSnails } from "../src/check/snails/check.ts";
import { ordinaryScript, specialScripts } from "../src/check/snails/scripts.ts";
import { CLASSIC } from "../src/games/snails/presets.ts";
import { check } from "../src/index.ts";
import { damaged, fuzz } from "./fuzzing.ts";
import { dieOf, snailRaces } from "./students.js";

/** Returns whether anything could be read. */
function expectJudged(game, { verdict, summary, criteria, findings }) {
  expect(summary).toMatch(/^\P{Cc}{10,}$/u);
  expect(criteria.map(({ name }) => name)).toEqual(Object.keys(exerciseNamed(game).criteria));
  const failed = criteria.filter((each) => each.verdict === "fail").map(({ name }) => name);
  expect(verdict === "fail").toBe(failed.length > 0);
  if (verdict === "fail")
    expect(findings.some((each) => failed.includes(each.criterion))).toBe(true);
  return verdict !== "unreadable";
}

function fuzzOutput(texts, ...settings) {
  fuzz(fc.tuple(texts, fc.constantFrom(...settings)), ([text, [task, options]]) =>
    expectJudged(task.game, check(task, text, options).programs[0]),
  );
}

test("output of races", () => {
  const texts = damaged(
    "T 1 H 1\nT 4 H 10\nT 5 H 8\nT 8 H 9\nT 2 H 9",
    "tick,Tortuga,Liebre\n1,4,10\n2,7,19\n3,8,17\n4,11,18\n5,14,27\nGana la liebre",
    `Hare [#${".".repeat(20)}]\n\nTortoise [####${".".repeat(17)}]\n`,
    "Go!\n-OUCH!!!-\n-H--T---\n--H----T\n-T-H----\n-H--T---",
    "\x1b[2J\x1b[H_\x1b[32mT\x1b[0m__H____\r\n\x1bc____TH___\r\n\x1bc___H___T_\r\n",
  );
  const race = { game: "race" };
  fuzzOutput(texts, [race], [{ ...race, length: 20, laps: 1 }], [race, { racers: ["T", "H"] }]);
}, 0);

test("output of dice", () => {
  const texts = damaged(
    "Rolled 1 and 4\nRolled 6 and 6\nRolled 5 and 2\nIt took 3 rolls",
    "Targets? 2 5\n1: (3, 1)\n2: (2, 5)\n2 rolls\nTargets? 2 5\n1: (5, 2)\n1 roll",
    "Würfel 1: 4\nWürfel 2: 6\nWürfel 1: 2\nWürfel 2: 5\nFertig nach 2 Würfen",
  );
  fuzzOutput(texts, [{ game: "dice" }], [{ game: "dice", targets: [2, 5], ordered: true }]);
}, 0);

test("output of ants", () => {
  const texts = damaged(
    "The ants go marching 1 by 1\nThe ants go marching 2 by 2",
    "How many verses? 2\nThe ants go marching one by one, hurrah\n\nThe ants go marching two by two, hurrah",
    "Las hormigas marchan de 1 en 1\nLas hormigas marchan de 2 en 2\nLas hormigas marchan de 3 en 3",
  );
  fuzzOutput(texts, [{ game: "ants" }], [{ game: "ants", verses: 2 }]);
}, 0);

test("output of snails", () => {
  const purse = { rules: CLASSIC, money: 200_00 };
  // Short sessions keep a case cheap: two of ordinary play, and one of each other kind.
  const ordinary = ordinaryScript(purse);
  const short = { ...ordinary, answers: [...ordinary.answers.slice(0, 8), "0"] };
  const special = new Map(specialScripts(purse).map((script) => [script.name, script]));
  const die = dieOf(1);
  const sessions = [short, short, ...special.values()].map((script) => {
    const printed = [];
    const game = snailRaces("none", die, (text) => printed.push(text));
    for (const answer of ["", ...script.answers]) game.next(answer);
    const outputs = fc.record({ text: damaged(printed.join("")), isWhole: fc.boolean() });
    return outputs.map((output) => ({ ...script, output }));
  });
  fuzz(fc.tuple(...sessions), (played) => {
    const judged = judgementOf(assessSnails(played, purse), exerciseNamed("snails"));
    expectJudged("snails", judged);
    return judged.verdict !== "fail";
  });
}, 0);
