import { expect, test } from "vitest";
import { CLASSIC } from "../games/snails/presets.ts";
import { snailCard } from "./snails/card.ts";
import { wordsCard } from "./words/card.ts";

test("the cards' results come from the games", () => {
  expect(JSON.stringify(snailCard({ rules: { ...CLASSIC, payout: 3 }, money: 100_00 }))).toMatch(
    /1, then 25.00.*You have 175.00.*You have 75.00.*Better luck/,
  );
  expect(wordsCard().steps[1].expect).toContain("4 words; average 4.75; least 2; most 7");
});
