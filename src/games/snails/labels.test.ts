import { expect, test } from "vitest";
import { compare, preset, readRules } from "../../index.ts";
import { labelsOf } from "./labels.ts";

test.each([
  ["two-dice", "1 2 3 4 5 6 7 8 9 10 11 12"],
  ["difference", "0 1 2 3 4 5"],
  ["one-die", "1 2 3 4 5 6"],
  ["classic", "Speedy Zippy Slick"],
])("%s is labelled %s", (name, labels) => {
  expect(labelsOf(preset(name)).join(" ")).toBe(labels);
});

test.each([
  ["Six,6,one\nCinq,5,\nD,4,\nC,3,\nB,2,\nA,1,", "6 5 4 3 2 1"],
  ["Low,1 2 3 4 5,one\nTop,6,", "Low Top"],
])("a table has numerals only if each snail stands for one roll: %j", (rows, labels) => {
  expect(labelsOf(readRules(`snail,rolls,dice\n${rows}`).rules).join(" ")).toBe(labels);
});

test("one die keeps its snails' names, and expects a sixth of the rolls for each face", () => {
  const rules = preset("one-die");
  expect(rules.racers.map(({ name }) => name).join(" ")).toBe("One Two Three Four Five Six");
  const tally = "roll,count\n6,20\n5,8\n4,8\n3,8\n2,9\n1,7";
  expect(compare(rules, tally, { of: "rolls" }).racers).toMatchObject(
    [7, 9, 8, 8, 8, 20].map((count) => ({ count, expected: expect.closeTo(10) })),
  );
});
