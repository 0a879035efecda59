import { expect, test } from "vitest";
import { dieOf } from "../../test/students.js";
import { SPRINT } from "../games/race/presets.ts";
import { TWO_DICE } from "../games/snails/presets.ts";
import { compare, odds, simulate } from "../index.ts";
import { isSurprising } from "./comparison.ts";
import { surpriseOfCounts, surpriseOfRolls } from "./surprise.ts";

const dice = (ordered) => ({ game: "dice", targets: [1, 2], ordered });

function expectHonestShare(pValueOf) {
  const surprising = Array.from({ length: 2000 }, (_, seed) => pValueOf(dieOf(seed))).filter(
    (p) => p < 0.05,
  );
  expect(surprising.length / 2000).toBeGreaterThan(0.03);
  expect(surprising.length / 2000).toBeLessThan(0.06);
}

test.each([30, 3000])("3 to 6 in 100 honest tallies of %i races are surprising", (races) => {
  const chances = odds(TWO_DICE).racers.map(({ win }) => win);
  expectHonestShare((die) => {
    const counts = chances.map(() => 0);
    for (let race = 0; race < races; race++) {
      let left = (die(2 ** 30) - 0.5) / 2 ** 30;
      counts[
        chances.findIndex((chance) => {
          left -= chance;
          return left < 0;
        })
      ]++;
    }
    return surpriseOfCounts(counts, chances).pValue;
  });
});

test("and as many honest sets of 10 games of dice", () => {
  expectHonestShare((die) => {
    let rolls = 0;
    for (let games = 0; games < 10; rolls++) if (die(18) === 1) games++;
    return surpriseOfRolls(10, rolls, 1 / 18).pValue;
  });
});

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
