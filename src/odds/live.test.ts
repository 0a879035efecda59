import { expect, test } from "vitest";
import { snailRacer } from "../games/snails/race.ts";
import { odds, preset } from "../index.ts";
import { chancesThrough } from "../lab/games.ts";
import { worded } from "../language/messages.ts";
import { raceChances, snailChances } from "./live.ts";

const closeTo = (chances) => chances.map((chance) => expect.closeTo(chance, 8));
const racer = (name, ...squares) => ({
  name,
  moves: squares.map((each) => ({ name: "", weight: 1, squares: each })),
});

test.each([undefined, "B"])("a small race equals brute force, with ties to %s", (ties) => {
  const rules = {
    game: "race",
    name: "",
    length: 6,
    laps: 1,
    ties,
    racers: [racer("A", 1, 2), racer("B", 1, 1, 3)],
  };
  function brute(a, b) {
    if (a >= 5 || b >= 5)
      return [Number(a >= 5 && b < 5), Number(b >= 5 && (a < 5 || ties === "B"))];
    const next = [1, 2].flatMap((x) => [1, 1, 3].map((y) => brute(a + x, b + y)));
    return [0, 1].map((place) => next.reduce((total, each) => total + each[place] / 6, 0));
  }
  const moments = [
    [0, 0],
    [2, 1],
    [3, 4],
    [5, 5],
  ];
  expect(raceChances(rules, moments, 1e9).value).toEqual(
    moments.map(([a, b]) => closeTo(brute(a, b))),
  );
});

test.each(["sprint", "mountains"])("%s starts at its odds, and ends at 0 or 1", (name) => {
  const chances = chancesThrough(preset(name), "demo", 2e9).value;
  expect(chances[0]).toEqual(closeTo(odds(preset(name)).racers.map(({ win }) => win)));
  expect(chances.at(-1).sort()).toEqual([0, 1]);
});

test("snails equal brute force at every turn", () => {
  const rules = {
    ...preset("classic"),
    racers: [1, 2, 3].map((weight) => ({ name: `${weight}`, weight, steps: weight + 1 })),
  };
  function brute(left) {
    if (left.includes(0)) return left.map((steps) => Number(steps === 0));
    const next = left.map((steps, snail) => brute(left.with(snail, steps - 1)));
    return left.map((_, place) =>
      next.reduce((total, each, snail) => total + (each[place] * (snail + 1)) / 6, 0),
    );
  }
  const race = snailRacer(rules)("demo", 1);
  const left = [2, 3, 4];
  const expected = [brute(left)];
  for (const { snail } of race.moves) {
    left[snail]--;
    expected.push(brute(left));
  }
  expect(snailChances(rules, race, 1e9).value).toEqual(expected.map(closeTo));
});

test("heavy rules say so", () => {
  expect(
    worded(chancesThrough({ ...preset("mountains"), length: 10_000 }, "demo", 2e9).reason),
  ).toContain("too heavy");
});
