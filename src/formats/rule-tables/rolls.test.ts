import { expect, test } from "vitest";
import { odds, play, readRules } from "../../index.ts";
import { writeTable } from "./write.ts";

test.each([
  ["difference", "0", "1 2", [6, 18]],
  ["product", "1 to 6", "36", [14, 1]],
  ["higher", "6", "1 or 2", [11, 4]],
  ["one", "1 2", "3", [2, 1]],
  ["sum", "7", "2 12", [6, 2]],
])("the chances follow from %s dice, and the table reads back", (dice, first, second, weights) => {
  const { rules } = readRules(`snail,rolls,steps,dice\nA,${first},1,${dice}\nB,${second},1,`);
  expect(rules.racers.map(({ weight }) => weight)).toEqual(weights);
  expect(odds(rules).racers[0].win).toBeCloseTo(weights[0] / (weights[0] + weights[1]), 12);
  expect(writeTable(rules, true)).toContain("snailfair version");
  expect(readRules(writeTable(rules, true)).rules).toEqual(rules);
  const plain = {
    ...rules,
    dice: undefined,
    racers: rules.racers.map(({ rolls: _, ...snail }) => snail),
  };
  expect(play(rules, { seed: dice }).winners).toEqual(play(plain, { seed: dice }).winners);
});

test("a result cannot be given to two snails", () => {
  expect(readRules("snail,rolls\nA,2 to 7\nB,7").problems[0].message).toContain("the result 7");
});
