// Judges where each game of Target Dice stops, and the count that it then gives.

import type { Roll } from "../../chance/two-dice.ts";
import { Dice } from "../../games/dice/dice.ts";
import { reason } from "../../input/parsed.ts";
import { joined, msg } from "../../language/messages.ts";
import { appendTo, best, sum } from "../../lists.ts";
import { passed, untested } from "../assessment.ts";
import { type Part, weighGames } from "../evidence.ts";
import type { Line } from "../output/lines.ts";
import { tailBound } from "../tail.ts";
import { FALSE_FAILS, finding, type Passage } from "../verdict.ts";
import { facesOf, type Game } from "./games.ts";
import { slotsIn } from "./throws.ts";

export function passageOf({ output }: Game, first: Line, last: Line = first): Passage {
  return { output, first: first.number, last: last.number };
}

function isMatch({ targets }: Game, roll: Roll, ordered = false): boolean {
  return !!targets && new Dice({ game: "dice", targets, ordered }, "never rolled").matches(roll);
}

/** Whether games are too short for a chance of at most 1 in 18. Allows one unprinted roll each. */
function endTooSoon(games: readonly Game[]): boolean {
  const ends = games.filter(({ hasStart, hasEnd }) => hasStart && hasEnd).length;
  const rolls = sum(games.map(({ throws }) => throws.length + 1));
  return ends > rolls / 18 && tailBound(ends, rolls, 1 / 18) < FALSE_FAILS / 5;
}

/** A right program may test a roll before it prints it, and so never print the match. */
export function mayHideMatch(games: readonly Game[]): boolean {
  const showsMatch = (game: Game): boolean => game.throws.some(({ roll }) => isMatch(game, roll));
  return !games.some(showsMatch) && !endTooSoon(games);
}

export function judgeStopping(games: readonly Game[], ordered: boolean): Part {
  const known = games.filter(({ targets }) => targets);
  const ended = known.filter(({ hasEnd }) => hasEnd);
  const passedBy = known.flatMap((game) =>
    game.throws
      .slice(0, -1)
      .filter(({ roll }) => isMatch(game, roll, ordered))
      .map((each) => ({ game, ...each })),
  );
  // A program may require the targets in order. So rolling past (2, 5) is a fault only if order is
  // specified, or the program also stops at (2, 5), or also rolls past (5, 2).
  const orderOf = ({ targets }: Game, roll: Roll): string => `${targets} ${roll}`;
  const stoppedAt = new Set(ended.map((game) => orderOf(game, game.last.roll)));
  const rolledPast = new Set(passedBy.map(({ game, roll }) => orderOf(game, roll)));
  const past = passedBy.filter(
    ({ game, roll: [a, b] }) =>
      ordered || stoppedAt.has(orderOf(game, [a, b])) || rolledPast.has(orderOf(game, [b, a])),
  );
  const mayHide = mayHideMatch(games) && !countsOf(games).some(({ off }) => off === 0);
  const short = ended.filter((game) => !mayHide && !isMatch(game, game.last.roll, ordered));
  const matched = ended.filter((game) => isMatch(game, game.last.roll, ordered));
  const cause = msg('The loop may have "&&" where it needs "||", or may compare the wrong things.');
  const faults = [
    ...short.map((game) => {
      const message = joined(
        msg("The program stops at {roll}, which does not match {targets}.", {
          roll: facesOf(game.last.roll),
          targets: facesOf(game.targets ?? []),
        }),
        cause,
      );
      return () => finding("stopping", "ending", message, passageOf(game, game.last.line));
    }),
    ...past.map(({ game, roll, line }) => {
      const message = msg(
        "The dice show {roll}, which matches {targets}, and the program rolls on.",
        { roll: facesOf(roll), targets: facesOf(game.targets ?? []) },
      );
      return () => finding("stopping", "ending", message, passageOf(game, line));
    }),
  ];
  const part = weighGames(faults, known.length);
  if (part?.fault) return part;
  if (matched.length < 0.9 * games.length && endTooSoon(games)) {
    const rolls = sum(games.map(({ throws }) => throws.length));
    const message = joined(
      msg(
        "The program stops {games, plural, one {# time} other {# times}} in {rolls, plural, one {# roll} other {# rolls}}, and no targets are matched by more than 1 roll in 18.",
        { games: games.length, rolls },
      ),
      cause,
    );
    return { fault: finding("stopping", "ending", message) };
  }
  if (part) return part;
  if (matched.length === 0) {
    const message = reason(
      "no-match",
      "Whether it stops at a match: print the targets, and every roll with the last.",
    );
    return { criterion: untested("stopping", message) };
  }
  return {
    criterion: passed(
      "stopping",
      msg("It stops at the first match in {games, plural, one {# game} other {# games}}.", {
        games: matched.length,
      }),
    ),
    note:
      passedBy.length > 0
        ? reason(
            "ordered",
            "The dice must come in the targets' order. The exercise leaves that open.",
          )
        : undefined,
  };
}

interface Count {
  game: Game;
  line: Line;
  value: number;
  /** How many more than the rolls that were printed. */
  off: number;
}

/** Finds the program's count of rolls: the closing number that best matches the rolls printed. */
function countsOf(games: readonly Game[]): Count[] {
  const told = new Map<string, Count[]>();
  const complete = games.filter(({ hasStart, hasEnd }) => hasStart && hasEnd);
  for (const game of complete) {
    for (const line of game.closing) {
      const slots = slotsIn(line.text);
      for (const { key, value } of slots) {
        const slot = `${key} of ${slots.length}`;
        // If this slot comes again, it belongs to a later game that printed no rolls.
        if (told.get(slot)?.at(-1)?.game === game) continue;
        appendTo(told, slot, { game, line, value, off: value - game.throws.length });
      }
    }
  }
  // A wrong count may be off by 1 or 2, count each die, or not be reset between games.
  const follows = ({ value, off }: Count, at: number, all: readonly Count[]): boolean =>
    Math.abs(off) <= 2 || value === 2 * off || Math.abs(off - (all[at - 1]?.value ?? 0)) <= 1;
  const isCount = (all: readonly Count[]): boolean =>
    all.length >= complete.length / 2 &&
    (all.every(({ off }) => off === 0) ||
      (all.filter(follows).length >= 0.8 * all.length &&
        new Set(all.map(({ value }) => value)).size > 1 &&
        all.some(({ value }) => value > 6)));
  const error = (all: Count[]): number => sum(all.map(({ off }) => Math.abs(off))) / all.length;
  return best([...told.values()].filter(isCount), (all) => -error(all)) ?? [];
}

export function judgeCounts(games: readonly Game[]): Part {
  const mayHide = mayHideMatch(games);
  // Being off by 1 may be our mistake: an unprinted match, or the targets read as a roll.
  const counts = countsOf(games).filter(
    ({ game, off }) => Math.abs(off) !== 1 || (game.targets && !(mayHide && off === 1)),
  );
  const faults = counts
    .filter(({ off }) => off !== 0)
    .map(({ game, line, value }) => {
      const message = msg(
        "The program says {said}, but it made {rolls, plural, one {# roll} other {# rolls}}. The count may start at the wrong number, or may not be set back between games.",
        { said: value, rolls: game.throws.length },
      );
      return () => finding("count", "count", message, passageOf(game, game.last.line, line));
    });
  return (
    weighGames(faults, counts.length) ?? {
      criterion:
        counts.length > 0
          ? passed(
              "count",
              msg("The count of rolls is right in {games, plural, one {# game} other {# games}}.", {
                games: counts.length,
              }),
            )
          : untested(
              "count",
              reason("no-count", "The count of rolls: none was found after a printed match."),
            ),
    }
  );
}
