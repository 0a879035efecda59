import { expect, test } from "vitest";
import { CLASSIC } from "../games/snails/presets.ts";
import { snailCard } from "./snails/card.ts";
import { wordsCard } from "./words/card.ts";

test("the snails' card starts afresh for each step, and backs each snail that can win", () => {
  const backed = (rules) =>
    snailCard({ rules, money: 100_00 }).steps.flatMap(({ type, expect }) =>
      /^After a win, .*150.00.*75.00/.test(expect) ? type : [],
    );
  expect(snailCard({ rules: CLASSIC, money: 100_00 }).title).toContain("afresh for each step");
  expect(backed(CLASSIC)).toEqual(["1, then 25.00", "2, then 25.00", "3, then 25.00"]);
  const racers = CLASSIC.racers.map((snail, place) => ({ ...snail, weight: place }));
  expect(backed({ ...CLASSIC, racers })).toEqual(["2, then 25.00", "3, then 25.00"]);
});

test("the cards' results come from the games", () => {
  expect(JSON.stringify(snailCard({ rules: { ...CLASSIC, payout: 3 }, money: 100_00 }))).toMatch(
    /1, then 25.00.*You have 175.00.*You have 75.00.*Better luck/,
  );
  expect(wordsCard().steps[1].expect).toContain("4 words; average 4.75; least 2; most 7");
});
