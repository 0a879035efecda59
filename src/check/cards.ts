// For each exercise, things to type and what must happen. The results come from our own games.

import { ALL_ROLLS, type Roll } from "../chance/two-dice.ts";
import { describe } from "../formats/rules.ts";
import { Ants, VERSES } from "../games/ants/ants.ts";
import { Dice, type DiceRules, TARGET } from "../games/dice/dice.ts";
import { spotAt } from "../games/race/course.ts";
import { judge, step } from "../games/race/referee.ts";
import { finishDistance, lapDistance, type RaceRules } from "../games/race/rules.ts";
import { namesOf } from "../games/rules.ts";
import { main } from "../games/snails/dialogue.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { Words } from "../games/words/words.ts";
import { replay } from "../input/dialogue.ts";
import { formatMoney } from "../input/money.ts";
import { outOfRange } from "../input/numbers.ts";
import { counted } from "../input/plain-text.ts";
import { worded } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";
import { diceOdds } from "../odds/dice.ts";
import { badChoice, type Purse } from "./snail-scripts.ts";

export interface Card {
  title: string;
  steps: { type: string; expect: string }[];
}

export function snailCard({ rules, money }: Purse): Card {
  const watch = `${rules.racers.length + 1}`;
  const pick = rules.racers.findIndex(({ weight }) => weight > 0);
  const bet = formatMoney(Math.ceil(money / 4));
  // Every snail but one is held still, to choose the winner.
  const wonBy = (winner: number): SnailRules => ({
    ...rules,
    dice: undefined,
    racers: rules.racers.map((snail, place) => ({ ...snail, weight: Number(place === winner) })),
  });
  const said = (winner: number, ...answers: string[]): string[] =>
    replay(main(wonBy(winner), "card", money), answers).flatMap((step) =>
      step.type === "say" ? [step.text] : [],
    );
  const last = (winner: number, ...answers: string[]): string =>
    `“${said(winner, ...answers).at(-1)}”`;
  const other = pick === 0 ? 1 : 0;
  const backed = [`${pick + 1}`, bet];
  return {
    title: "Snail Races. Type each of these. The words that come back are ours; yours may differ.",
    steps: [
      {
        type: badChoice(rules),
        expect: `The menu asks again, and no race is run: ${last(pick, badChoice(rules))}`,
      },
      ...["0", "-500", formatMoney(money + 1)].map((bad) => ({
        type: `1, then ${bad}`,
        expect: `The bet is asked for again: ${last(pick, "1", bad)}`,
      })),
      { type: "1, then 0, then 0", expect: "The bet is asked for a third time." },
      {
        type: backed.join(", then "),
        expect: `After a win, ${last(pick, ...backed)} After a loss, ${last(other, ...backed)}`,
      },
      { type: watch, expect: `A race is run, and nothing changes: ${last(pick, watch)}` },
      { type: "0, at once", expect: last(pick, "0") },
      { type: "0, after a win", expect: last(pick, ...backed, "0") },
      {
        type: `${pick + 1}, then all the money, until it is lost`,
        expect: `The game ends by itself: ${last(other, `${pick + 1}`, "all")}`,
      },
    ],
  };
}

export function raceCard(rules: RaceRules): Card {
  const finish = finishDistance(rules);
  const squaresFrom = (distance: number): string =>
    rules.racers
      .map(({ name, moves }) => {
        const landings = moves
          .filter(({ weight }) => weight > 0)
          .map(({ squares }) => step(rules, distance, squares));
        const squares = [...new Set(landings)]
          .sort((a, b) => a - b)
          .map((landing) => `${spotAt(rules, landing).square}`);
        return `${name} is on ${listed(squares, "or")}.`;
      })
      .join(" ");
  const startOn = (distance: number): string =>
    `Start everyone on square ${spotAt(rules, distance).square} of lap ${spotAt(rules, distance).lap}, and run one tick, several times`;
  const tie = judge(
    rules,
    rules.racers.map(() => finish),
  ).map((place) => itemAt(namesOf(rules), place));
  return {
    title: `Tortoise and Hare, by ${describe(rules)}. For these, change your program's starting squares.`,
    steps: [
      ...[
        ...new Set([0, 1, Math.floor(lapDistance(rules) / 2), lapDistance(rules) - 1, finish - 1]),
      ]
        .filter((distance) => distance < finish)
        .map((distance) => ({ type: startOn(distance), expect: squaresFrom(distance) })),
      {
        type: "Run that last one until they finish together",
        expect: `One result is announced: ${tie.length > 1 ? "a tie" : `a win for ${tie.join()}`}.`,
      },
    ],
  };
}

export function antsCard(): Card {
  const sung = (verses: number): string => {
    const lines = new Ants(verses).sing().split("\n").filter(Boolean);
    const last = new Ants(verses).verse(verses);
    return `${counted(lines.length, "line")} of song. The last verse starts "${last[0]}". Every verse ends "${last.at(-1)}"`;
  };
  return {
    title: "The Ants Go Marching",
    steps: [VERSES.least, 2, VERSES.most].map((verses) => ({
      type: `${verses}`,
      expect: sung(verses),
    })),
  };
}

export function wordsCard(): Card {
  const figures = (text: string): string => {
    const { count, average, min, max } = new Words().add(text).statistics();
    return count === 0
      ? "No words, and no crash: there is no average to divide out."
      : `${counted(count, "word")}; average ${average}; least ${min}; most ${max}.`;
  };
  const reasons = {
    snail: "The sentinel is not counted.",
    "wow oh amazing program": "The average keeps its decimals.",
    "tortoise hare": "The least is not stuck at 0.",
    "": "",
  };
  const steps = Object.entries(reasons).map(([text, reason]) => ({
    type: [...text.split(" ").filter(Boolean), "your sentinel"].join(", "),
    expect: `${figures(text)} ${reason}`.trim(),
  }));
  return { title: "Word Statistics. Start afresh for each, and type one word to a line.", steps };
}

/** A pair that can come in two orders, and a double. */
export const CARD_TARGETS: Roll[] = [
  [3, 4],
  [6, 6],
];

export function diceCard(): Card {
  const lasts = (targets: Roll): string => {
    const rules: DiceRules = { game: "dice", targets, ordered: false };
    const dice = new Dice(rules, "never rolled");
    const matches = ALL_ROLLS.filter((roll) => dice.matches(roll)).map((roll) =>
      roll.join(" and "),
    );
    return `It stops at the first ${listed(matches, "or")}, and its count is the number of rolls printed: ${diceOdds(rules).meanTurns} on average.`;
  };
  const refused = [TARGET.least - 1, TARGET.most + 1].map((target) => ({
    type: `${target}`,
    expect: `The target is asked for again. ${worded(outOfRange(TARGET, ""))}`,
  }));
  return {
    title: "Target Dice",
    steps: [
      ...refused,
      ...CARD_TARGETS.map((targets) => ({ type: targets.join(", then "), expect: lasts(targets) })),
    ],
  };
}
