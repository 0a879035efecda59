// Judges a program for Target Dice, from the rolls that it prints.

import { appendTo, best, countBy, itemAt, sum } from "../chance/lists.ts";
import { FACES } from "../chance/two-dice.ts";
import { Dice, type DiceRules } from "../games/dice/dice.ts";
import { counted, withCommas } from "../input/plain-text.ts";
import { diceOdds } from "../odds/dice.ts";
import { numbersIn, printedLines, promptSplitter, sampleOf, shapeOf } from "./lines.ts";
import { detectablePoints, tailBound } from "./tail.ts";
import { findDice, gamesIn, oneRollALine, type Throw, throwsIn } from "./throws.ts";
import {
  FALSE_FAILS,
  type Finding,
  finding,
  type Judgement,
  judgement,
  type Line,
  type Output,
  type Place,
  type Rate,
  unreadable,
} from "./verdict.ts";

const ENOUGH_ROLLS = 150;
const SAMPLE_LINES = 3000;
/** Shared among 14 tails: two for each face, and two for doubles. Faults in dice are gross, so a fifth of the allowance finds them. */
const LEVEL = FALSE_FAILS / 5 / 14;

export function checkDice(outputs: readonly Output[], rules: DiceRules): Judgement {
  const sample = sampleOf(outputs, SAMPLE_LINES).flatMap(oneRollALine);
  const split = promptSplitter(sample);
  function* linesOf({ text }: Output): Generator<Line> {
    for (const line of printedLines(text)) yield* oneRollALine(line).flatMap(split);
  }
  const read = findDice(sample.flatMap(split));
  if (!read) {
    return unreadable("dice", "No rolls of two dice could be found in this.", [
      "Print both dice after every roll. One line will do:",
      'Java:   System.out.println(first + " " + second);',
      "Python: print(first, second)",
      'C:      printf("%d %d\\n", first, second);',
    ]);
  }
  const throws = outputs.flatMap((output) => throwsIn(output, linesOf(output), read));
  const dice = new Dice(rules, "never rolled");
  const all = gamesIn(throws, dice);
  // A game of a few rolls may well come twice by chance.
  const games = [
    ...new Map(
      all.map((game, index) => [
        game.length > 5 ? game.map(({ roll }) => roll).join() : index,
        game,
      ]),
    ).values(),
  ];
  const rolls = games.flat();
  const rates = faceRates(rolls);
  const stopping = judgeStopping(games, dice);
  const counting = judgeCounts(games, dice);
  const findings = [...faceFindings(rolls, rates), ...stopping.findings, ...counting.findings];
  const notes = [
    ...stopping.notes,
    ...(all.length > games.length
      ? [`${counted(all.length - games.length, "game")} repeated an earlier one, and counted once.`]
      : []),
  ];
  const tooLittle = `Nothing is wrong so far, but ${counted(rolls.length, "roll")} cannot show whether the dice are fair. Bring ${ENOUGH_ROLLS}: about ${counted(Math.ceil((ENOUGH_ROLLS - rolls.length) / diceOdds(rules).meanTurns), "more game")}.`;
  const passed = `In ${counted(games.length, "game")} (${counted(rolls.length, "roll")}) the dice are fair, and stop at a match. A face that is ${counted(detectablePoints(2 * rolls.length, 1 / 6, LEVEL), "point")} off would have shown.`;
  const untested = [
    ...counting.untested,
    "Whether a target outside 1 to 6 is refused: the card has things to type.",
  ];
  return judgement(
    "dice",
    { games: games.length, findings, notes, untested, rates },
    rolls.length < ENOUGH_ROLLS ? tooLittle : undefined,
    passed,
  );
}

function faceRates(rolls: readonly Throw[]): Rate[] {
  const faces = countBy(rolls.flatMap(({ roll }) => roll));
  return FACES.map((face) => ({
    racer: null,
    move: `${face}`,
    tries: 2 * rolls.length,
    count: faces.get(face) ?? 0,
    expected: 1 / 6,
  }));
}

function faceFindings(rolls: readonly Throw[], rates: readonly Rate[]): Finding[] {
  const cure = "A random whole number from 0 to 5, plus 1, gives 1 to 6.";
  const odd = rolls.find(({ roll }) => !roll.every((face) => FACES.includes(face)));
  if (odd)
    return [
      finding(
        "faces",
        "face",
        `A die shows ${odd.roll.find((face) => !FACES.includes(face))}, and should show only 1 to 6. ${cure}`,
        odd.place,
      ),
    ];
  const doubles = rolls.filter(({ roll: [first, second] }) => first === second);
  if (doubles.length > rolls.length / 2 && tailBound(doubles.length, rolls.length, 1 / 6) < LEVEL) {
    return [
      finding(
        "independence",
        "linked",
        `The two dice agree in ${doubles.length} of ${counted(rolls.length, "roll")}, and should in about 1 of 6. One random number may be serving both, or the generator may be seeded before each die.`,
        doubles[0]?.place,
      ),
    ];
  }
  const worst = best(rates, ({ count, tries, expected }) => -tailBound(count, tries, expected));
  if (!worst || tailBound(worst.count, worst.tries, worst.expected) >= LEVEL) return [];
  return [
    finding(
      "faces",
      "rate",
      `A ${worst.move} comes ${counted(worst.count, "time")} in ${withCommas(worst.tries)} faces, and should come about ${Math.round(worst.tries / 6)} times. ${cure}`,
      undefined,
      { move: worst.move },
    ),
  ];
}

function judgeStopping(
  games: readonly Throw[][],
  dice: Dice,
): { findings: Finding[]; notes: string[] } {
  const isInOrder = ({ roll }: Throw): boolean =>
    roll[0] === dice.firstTarget && roll[1] === dice.secondTarget;
  const passed = games
    .flatMap((game) => game.slice(0, -1))
    .filter(({ roll }) => dice.matches(roll));
  const lasts = games.map((game) => itemAt(game, game.length - 1));
  const wantsOrder =
    passed.length > 0 &&
    !passed.some(isInOrder) &&
    lasts.every((last) => isInOrder(last) || !dice.matches(last.roll));
  // The matching roll may be told only in the closing words, and a paste may stop in mid-game.
  const inWords =
    lasts.every((last) => tellsTargets(last, dice) && !dice.matches(last.roll)) &&
    lasts.some(({ roll }) => !roll.includes(dice.firstTarget) && !roll.includes(dice.secondTarget));
  const stopped = lasts.filter(
    (last) =>
      !inWords &&
      !dice.matches(last.roll) &&
      (!last.isLast || last.place.output.isWhole || last.after.length > 1),
  );
  const targets = `${dice.firstTarget} and ${dice.secondTarget}`;
  const [past] = wantsOrder ? [] : passed;
  const [short] = stopped;
  return {
    findings: [
      ...(past
        ? [
            finding(
              "stopping",
              "ending",
              `The dice show ${past.roll.join(" and ")}, which matches ${targets}, and the program rolls on.`,
              past.place,
            ),
          ]
        : []),
      ...(short
        ? [
            finding(
              "stopping",
              "ending",
              `The program stops at ${short.roll.join(" and ")}, which does not match ${targets}. Its loop may have "&&" where it needs "||".`,
              short.place,
            ),
          ]
        : []),
    ],
    notes: wantsOrder
      ? ["The dice must come in the targets' order. The exercise leaves that open."]
      : [],
  };
}

/** Whether the closing words give the targets, as "3 and 4: a match!" does. */
function tellsTargets({ after }: Throw, dice: Dice): boolean {
  return after.some(({ text }) => {
    const values = numbersIn(text).map(({ value }) => value);
    return values.some((value, index) => dice.matches([value, values[index + 1] ?? 0]));
  });
}

/** The count is whichever number in the closing words is nearest, game after game, to the rolls printed. */
function judgeCounts(
  games: readonly Throw[][],
  dice: Dice,
): { findings: Finding[]; untested: string[] } {
  const told = new Map<string, { value: number; rolls: number; place: Place }[]>();
  // The first game of a paste may have lost its beginning.
  for (const game of games.filter(
    (each, index) => index > 0 || each[0]?.place.output.isWhole || games.length === 1,
  )) {
    const last = itemAt(game, game.length - 1);
    if (!dice.matches(last.roll)) continue;
    const rolls = game.length;
    for (const { text, number } of last.after) {
      numbersIn(text).forEach(({ value }, index) => {
        appendTo(told, `${index} ${shapeOf(text)}`, {
          value,
          rolls,
          place: { ...last.place, last: number },
        });
      });
    }
  }
  const varying = [...told.values()].filter(
    (all) => new Set(all.map(({ value }) => value)).size > 1 && all.some(({ value }) => value > 6),
  );
  const counts = best(
    [...told.values()].filter(
      (all) => varying.includes(all) || all.every(({ value, rolls }) => value === rolls),
    ),
    (all) => -sum(all.map(({ value, rolls }) => Math.abs(value - rolls))) / all.length,
  );
  const follows = counts?.every(({ value, rolls }) => value >= rolls - 2);
  if (!counts || !follows)
    return {
      findings: [],
      untested: ["The count of rolls: none was found after a printed match."],
    };
  const wrong = counts.find(({ value, rolls }) => value !== rolls);
  const findings = wrong
    ? [
        finding(
          "count",
          "count",
          `The program says ${wrong.value}, but it made ${counted(wrong.rolls, "roll")}. The count may start at the wrong number, or may not be set back between games.`,
          wrong.place,
        ),
      ]
    : [];
  return { findings, untested: [] };
}
