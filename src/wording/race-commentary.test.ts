import { expect, test } from "vitest";
import { MOUNTAINS } from "../games/race/presets.ts";
import { Landmarks, leaderOf, resultText } from "./race-commentary.ts";

const at = (tortoise, hare) => ({
  runners: [
    { name: "Tortoise", distance: tortoise },
    { name: "Hare", distance: hare },
  ],
});

test("each landmark is called once, at its own square", () => {
  const landmarks = new Landmarks(MOUNTAINS);
  // A distance of 159 is square 160.
  expect(
    [at(158, 0), at(159, 0), at(150, 170), at(319, 320), at(0, 639)].map((state) =>
      landmarks.news(state),
    ),
  ).toEqual([
    undefined,
    "Tortoise is first to the first summit.",
    undefined,
    "Tortoise and Hare are first to the valley.",
    "Hare is first to the turn.",
  ]);
});

test("drawing level does not take the lead", () => {
  expect([leaderOf([5, 5], 1), leaderOf([6, 5], 1), leaderOf([0, 0])]).toEqual([1, 0, undefined]);
});

test("a tie shares the prize, and a race that is called off gives none", () => {
  expect(resultText({ ...at(9, 9), winners: [0, 1], turns: 3 })).toBe(
    "A tie! Tortoise and Hare finish together after 3 ticks, and share a pail of fresh carrots and lettuce!",
  );
  expect(resultText({ ...at(0, 0), winners: [], turns: 1e6 })).toBe(
    "The race is called off: nobody finished in 1,000,000 ticks.",
  );
});
