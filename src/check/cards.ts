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
import { inEnglish } from "../language/language.ts";
import { t } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { itemAt } from "../lists.ts";
import { diceOdds } from "../odds/dice.ts";
import { badChoice, type Purse } from "./snail-scripts.ts";

export interface Card {
  title: string;
  steps: { type: string; expect: string }[];
}

/** A student's program follows the English brief, so a card quotes our games in English. */
function asInTheBrief<T>(play: () => T): T {
  return inEnglish(play);
}

function inTurn(...answers: string[]): string {
  // Translators: things to type, one after the other.
  return answers.reduce((first, second) => t("{first}, then {second}", { first, second }));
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
    asInTheBrief(() => replay(main(wonBy(winner), "card", money), answers)).flatMap((step) =>
      step.type === "say" ? [step.text] : [],
    );
  const last = (winner: number, ...answers: string[]): string =>
    `“${said(winner, ...answers).at(-1)}”`;
  const other = pick === 0 ? 1 : 0;
  const backed = [`${pick + 1}`, bet];
  return {
    title: t(
      "Snail Races. Type each of these. The words that come back are ours; yours may differ.",
    ),
    steps: [
      {
        type: badChoice(rules),
        expect: t("The menu asks again, and no race is run: {said}", {
          said: last(pick, badChoice(rules)),
        }),
      },
      ...["0", "-500", formatMoney(money + 1)].map((bad) => ({
        type: inTurn("1", bad),
        expect: t("The bet is asked for again: {said}", { said: last(pick, "1", bad) }),
      })),
      { type: inTurn("1", "0", "0"), expect: t("The bet is asked for a third time.") },
      {
        type: inTurn(...backed),
        // Translators: {win} and {loss} are quoted sentences that the game prints.
        expect: t("After a win, {win} After a loss, {loss}", {
          win: last(pick, ...backed),
          loss: last(other, ...backed),
        }),
      },
      {
        type: watch,
        expect: t("A race is run, and nothing changes: {said}", { said: last(pick, watch) }),
      },
      { type: t("0, at once"), expect: last(pick, "0") },
      { type: t("0, after a win"), expect: last(pick, ...backed, "0") },
      {
        type: t("{number}, then all the money, until it is lost", { number: pick + 1 }),
        expect: t("The game ends by itself: {said}", { said: last(other, `${pick + 1}`, "all") }),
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
        // Translators: {squares} is a list of the numbers of squares.
        return t("{racer} is on {squares}.", {
          racer: shownName(name),
          squares: listed(squares, "or"),
        });
      })
      .join(" ");
  const startOn = (distance: number): string =>
    t("Start everyone on square {square} of lap {lap}, and run one tick, several times", {
      square: spotAt(rules, distance).square,
      lap: spotAt(rules, distance).lap,
    });
  const winners = judge(
    rules,
    rules.racers.map(() => finish),
  ).map((place) => shownName(itemAt(namesOf(rules), place)));
  return {
    title: t("Tortoise and Hare, by {rules}. For these, change your program's starting squares.", {
      rules: describe(rules),
    }),
    steps: [
      ...[
        ...new Set([0, 1, Math.floor(lapDistance(rules) / 2), lapDistance(rules) - 1, finish - 1]),
      ]
        .filter((distance) => distance < finish)
        .map((distance) => ({ type: startOn(distance), expect: squaresFrom(distance) })),
      {
        type: t("Run that last one until they finish together"),
        expect:
          winners.length > 1
            ? t("One result is announced: a tie.")
            : t("One result is announced: a win for {racer}.", { racer: itemAt(winners, 0) }),
      },
    ],
  };
}

export function antsCard(): Card {
  const sung = (verses: number): string => {
    const ants = new Ants(verses);
    const lines = asInTheBrief(() => ants.sing())
      .split("\n")
      .filter(Boolean).length;
    const verse = asInTheBrief(() => ants.verse(verses));
    return t(
      '{lines, plural, one {# line} other {# lines}} of song. The last verse starts "{first}". Every verse ends "{last}"',
      { lines, first: itemAt(verse, 0), last: itemAt(verse, verse.length - 1) },
    );
  };
  return {
    title: t("The Ants Go Marching"),
    steps: [VERSES.least, 2, VERSES.most].map((verses) => ({
      type: `${verses}`,
      expect: sung(verses),
    })),
  };
}

export function wordsCard(): Card {
  const figures = (text: string): string => {
    const { count, average, min, max } = new Words().add(text).statistics();
    return average === null || min === null || max === null
      ? t("No words, and no crash: there is no average to divide out.")
      : t(
          "{count, plural, one {# word} other {# words}}; average {average, number}; least {min}; most {max}.",
          { count, average, min, max },
        );
  };
  const purposes = {
    snail: t("The sentinel is not counted."),
    "wow oh amazing program": t("The average keeps its decimals."),
    "tortoise hare": t("The least is not stuck at 0."),
    "": "",
  };
  const steps = Object.entries(purposes).map(([text, purpose]) => ({
    // Translators: the word that ends the input to the student's program.
    type: [...text.split(" ").filter(Boolean), t("your sentinel")].join(", "),
    expect: `${figures(text)} ${purpose}`.trim(),
  }));
  return {
    title: t("Word Statistics. Start afresh for each, and type one word to a line."),
    steps,
  };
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
      listed(roll.map(String)),
    );
    return t(
      "It stops at the first {rolls}, and its count is the number of rolls printed: {mean, number} on average.",
      { rolls: listed(matches, "or"), mean: diceOdds(rules).meanTurns },
    );
  };
  const refused = [TARGET.least - 1, TARGET.most + 1].map((target) => ({
    type: `${target}`,
    expect: t("The target is asked for again. {why}", { why: outOfRange(TARGET, "") }),
  }));
  return {
    title: t("Target Dice"),
    steps: [
      ...refused,
      ...CARD_TARGETS.map((targets) => ({
        type: inTurn(...targets.map(String)),
        expect: lasts(targets),
      })),
    ],
  };
}
