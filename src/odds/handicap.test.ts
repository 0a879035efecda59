import fc from "fast-check";
import { expect, test } from "vitest";
import { handicap, odds, preset } from "../index.ts";
import { handicapOf } from "./handicap.ts";

const lineUp = (weights, steps = []) => ({
  ...preset("classic"),
  racers: weights.map((weight, at) => ({ name: `S${at}`, weight, steps: steps[at] ?? 10 })),
});

test("two dice get 2 to 7 steps and down again", () => {
  const { racers, gap, proved } = handicap(preset("two-dice"));
  expect(racers.slice(1).map(({ steps }) => steps)).toEqual([2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2]);
  expect(gap).toBeCloseTo(0.0314, 4);
  expect(proved).toBe(false);
});

test("small line-ups equal brute force, and are proved", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(weights, fc.integer({ min: 1, max: 5 }), (weights, most) => {
      const gaps = Array.from({ length: most ** weights.length }, (_, index) => {
        const steps = weights.map((_, at) => 1 + (Math.floor(index / most ** at) % most));
        const wins = odds(lineUp(weights, steps)).racers.map(({ win }) => win);
        return Math.max(...wins) - Math.min(...wins);
      });
      expect(handicap(lineUp(weights), { most })).toMatchObject({
        gap: expect.closeTo(Math.min(...gaps), 8),
        proved: true,
      });
    }),
    { numRuns: 25 },
  );
});

test("equal snails keep their track, even with no work to spare", () => {
  expect(handicapOf(lineUp(Array(12).fill(1)), undefined, 1e6)).toMatchObject({
    racers: Array(12).fill({ steps: 10 }),
    proved: true,
  });
});
