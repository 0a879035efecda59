// How often honest results are called surprising, over thousands of classes.
import { expect, test } from "vitest";
import { TWO_DICE } from "../../src/games/snails/presets.ts";
import { odds } from "../../src/index.ts";
import { surpriseOfCounts, surpriseOfRolls } from "../../src/lab/surprise.ts";
import { dieOf } from "../students.js";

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
