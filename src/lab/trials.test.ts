import fc from "fast-check";
import { expect, test } from "vitest";
import { SPRINT } from "../games/race/presets.ts";
import { TWO_DICE } from "../games/snails/presets.ts";
import { addSample, emptySample, runBatch } from "./batch.ts";
import { oddsOf, playOnce } from "./games.ts";
import { histogram } from "./histogram.ts";
import { wilsonInterval } from "./simulation.ts";

const dice = (targets, ordered = false) => ({ game: "dice", targets, ordered });
const games = fc.constantFrom(SPRINT, TWO_DICE, dice([2, 5]));

test("dice take 18 rolls or 36, and de Méré needs 25", () => {
  const odds = (rules) => oddsOf(rules, 0).value;
  expect(odds(dice([3, 4]))).toMatchObject({ fraction: "1/18", meanTurns: 18, medianTurns: 13 });
  expect(odds(dice([3, 4], true)).meanTurns).toBe(36);
  expect(odds(dice([6, 6]))).toMatchObject({ fraction: "1/36", meanTurns: 36, medianTurns: 25 });
  expect(odds(dice([6, 6])).distribution[1]).toEqual({
    turns: 2,
    chance: expect.closeTo(35 / 1296, 15),
  });
});

// Newcombe's examples (Statistics in Medicine, 1998).
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i", (wins, trials, low, high) => {
  expect(wilsonInterval(wins, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("a trial's seed replays it in the game", () => {
  fc.assert(
    fc.property(games, fc.string(), fc.integer({ min: 1, max: 1e8 }), (rules, seed, number) => {
      const trial = runBatch({ rules, seed, first: number, count: 1 }).records.shortest;
      const game = playOnce(rules, trial.seed);
      expect([game.turns, game.winners ?? []]).toEqual([
        trial.turns,
        trial.winners.map((place) => rules.racers[place].name),
      ]);
    }),
  );
});

test("totals do not depend on where a run is split, or on which part comes first", () => {
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 59 }), (rules, split) => {
      const run = (first, count) => runBatch({ rules, seed: "split", first, count, csv: true });
      const [whole, head, tail] = [run(1, 60), run(1, split), run(split + 1, 60 - split)];
      for (const parts of [
        [head, tail],
        [tail, head],
      ]) {
        const sample = emptySample(rules);
        for (const part of parts) addSample(sample, part);
        expect({ ...sample, csv: head.csv + tail.csv }).toEqual(whole);
      }
    }),
    { numRuns: 40 },
  );
});

test("a histogram has round edges, and folds a freak game into its last bar", () => {
  const lengths = [
    [1, 0.5],
    [10, 0.25],
    [11, 0.125],
    [30, 0.124],
    [9000, 0.001],
  ].map(([turns, share]) => ({ turns, share }));
  expect(histogram([lengths], 3)).toEqual([
    { from: 1, to: 10, shares: [0.75] },
    { from: 11, to: 20, shares: [0.125] },
    { from: 21, to: 30, open: "above", shares: [0.125] },
  ]);
});
