// Judges a program for Target Dice, from the rolls that it prints.

import { FACES, type Roll } from "../../chance/two-dice.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { joined, type Message, msg, t, verbatim } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { best, countBy, itemAt } from "../../lists.ts";
import { type Assessment, nothingRead, passed, untested } from "../assessment.ts";
import { gathered, type Part } from "../evidence.ts";
import { detectablePoints, tailBound } from "../tail.ts";
import { FALSE_FAILS, finding, type Output, type Rate } from "../verdict.ts";
import { CARD_TARGETS } from "./card.ts";
import { judgeCounts, judgeStopping, mayHideMatch, passageOf } from "./endings.ts";
import { ascending, facesOf, type Game, gamesIn, pairOf } from "./games.ts";
import { readThrows } from "./throws.ts";

const ENOUGH_ROLLS = 150;
/** Shared among 15 tails: two for each face, and three for independence. Faults in dice are large, so a fifth of `FALSE_FAILS` finds them. */
const LEVEL = FALSE_FAILS / 5 / 15;

const NO_ROLLS = reason("no-rolls", "No rolls of two dice could be found in this.");
const PRINT_A_LINE = [
  reason("print-dice", "Print both dice after every roll. One line will do:"),
  verbatim('Java:   System.out.println(first + " " + second);'),
  verbatim("Python: print(first, second)"),
  verbatim('C:      printf("%d %d\\n", first, second);'),
];

export function assessDice(
  outputs: readonly Output[],
  { targets, ordered }: { game: "dice"; targets?: Roll; ordered: boolean },
): Assessment {
  const read = readThrows(outputs);
  if (!read) return nothingRead(NO_ROLLS, PRINT_A_LINE);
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
      ? {
          note: reason(
            "repeats",
            "{repeats, plural, one {# game} other {# games}} repeated an earlier one, and counted once.",
            { repeats },
          ),
        }
      : {},
  ];
  const found = gathered(parts);
  const aims = new Set(games.map((game) => pairOf(game.targets ?? game.last.roll)));
  const isCard = CARD_TARGETS.every((each) => aims.has(pairOf(each)));
  const tooLittle =
    rolls.length < ENOUGH_ROLLS && !isCard
      ? reason(
          "few-rolls",
          "Nothing is wrong so far, but {rolls, plural, one {# roll} other {# rolls}} cannot show whether the dice are fair. Bring {enough}: about {more, plural, one {# more game} other {# more games}}.",
          {
            rolls: rolls.length,
            enough: ENOUGH_ROLLS,
            more: Math.ceil((ENOUGH_ROLLS - rolls.length) / 18),
          },
        )
      : undefined;
  // An identical earlier roll would have ended the game too, so its last roll cannot be the match.
  const isOpen = ({ throws, last, hasEnd }: Game): boolean =>
    (!hasEnd && games.length === 1) ||
    throws.some((each) => each !== last && `${each.roll}` === `${last.roll}`);
  const unstopped =
    stopping.criterion?.verdict === "untested" && games.some(isOpen)
      ? reason(
          "no-stop",
          "Nothing is wrong so far, but no game could be seen to stop at its targets. Print the targets, and every roll with the last.",
        )
      : undefined;
  return {
    ...found,
    games: games.length,
    rates,
    untested: [
      reason(
        "bad-target",
        "Whether a target outside 1 to 6 is refused: the card has things to type.",
      ),
    ],
    reading: readingOf(games, rolls.length),
    doubt: otherTargets(games, targets) ?? found.doubt ?? tooLittle ?? unstopped,
    praise: praiseOf(games.length, rolls.length),
  };
}

function praiseOf(games: number, rolls: number): Message {
  return rolls < ENOUGH_ROLLS
    ? msg(
        "Nothing is wrong in the card's {games, plural, one {# game} other {# games}} ({rolls, plural, one {# roll} other {# rolls}}). It takes {enough} rolls to show whether the dice are fair.",
        { games, rolls, enough: ENOUGH_ROLLS },
      )
    : msg(
        "In {games, plural, one {# game} other {# games}} ({rolls, plural, one {# roll} other {# rolls}}) the dice are fair, and stop at a match. A face that is {points, plural, one {# percentage point} other {# percentage points}} off would have shown.",
        { games, rolls, points: detectablePoints(2 * rolls, 1 / 6, LEVEL) },
      );
}

/** Drops repeated games. Those of five rolls or fewer are kept, as they can repeat by chance. */
function withoutRepeats(games: readonly Game[]): Game[] {
  const keyOf = ({ throws }: Game, index: number): string | number =>
    throws.length > 5 ? throws.map(({ roll }) => roll).join() : index;
  return [...new Map(games.map((game, index) => [keyOf(game, index), game])).values()];
}

function named(targets: readonly Roll[]): string {
  const different = new Map(targets.map((pair) => [pairOf(pair), ascending(pair)]));
  const pairs = Array.from(different.values(), (pair) => `(${facesOf(pair)})`);
  // Translators: it ends a list of targets that is cut short: "(1 and 2), (3 and 4) and others".
  return listed(pairs.length > 4 ? [...pairs.slice(0, 3), t("list::others")] : pairs);
}

function readingOf(games: readonly Game[], rolls: number): Message {
  const line = itemAt(games, 0).last.line.number;
  const shown = games.flatMap(({ targets }) => (targets ? [targets] : []));
  const count = games.length;
  return shown.length > 0
    ? msg(
        "Read {count, plural, one {# game} other {# games}} ({rolls, plural, one {# roll} other {# rolls}}) from lines like line {line}, with the targets {targets}.",
        { count, rolls, line, targets: named(shown) },
      )
    : msg(
        "Read {count, plural, one {# game} other {# games}} ({rolls, plural, one {# roll} other {# rolls}}) from lines like line {line}. The text does not show the targets.",
        { count, rolls, line },
      );
}

function otherTargets(games: readonly Game[], given?: Roll): Reason | undefined {
  if (!given) return undefined;
  const others = games
    .flatMap(({ targets, hasEnd, last }) => (targets || hasEnd ? [targets ?? last.roll] : []))
    .filter((pair) => pairOf(pair) !== pairOf(given));
  if (others.length === 0) return undefined;
  const [seen, expected] = [named(others), facesOf(given)];
  if (games.some(({ targets, hasEnd }) => hasEnd && !targets))
    return reason(
      "other-stop",
      "This stops at {seen}, and not at {expected}. It was played with other targets, or it stops at the wrong roll. Print the targets, to show which.",
      { seen, expected },
    );
  return reason(
    "other-targets",
    "This seems to have been played with the targets {seen}, and not {expected}. Give the targets that were typed, or leave them out.",
    { seen, expected },
  );
}

function faceRates(rolls: readonly Roll[]): Rate<Message>[] {
  const faces = countBy(rolls.flat());
  return FACES.map((face) => ({
    racer: null,
    move: `${face}`,
    label: verbatim(`${face}`),
    tries: 2 * rolls.length,
    count: faces.get(face) ?? 0,
    expected: 1 / 6,
  }));
}

function judgeFaces(
  games: readonly Game[],
  rates: readonly Rate<Message>[],
  areLinked: boolean,
): Part {
  const cure = msg("A random whole number from 0 to 5, plus 1, gives 1 to 6.");
  // A game's first roll is left out: it may be a target that was refused.
  for (const game of games) {
    for (const { roll, line } of game.throws.slice(1)) {
      const odd = roll.find((face) => !FACES.includes(face));
      if (odd === undefined) continue;
      const message = joined(
        msg("A die shows {face}, and should show only 1 to 6.", { face: odd }),
        cure,
      );
      return { fault: finding("faces", "face", message, passageOf(game, line)) };
    }
  }
  if (areLinked)
    return {
      criterion: untested(
        "faces",
        reason("faces-linked", "How often each face comes, until the dice are independent."),
      ),
    };
  const unprinted = mayHideMatch(games) ? 2 * games.length : 0;
  const chanceOf = ({ count, tries }: Rate<Message>): number => {
    const fairest = Math.min(Math.max(count, (tries + unprinted) / 6), count + unprinted);
    return tailBound(fairest, tries + unprinted, 1 / 6);
  };
  const worst = best(rates, (rate) => -chanceOf(rate));
  if (worst && chanceOf(worst) < LEVEL) {
    const message = joined(
      msg(
        "A {face} comes {count, plural, one {# time} other {# times}} in {tries, number} faces, and should come about {expected} times.",
        {
          face: worst.move,
          count: worst.count,
          tries: worst.tries,
          expected: Math.round(worst.tries / 6),
        },
      ),
      cure,
    );
    return { fault: finding("faces", "rate", message, undefined, { move: worst.move }) };
  }
  return {
    criterion:
      (worst?.tries ?? 0) < 2 * ENOUGH_ROLLS
        ? untested(
            "faces",
            reason("faces-few", "How often each face comes: that takes {enough} rolls.", {
              enough: ENOUGH_ROLLS,
            }),
          )
        : passed("faces", msg("The faces are 1 to 6, and each comes as often as it should.")),
  };
}

function judgeIndependence(games: readonly Game[], rolls: readonly Roll[]): Part {
  const isGross = (count: number): boolean =>
    count > rolls.length / 2 && tailBound(count, rolls.length, 1 / 6) < LEVEL;
  const doubles = rolls.filter(([first, second]) => first === second).length;
  const repeats = rolls.filter((roll, at) => roll.join() === rolls[at - 1]?.join()).length;
  const passage = games[0] && passageOf(games[0], games[0].last.line);

  if (isGross(doubles) || (doubles === 0 && tailBound(0, rolls.length, 1 / 6) < LEVEL)) {
    const message = msg(
      "The two dice agree in {doubles} of {rolls, plural, one {# roll} other {# rolls}}, and should in about 1 of 6. One random number may be serving both, or the generator may be seeded before each die.",
      { doubles, rolls: rolls.length },
    );
    return { fault: finding("independence", "linked", message, passage) };
  }
  if (isGross(repeats)) {
    const message = msg(
      "The roll before comes again in {repeats} of {rolls, plural, one {# roll} other {# rolls}}, and should in about 1 of 36. The generator may be seeded before each roll. Seed it once.",
      { repeats, rolls: rolls.length },
    );
    return { fault: finding("independence", "seed", message, passage) };
  }
  return {
    criterion:
      rolls.length < ENOUGH_ROLLS
        ? untested(
            "independence",
            reason(
              "independence-few",
              "Whether the dice are independent: that takes {enough} rolls.",
              { enough: ENOUGH_ROLLS },
            ),
          )
        : passed(
            "independence",
            msg("Neither die copies the other, and no roll copies the one before."),
          ),
  };
}
