import { expect, test } from "vitest";
import { SPRINT } from "../games/race/presets.ts";
import { TWO_DICE } from "../games/snails/presets.ts";
import { compare, odds, simulate } from "../index.ts";
import { isSurprising } from "./comparison.ts";
import { surpriseOfCounts } from "./surprise.ts";

const dice = (ordered) => ({ game: "dice", targets: [1, 2], ordered });

test("nine heads in ten is near its exact chance, 22/1024", () => {
  expect(Math.abs(surpriseOfCounts([9, 1], [0.5, 0.5]).pValue - 22 / 1024)).toBeLessThan(0.015);
});

test("a win by a snail that cannot move is always surprising", () => {
  expect(compare(TWO_DICE, "One,1\nSix,200\nSeven,415")).toMatchObject({
    pValue: 0,
    surprising: true,
  });
});

test.each([
  [SPRINT, { ...SPRINT, length: 100 }],
  [dice(true), dice(false)],
])("trials under other rules are surprising", (rules, other) => {
  expect(isSurprising(simulate(other, { seed: "demo", trials: 10_000 }), odds(rules))).toBe(true);
});
