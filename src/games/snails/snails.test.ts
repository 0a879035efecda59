import { expect, test } from "vitest";
import { scriptDraws } from "../../../test/draws.ts";
import { replay } from "../../input/dialogue.ts";
import { guessingGame, main } from "./dialogue.ts";
import { CLASSIC, TWO_DICE } from "./presets.ts";
import { snailRacer } from "./race.ts";
import { winnings, withSteps } from "./rules.ts";

const ONE_STEP = withSteps(CLASSIC, 1);
const said = (steps) =>
  steps.flatMap((step) => (step.type === "say" && step.text ? [step.text] : []));

/** What is said when these snails, from 0, win and these answers are given. */
function play(winners, answers, money = 200_00, rules = ONE_STEP) {
  scriptDraws(...winners);
  return said(replay(main(rules, "any", money), answers));
}

test("a win adds twice the bet, and ends in congratulations", () => {
  expect(play([0], ["1", "50", "0"]).slice(-3)).toEqual([
    "You win 100.00 dollars.",
    "You have 300.00 dollars.",
    "Congratulations on your winnings - come back again soon!!",
  ]);
});

test("watching changes nothing, and leaving with exactly 200 earns thanks", () => {
  expect(play([1], ["4", "0"]).slice(-3)).toEqual([
    "The winner is Zippy",
    "You have 200.00 dollars.",
    "Thanks for playing - come back again soon!!",
  ]);
});

test("the last cent can be bet, and losing it ends the game", () => {
  const lines = play([1, 1], ["1", "199.99", "1", "0.02", "0.01"]);
  expect(lines).toContain("You only have 0.01 dollars. Bet that much or less.");
  expect(lines.slice(-3)).toEqual([
    "You lose 0.01 dollars.",
    "You have 0.00 dollars.",
    "Better luck next time - come back and play again soon!!",
  ]);
});

test("bad answers cost nothing and run no race", () => {
  const lines = play([2], ["7", "", "slick", "-5", "200.01", "1e2", "all", "0"]);
  expect(lines.filter((line) => line.startsWith("You have"))).toEqual([
    "You have 200.00 dollars.",
    "You have 600.00 dollars.",
  ]);
});

test("winning the most money there is ends the game, and a cent less does not", () => {
  expect(play([0], ["1", "0.01"], 999_999_999_98).at(-1)).toMatch(/^Congratulations/);
  expect(play([0], ["1", "0.01"], 999_999_999_97).at(-1)).toBe("You have 999999999.99 dollars.");
});

test("winnings are rounded down to a cent, without binary rounding errors", () => {
  expect([winnings(5, 1.5), winnings(100, 0.29), winnings(1, 0.5), winnings(1e11, 10_000)]).toEqual(
    [7, 29, 0, 1e15],
  );
});

test("the first snail to its own finish wins", () => {
  const racers = CLASSIC.racers.map((snail, place) => ({ ...snail, steps: [3, 2, 3][place] }));
  scriptDraws(0, 1, 0, 2, 1);
  const race = snailRacer({ ...CLASSIC, racers })("any", 1);
  expect(race).toMatchObject({ winners: [1], turns: 5 });
});

test("the 36 draws are the 36 rolls, and each moves the snail of its total", () => {
  const racer = snailRacer(withSteps(TWO_DICE, 1));
  const rolls = new Set();
  for (let draw = 0; draw < 36; draw++) {
    scriptDraws(draw);
    const [{ snail, roll }] = racer("any", 1).moves;
    expect(snail + 1).toBe(roll[0] + roll[1]);
    rolls.add(roll.join());
  }
  expect(rolls.size).toBe(36);
});

test("with twelve snails 13 watches, and a win pays eleven times the bet", () => {
  const lines = play([0, 0], ["13", "2", "10"], 200_00, withSteps(TWO_DICE, 1));
  expect(lines.slice(-2)).toEqual(["You win 110.00 dollars.", "You have 310.00 dollars."]);
});

test("neither bets nor guesses change a winner", () => {
  const winners = (dialogue, answers) =>
    said(replay(dialogue, answers)).filter((line) => line.startsWith("The winner"));
  const expected = ["Speedy", "Zippy", "Speedy"].map((name) => `The winner is ${name}`);
  expect(winners(main(CLASSIC, "demo", 200_00), ["4", "4", "4"])).toEqual(expected);
  expect(winners(main(CLASSIC, "demo", 200_00), ["1", "5", "oops", "3", "7", "4"])).toEqual(
    expected,
  );
  expect(winners(guessingGame(CLASSIC, "demo"), ["2", "2", "4"])).toEqual(expected);
});

test("the guessing game counts right guesses", () => {
  const lines = said(replay(guessingGame(CLASSIC, "demo"), ["1", "4", "3", "0"]));
  expect(lines.slice(-2)).toEqual([
    "You have picked the winner in 1 of 2 races.",
    "Thanks for playing - come back again soon!!",
  ]);
});
