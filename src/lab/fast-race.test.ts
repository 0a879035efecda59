import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { raceRules } from "../../test/arbitraries.ts";
import { MOUNTAINS, SPRINT } from "../games/race/presets.ts";
import { Race } from "../games/race/race.ts";
import * as kernel from "../kernel/kernel.ts";
import { raceOdds } from "../odds/race.ts";
import { fastRace } from "./fast-race.ts";

describe.each(["the kernel", "the plain loop"])("%s", (loop) => {
  beforeEach(() => {
    expect(kernel.kernelWith(0)).toBeDefined();
    if (loop === "the plain loop") vi.spyOn(kernel, "kernelWith").mockReturnValue(undefined);
  });

  test.each([
    ["small rules", raceRules({ racers: 5, ties: true })],
    ["weights so large that outputs are skipped", raceRules({ length: 12, weight: 333_333_333 })],
    ["the presets", fc.constantFrom(MOUNTAINS, SPRINT)],
  ])("gives the real race, trial for trial: %s", (_, someRules) => {
    fc.assert(
      fc.property(
        someRules,
        fc.array(fc.string(), { minLength: 1, maxLength: 6 }),
        (rules, seeds) => {
          const played = seeds.map((seed) => new Race(rules, seed).finish());
          expect(fastRace(rules)(seeds)).toEqual(
            played.map(({ winners, turns }) => ({ winners, turns })),
          );
        },
      ),
      { numRuns: 50 },
    );
  });

  test("gives the odds that were worked out separately", () => {
    expect(raceOdds(MOUNTAINS, 1e9).value.racers[0].win).toBeCloseTo(0.712758649, 9);
  });
});

test("20,000 races over the mountains agree with figures worked out separately", () => {
  const [races, counts, lengths] = [20_000, { 0: 0, 1: 0, "0,1": 0 }, []];
  const seeds = Array.from({ length: races }, (_, number) => `${number}`);
  for (const { winners, turns } of fastRace(MOUNTAINS)(seeds)) {
    counts[winners.join()]++;
    lengths.push(turns);
  }
  for (const [outcome, chance] of [
    [0, 0.712758649],
    [1, 0.286597513],
    ["0,1", 0.000643837],
  ]) {
    expect(Math.abs(counts[outcome] / races - chance)).toBeLessThan(
      3 * Math.sqrt((chance * (1 - chance)) / races),
    );
  }
  const mean = lengths.reduce((a, b) => a + b) / races;
  const variance = lengths.reduce((total, length) => total + (length - mean) ** 2, 0) / races;
  expect(Math.abs(mean - 2013.6912)).toBeLessThan(3 * Math.sqrt(variance / races));
});
