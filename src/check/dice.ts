// Judges a program for Target Dice, from the rolls that it prints.

import { FACES, type Roll } from "../chance/two-dice.ts";
import { counted } from "../input/plain-text.ts";
import { grouped, listed } from "../language/numbers.ts";
import { best, countBy } from "../lists.ts";
import { CARD_TARGETS } from "./cards.ts";
import { judgeCounts, judgeStopping, mayHideMatch, passageOf } from "./dice/endings.ts";
import { type Game, gamesIn, pairOf } from "./dice/games.ts";
import { readThrows } from "./dice/throws.ts";
import { doubtIn, gathered, type Part } from "./evidence.ts";
import { detectablePoints, tailBound } from "./tail.ts";
import {
  FALSE_FAILS,
  finding,
  type Judgement,
  judgement,
  type Output,
  passed,
  type Rate,
  unreadable,
  untested,
} from "./verdict.ts";

const ENOUGH_ROLLS = 150;
/** Shared among 15 tails: two for each face, and three for independence. Faults in dice are large, so a fifth of `FALSE_FAILS` finds them. */
const LEVEL = FALSE_FAILS / 5 / 15;

export function checkDice(
  outputs: readonly Output[],
  { targets, ordered }: { game: "dice"; targets?: Roll; ordered: boolean },
): Judgement {
  const read = readThrows(outputs);
  if (!read) {
    return unreadable("dice", "No rolls of two dice could be found in this.", [
      "Print both dice after every roll. One line will do:",
      'Java:   System.out.println(first + " " + second);',
      "Python: print(first, second)",
      'C:      printf("%d %d\\n", first, second);',
    ]);
  }
  const all = gamesIn(read.printed, read.hasWords, targets);
  const games = withoutRepeats(all);
  const rolls = games.flatMap(({ throws }) => throws.map(({ roll }) => roll));
  const rates = faceRates(rolls);
  const independence = judgeIndependence(games, rolls);
  const stopping = judgeStopping(games, ordered);
  const repeats = all.length - games.length;
  const parts = [
    judgeFaces(games, rates, independence.fault !== undefined),
    independence,
    stopping,
    judgeCounts(games),
    repeats > 0
      ? { note: `${counted(repeats, "game")} repeated an earlier one, and counted once.` }
      : {},
  ];
  const played = `${counted(games.length, "game")} (${counted(rolls.length, "roll")})`;
  const seen = {
    ...gathered(parts),
    games: games.length,
    rates,
    untested: ["Whether a target outside 1 to 6 is refused: the card has things to type."],
    reading: readingOf(games, played),
  };
  const aims = new Set(games.map((game) => pairOf(game.targets ?? game.last.roll)));
  const isCard = CARD_TARGETS.every((each) => aims.has(pairOf(each)));
  const tooLittle =
    rolls.length < ENOUGH_ROLLS && !isCard
      ? `Nothing is wrong so far, but ${counted(rolls.length, "roll")} cannot show whether the dice are fair. Bring ${ENOUGH_ROLLS}: about ${counted(Math.ceil((ENOUGH_ROLLS - rolls.length) / 18), "more game")}.`
      : undefined;
  // Whatever its targets, a game does not roll its last roll earlier.
  const isOpen = ({ throws, last, hasEnd }: Game): boolean =>
    (!hasEnd && games.length === 1) ||
    throws.some((each) => each !== last && `${each.roll}` === `${last.roll}`);
  const unstopped =
    stopping.criterion?.verdict === "untested" && games.some(isOpen)
      ? "Nothing is wrong so far, but no game could be seen to stop at its targets. Print the targets, and every roll with the last."
      : undefined;
  return judgement(
    "dice",
    seen,
    otherTargets(games, targets) ?? doubtIn(parts) ?? tooLittle ?? unstopped,
    rolls.length < ENOUGH_ROLLS
      ? `Nothing is wrong in the card's ${played}. It takes ${ENOUGH_ROLLS} rolls to show whether the dice are fair.`
      : `In ${played} the dice are fair, and stop at a match. A face that is ${counted(detectablePoints(2 * rolls.length, 1 / 6, LEVEL), "point")} off would have shown.`,
  );
}

/** A game of a few rolls may well come twice by chance. */
function withoutRepeats(games: readonly Game[]): Game[] {
  const keyOf = ({ throws }: Game, index: number): string | number =>
    throws.length > 5 ? throws.map(({ roll }) => roll).join() : index;
  return [...new Map(games.map((game, index) => [keyOf(game, index), game])).values()];
}

function named(pairs: readonly string[]): string {
  const kinds = [...new Set(pairs)].map((pair) => `(${pair})`);
  return listed(kinds.length > 4 ? [...kinds.slice(0, 3), "others"] : kinds, "and");
}

function readingOf(games: readonly Game[], played: string): string {
  const example = games[0]?.last.line.number;
  const pairs = games.flatMap(({ targets }) => (targets ? [pairOf(targets)] : []));
  return pairs.length > 0
    ? `Read ${played} from lines like line ${example}, with the targets ${named(pairs)}.`
    : `Read ${played} from lines like line ${example}. The text does not show the targets.`;
}

function otherTargets(games: readonly Game[], given?: Roll): string | undefined {
  if (!given) return undefined;
  const others = games
    .flatMap(({ targets, hasEnd, last }) =>
      targets || hasEnd ? [pairOf(targets ?? last.roll)] : [],
    )
    .filter((pair) => pair !== pairOf(given));
  if (others.length === 0) return undefined;
  if (games.some(({ targets, hasEnd }) => hasEnd && !targets))
    return `This stops at ${named(others)}, and not at ${given.join(" and ")}. It was played with other targets, or it stops at the wrong roll. Print the targets, to show which.`;
  return `This seems to have been played with the targets ${named(others)}, and not ${given.join(" and ")}. Give the targets that were typed, or leave them out.`;
}

function faceRates(rolls: readonly Roll[]): Rate[] {
  const faces = countBy(rolls.flat());
  return FACES.map((face) => ({
    racer: null,
    move: `${face}`,
    tries: 2 * rolls.length,
    count: faces.get(face) ?? 0,
    expected: 1 / 6,
  }));
}

function judgeFaces(games: readonly Game[], rates: readonly Rate[], areLinked: boolean): Part {
  const cure = "A random whole number from 0 to 5, plus 1, gives 1 to 6.";
  // A game's first roll is left out: it may be a target that was refused.
  for (const game of games) {
    for (const { roll, line } of game.throws.slice(1)) {
      const odd = roll.find((face) => !FACES.includes(face));
      if (odd === undefined) continue;
      const message = `A die shows ${odd}, and should show only 1 to 6. ${cure}`;
      return { fault: finding("faces", "face", message, passageOf(game, line)) };
    }
  }
  if (areLinked)
    return {
      criterion: untested("faces", "How often each face comes, until the dice are independent."),
    };
  const unprinted = mayHideMatch(games) ? 2 * games.length : 0;
  const chanceOf = ({ count, tries }: Rate): number => {
    const fairest = Math.min(Math.max(count, (tries + unprinted) / 6), count + unprinted);
    return tailBound(fairest, tries + unprinted, 1 / 6);
  };
  const worst = best(rates, (rate) => -chanceOf(rate));
  if (worst && chanceOf(worst) < LEVEL) {
    const message = `A ${worst.move} comes ${counted(worst.count, "time")} in ${grouped(worst.tries)} faces, and should come about ${Math.round(worst.tries / 6)} times. ${cure}`;
    return { fault: finding("faces", "rate", message, undefined, { move: worst.move }) };
  }
  return {
    criterion:
      (worst?.tries ?? 0) < 2 * ENOUGH_ROLLS
        ? untested("faces", `How often each face comes: that takes ${ENOUGH_ROLLS} rolls.`)
        : passed("faces", "The faces are 1 to 6, and each comes as often as it should."),
  };
}

function judgeIndependence(games: readonly Game[], rolls: readonly Roll[]): Part {
  const isGross = (count: number): boolean =>
    count > rolls.length / 2 && tailBound(count, rolls.length, 1 / 6) < LEVEL;
  const doubles = rolls.filter(([first, second]) => first === second).length;
  const repeats = rolls.filter((roll, at) => roll.join() === rolls[at - 1]?.join()).length;
  const passage = games[0] && passageOf(games[0], games[0].last.line);
  const of = counted(rolls.length, "roll");
  if (isGross(doubles) || (doubles === 0 && tailBound(0, rolls.length, 1 / 6) < LEVEL)) {
    const message = `The two dice agree in ${doubles} of ${of}, and should in about 1 of 6. One random number may be serving both, or the generator may be seeded before each die.`;
    return { fault: finding("independence", "linked", message, passage) };
  }
  if (isGross(repeats)) {
    const message = `The roll before comes again in ${repeats} of ${of}, and should in about 1 of 36. The generator may be seeded before each roll. Seed it once.`;
    return { fault: finding("independence", "seed", message, passage) };
  }
  return {
    criterion:
      rolls.length < ENOUGH_ROLLS
        ? untested(
            "independence",
            `Whether the dice are independent: that takes ${ENOUGH_ROLLS} rolls.`,
          )
        : passed(
            "independence",
            "Neither die copies the other, and no roll copies the one before.",
          ),
  };
}
