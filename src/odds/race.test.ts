import fc from "fast-check";
import { expect, test } from "vitest";
import { raceRules } from "../../test/arbitraries.ts";
import { MOUNTAINS, SPRINT } from "../games/race/presets.ts";
import { worded } from "../language/messages.ts";
import { FULL_BUDGET } from "./distribution.ts";
import { raceOdds } from "./race.ts";

const chancesOf = ({ racers, tie }) => [...racers.map(({ win }) => win), tie];
const near = (figures, digits) => figures.map((figure) => expect.closeTo(figure, digits));

test.each([
  [MOUNTAINS, [0.712758649, 0.286597513, 0.000643837], 2013.6912],
  [SPRINT, [0.408984546, 0.584859043, 0.006156411], 68.2448],
])("$name has the odds that were worked out separately", (rules, chances, mean) => {
  const odds = raceOdds(rules, FULL_BUDGET).value;
  expect(chancesOf(odds)).toEqual(near(chances, 9));
  expect(odds.meanTurns).toBeCloseTo(mean, 4);
  expect(odds.unresolved).toBeLessThan(1e-11);
});

test("the favourite changes between 180 and 190 squares", () => {
  const [short, long] = [180, 190].map((length) =>
    chancesOf(raceOdds({ ...SPRINT, length }, FULL_BUDGET).value),
  );
  expect([short[0], short[1], long[0], long[1]]).toEqual(near([0.4968, 0.5006, 0.5024, 0.4952], 4));
});

test("ten times the course is resolved within the budget, and far more is refused", () => {
  expect(raceOdds({ ...MOUNTAINS, length: 6400 }, FULL_BUDGET).value.unresolved).toBeLessThan(1e-9);
  expect(
    worded(raceOdds({ ...MOUNTAINS, length: 10_000, laps: 20 }, FULL_BUDGET).reason),
  ).toContain("simulated");
});

test("when the budget runs out, the unresolved share covers what is missing", () => {
  const odds = raceOdds(SPRINT, 60_000).value;
  expect(odds.unresolved).toBeGreaterThan(0.01);
  expect(odds.racers[1].win).toBeLessThan(0.584859);
  expect(odds.racers[1].win + odds.unresolved).toBeGreaterThan(0.584859);
  expect(chancesOf(odds).reduce((a, b) => a + b, odds.unresolved)).toBeCloseTo(1, 12);
});

/** Tries every combination of everyone's moves, with the rules written out afresh. */
function bruteForce({ racers, length, laps, ties }, turns) {
  const [chances, endsOnTurn] = [Array(racers.length + 1).fill(0), []];
  let worlds = new Map([[JSON.stringify(racers.map(() => [1, 1])), 1]]);
  for (let turn = 1; turn <= turns; turn++) {
    const next = new Map();
    endsOnTurn[turn] = 0;
    for (const [world, chance] of worlds) {
      let outcomes = [[[], chance]];
      JSON.parse(world).forEach(([lap, square], place) => {
        const total = racers[place].moves.reduce((sum, move) => sum + move.weight, 0);
        outcomes = outcomes.flatMap(([spots, p]) =>
          racers[place].moves.map(({ squares, weight }) => {
            const spot =
              square + squares >= length ? [lap + 1, 1] : [lap, Math.max(1, square + squares)];
            return [[...spots, spot], (p * weight) / total];
          }),
        );
      });
      for (const [spots, p] of outcomes) {
        const winners = [...spots.keys()].filter((place) => spots[place][0] > laps);
        if (winners.length === 0)
          next.set(JSON.stringify(spots), (next.get(JSON.stringify(spots)) ?? 0) + p);
        else {
          const taker = winners.find((place) => racers[place].name === ties);
          chances[taker ?? (winners.length > 1 ? racers.length : winners[0])] += p;
          endsOnTurn[turn] += p;
        }
      }
    }
    worlds = next;
  }
  return { chances, endsOnTurn, left: [...worlds.values()].reduce((a, b) => a + b, 0) };
}

test("the odds agree with brute force", () => {
  fc.assert(
    fc.property(raceRules({ length: 4, squares: 5, laps: 2, ties: true }), (rules) => {
      const [odds, truth] = [raceOdds(rules, FULL_BUDGET).value, bruteForce(rules, 40)];
      chancesOf(odds).forEach((chance, index) => {
        expect(chance).toBeGreaterThan(truth.chances[index] - 1e-11);
        expect(chance).toBeLessThan(truth.chances[index] + truth.left + 1e-11);
      });
      truth.endsOnTurn.forEach((chance, turn) => {
        expect(odds.distribution.find(({ turns }) => turns === turn)?.chance ?? 0).toBeCloseTo(
          chance,
          11,
        );
      });
    }),
  );
});
