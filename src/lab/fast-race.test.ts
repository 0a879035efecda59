import fc from "fast-check";
import { expect, test } from "vitest";
import { raceRules } from "../../test/arbitraries.ts";
import { MOUNTAINS, SPRINT } from "../games/race/presets.ts";
import { Race } from "../games/race/race.ts";
import { fastRace } from "./fast-race.ts";

test.each([
  ["small rules", raceRules({ racers: 5, ties: true })],
  ["weights so large that outputs are skipped", raceRules({ length: 12, weight: 333_333_333 })],
  ["the presets", fc.constantFrom(MOUNTAINS, SPRINT)],
])("the fast race is the real race, trial for trial: %s", (_, someRules) => {
  fc.assert(
    fc.property(someRules, fc.string(), (rules, seed) => {
      const fast = fastRace(rules)(seed);
      const { winners, turns } = new Race(rules, seed).finish();
      expect(fast).toEqual({ winners, turns });
    }),
  );
});

test("20,000 races over the mountains agree with figures worked out separately", () => {
  const [races, counts, lengths] = [20_000, { 0: 0, 1: 0, "0,1": 0 }, []];
  const play = fastRace(MOUNTAINS);
  for (let number = 0; number < races; number++) {
    const { winners, turns } = play(`${number}`);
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
