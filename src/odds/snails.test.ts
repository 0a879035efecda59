import fc from "fast-check";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { snailRules } from "../../test/arbitraries.ts";
import { CLASSIC, TWO_DICE } from "../games/snails/presets.ts";
import { worded } from "../language/messages.ts";
import { bankroll } from "./bankroll.ts";
import { FULL_BUDGET } from "./distribution.ts";
import { BROKE, follow, GOAL, solve } from "./markov-chain.ts";
import { snailOdds } from "./snails.ts";

const lineUp = (...snails) => ({
  ...CLASSIC,
  racers: snails.map(([weight, steps]) => ({ name: "", weight, steps })),
});
const fractions = (rules) => snailOdds(rules, FULL_BUDGET).racers.map(({ fraction }) => fraction);

test("the classic line-up is fair", () => {
  const odds = snailOdds(CLASSIC, FULL_BUDGET);
  for (const racer of odds.racers)
    expect(racer).toMatchObject({ fraction: "1/3", expectedGain: 0 });
  expect(odds.meanTurns).toBeCloseTo(22.344688, 6);
});

test("two dice favour Seven", () => {
  const { racers, meanTurns } = snailOdds(TWO_DICE, FULL_BUDGET);
  expect(racers[0]).toMatchObject({ win: 0, fraction: "0/1", expectedGain: -1 });
  expect(racers[1].win).toBeCloseTo(0.000006016, 9);
  expect(racers[5].win).toBeCloseTo(0.201734656, 9);
  expect(racers[6].win).toBeCloseTo(0.414677205, 9);
  expect(racers[6].expectedGain).toBeCloseTo(12 * 0.414677205 - 1, 7);
  expect(meanTurns).toBeCloseTo(47.690953, 6);
});

test("Shodor's two racers, and Pascal and Fermat's problem of points", () => {
  expect(fractions(lineUp([1, 2], [2, 2]))).toEqual(["7/27", "20/27"]);
  expect(fractions(lineUp([1, 1], [1, 2], [1, 2]))).toEqual(["17/27", "5/27", "5/27"]);
});

test("the largest line-up gets floats that total 1, and no fractions", () => {
  const { racers } = snailOdds(
    lineUp(...Array.from({ length: 24 }, (_, at) => [40_000_001 + at ** 5, 100])),
    FULL_BUDGET,
  );
  expect(racers.reduce((total, { win }) => total + win, 0)).toBeCloseTo(1, 10);
  expect(racers[0].fraction).toBeNull();
});

test("fractions, floats and lengths agree with following every race to its end", () => {
  fc.assert(
    fc.property(snailRules(), (rules) => {
      const total = rules.racers.reduce((sum, { weight }) => sum + weight, 0);
      const wins = rules.racers.map(() => new Fraction(0));
      let mean = 0;
      function race(left, chance, turn) {
        rules.racers.forEach(({ weight }, place) => {
          const next = chance.mul(weight, total);
          if (left[place] === 1) {
            wins[place] = wins[place].add(next);
            mean += turn * next.valueOf();
          } else if (weight > 0) race(left.with(place, left[place] - 1), next, turn + 1);
        });
      }
      race(
        rules.racers.map(({ steps }) => steps),
        new Fraction(1),
        1,
      );
      const odds = snailOdds(rules, FULL_BUDGET);
      expect(odds.racers).toMatchObject(
        wins.map((win) => ({
          fraction: `${win.n}/${win.d}`,
          win: expect.closeTo(win.valueOf(), 13),
        })),
      );
      expect(odds.meanTurns).toBeCloseTo(mean, 11);
    }),
  );
});

const prospects = (money, bet, goal, win, payout) =>
  bankroll({ money, bet, goal }, win, payout, FULL_BUDGET);

test("the bankroll has the figures that were worked out separately", () => {
  expect(prospects(200_00, 50_00, 400_00, 1 / 3, 2).value).toMatchObject({
    reachGoal: expect.closeTo(0.482419128, 9),
    meanRaces: expect.closeTo(8.632911, 6),
  });
  expect(prospects(3_00, 1_00, 8_00, 0.4, 1).value.reachGoal).toBeCloseTo(0.0964, 4);
});

test("an even game from a to n takes a(n - a) races, however long that is", () => {
  const { reachGoal, meanRaces } = prospects(100_00, 1, 400_00, 0.5, 1).value;
  expect([reachGoal, meanRaces / (10_000 * 30_000)]).toEqual([
    expect.closeTo(0.25, 9),
    expect.closeTo(1, 9),
  ]);
});

test("with less than the bet left, all of it is staked", () => {
  // 30 doubles to 60, and 60 wins 50 more or falls to 10. From 10 it takes 20, 40, 80, and then a win or 30 again.
  const fromSixty = (fromThirty) => 1 / 2 + (1 / 16) * (1 / 2 + fromThirty / 2);
  const { reachGoal } = prospects(30, 50, 100, 0.5, 1).value;
  expect(reachGoal).toBeCloseTo(fromSixty(reachGoal) / 2, 12);
});

test("a snail that never wins, or always does", () => {
  expect(prospects(200, 50, 400, 0, 2).value).toMatchObject({ reachGoal: 0, meanRaces: 4 });
  expect(prospects(200, 50, 400, 1, 2).value).toMatchObject({ reachGoal: 1, meanRaces: 2 });
});

test("questions with no answer, or too much work, are refused", () => {
  expect(worded(prospects(200, 50, 200, 0.5, 1).reason)).toContain("goal must be more");
  expect(worded(prospects(200, 1, 400, 0.5, 0.5).reason)).toContain("less than a cent");
  expect(worded(prospects(200_00, 1, 1e11, 0.5, 1).reason)).toContain("too long");
});

test.each([
  [10_00, 400_00, 2.1, 0.6466],
  [1_00, 400_00, 2.01, 0.6593],
  [7_00, 1000_00, 1.95, 0.0589],
])(
  "a bet of %i cents, a goal of %i and a payout of %f are resolved",
  (bet, goal, payout, chance) => {
    expect(bankroll({ money: 200_00, bet, goal }, 1 / 3, payout, FULL_BUDGET).value).toMatchObject({
      reachGoal: expect.closeTo(chance, 4),
      unresolved: expect.closeTo(0, 11),
    });
  },
);

test("solving a chain and following it agree", () => {
  const state = fc.tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 1, max: 6 }));
  fc.assert(
    fc.property(
      fc.array(state, { minLength: 1 }),
      fc.integer({ min: 0, max: 9 }),
      fc.nat(),
      (states, tenths, start) => {
        const up = states.map(([rise], at) => (at + rise < states.length ? at + rise : GOAL));
        const down = states.map(([, fall], at) => (at >= fall ? at - fall : BROKE));
        const chain = { win: tenths / 10, start: start % states.length, up, down };
        const [solved, followed] = [
          solve(chain, FULL_BUDGET),
          follow(chain, [...chain.up.keys()], FULL_BUDGET),
        ];
        expect(solved.reachGoal).toBeCloseTo(followed.reachGoal, 10);
        expect(solved.meanRaces / followed.meanRaces).toBeCloseTo(1, 9);
      },
    ),
  );
});
