// Splits a dice program's rolls into games, and finds the targets of each.

import { FACES, type Roll } from "../../chance/two-dice.ts";
import { listed } from "../../language/numbers.ts";
import { countBy, itemAt } from "../../lists.ts";
import type { Line } from "../output/lines.ts";
import { shapeOf } from "../output/lines.ts";
import { answersIn } from "../output/plain-lines.ts";
import { tailBound } from "../tail.ts";
import { FALSE_FAILS, type Output } from "../verdict.ts";
import { type Printed, slotsIn, type Throw } from "./throws.ts";

export interface Game {
  output: Output;
  throws: Throw[];
  last: Throw;
  /** The lines before its first roll, from where the program starts to ask. */
  opening: Line[];
  closing: Line[];
  /** A paste may begin or end in mid-game. */
  hasStart: boolean;
  hasEnd: boolean;
  /** Only where the text, or the way it was run, leaves no doubt of them. */
  targets?: Roll;
}

/** The same for two rolls that differ only in their order. */
export function pairOf(roll: Roll): string {
  return ascending(roll).join();
}

export function ascending([a, b]: Roll): Roll {
  return [Math.min(a, b), Math.max(a, b)];
}

/** "3 and 4". */
export function facesOf(roll: readonly number[]): string {
  return listed(roll.map(String));
}

export function gamesIn(printed: readonly Printed[], hasWords: boolean, given?: Roll): Game[] {
  const asking = new Set(printed.flatMap(({ throws }) => shapesOf(throws[0]?.before ?? [])));
  const startsGame = boundaryTest(printed, asking, given);
  const games = printed.flatMap(({ output, throws, tail }) => {
    const starts = [...throws.keys()].filter(
      (at) => at === 0 || startsGame(itemAt(throws, at), itemAt(throws, at - 1), output),
    );
    return starts.map((start, index): Game => {
      const next = throws[starts[index + 1] ?? throws.length];
      const own = throws.slice(start, starts[index + 1]);
      const { before, counter } = itemAt(own, 0);
      const asks = before.findIndex(({ text }) => asking.has(shapeOf(text)));
      return {
        output,
        throws: own,
        last: itemAt(own, own.length - 1),
        opening: asks < 0 ? [] : before.slice(asks),
        closing: next?.before ?? tail,
        hasStart: start > 0 || (output.isWhole ?? (counter ?? 2 - before.length) <= 1),
        hasEnd: next !== undefined || (output.isWhole ?? tail.length > 0),
      };
    });
  });
  const usual = {
    first: usualPairs(games.map(({ throws }) => itemAt(throws, 0).roll)),
    last: usualPairs(games.map(({ last }) => last.roll)),
  };
  return games.map((game) => withTargets(game, hasWords, usual, given));
}

/** The pairs that come far too often for chance. Two dice have 21 pairs. */
function usualPairs(rolls: readonly Roll[]): string[] {
  return [...countBy(rolls.map(pairOf))]
    .filter(
      ([, times]) =>
        times > rolls.length / 3 && 21 * tailBound(times, rolls.length, 1 / 18) < FALSE_FAILS,
    )
    .map(([pair]) => pair);
}

function shapesOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.map(({ text }) => shapeOf(text)))];
}

/** Whether a roll starts a new game, by the surest sign that the text has. */
function boundaryTest(
  printed: readonly Printed[],
  asking: ReadonlySet<string>,
  given?: Roll,
): (next: Throw, last: Throw, output: Output) => boolean {
  const gaps = printed.flatMap(({ throws, tail }) =>
    throws.map(({ roll }, at) => ({ roll, shapes: shapesOf(throws[at + 1]?.before ?? tail) })),
  );
  const times = countBy(gaps.flatMap(({ shapes }) => shapes));
  // Some lines come with nearly every roll.
  const often = Math.max(2, 0.8 * (gaps.length - printed.length));
  const unusual = (lines: readonly Line[]): string[] =>
    shapesOf(lines).filter((shape) => (times.get(shape) ?? 0) < often);
  const finals = printed.flatMap(({ throws }) => throws.slice(-1).map(({ roll }) => pairOf(roll)));
  const winning = new Set(given ? [pairOf(given)] : finals);
  const afterWin = countBy(
    gaps.flatMap(({ roll, shapes }) => (winning.has(pairOf(roll)) ? shapes : [])),
  );
  const tails = new Set(printed.flatMap(({ tail }) => unusual(tail).slice(-1)));
  const closes = (shape: string): boolean =>
    (afterWin.get(shape) ?? 0) > (times.get(shape) ?? 0) / 2;
  const signs = [
    (next: Throw, last: Throw): boolean => (next.counter ?? 2) <= Math.min(1, last.counter ?? 0),
    // One line alone may be a remark on the roll, such as "Doubles!".
    ({ before }: Throw): boolean =>
      unusual(before).length > 1 && unusual(before).some((shape) => asking.has(shape)),
    ({ before }: Throw): boolean => unusual(before).some(closes),
    ({ before }: Throw): boolean => unusual(before).some((shape) => tails.has(shape)),
  ];
  const sign = signs.find((each) =>
    printed.some(({ throws }) =>
      throws.slice(1).some((next, at) => each(next, itemAt(throws, at))),
    ),
  );
  // If only rolls are printed, the only sign of a new game is that the last roll matched.
  const bySilence = (_: Throw, last: Throw, output: Output): boolean =>
    !output.isWhole && tails.size === 0 && winning.has(pairOf(last.roll));
  return sign ?? bySilence;
}

function withTargets(
  game: Game,
  hasWords: boolean,
  usual: Record<"first" | "last", string[]>,
  given?: Roll,
): Game {
  const { throws, last, opening, closing, output } = game;
  const isLast = (roll: Roll): boolean => pairOf(roll) === pairOf(last.roll);
  const isGiven = (roll: Roll): boolean => given !== undefined && pairOf(roll) === pairOf(given);
  // Among bare numbers, the targets as they were typed look like a first roll.
  const { roll: first } = itemAt(throws, 0);
  const answers = opening.flatMap(answersIn).filter((answer) => FACES.includes(answer));
  const wasTyped = isLast(first) || isGiven(first) || usual.first.includes(pairOf(first));
  if (!hasWords && answers.length < 2 && throws.length > 1 && wasTyped)
    return { ...game, throws: throws.slice(1), targets: first };
  const [a, b] = answers.slice(-2);
  if (a !== undefined && b !== undefined) {
    // Something else may have been asked after the targets.
    const isEarlier = answers.some((each, at) => isLast([each, answers[at + 1] ?? 0]));
    return { ...game, targets: isEarlier && !isLast([a, b]) ? last.roll : [a, b] };
  }
  // A prompt such as "from 1 to 6" gives the range, and not the targets.
  const mentioned = [...opening, ...closing]
    .flatMap(({ text }) =>
      slotsIn(text).map(({ value }, at, all) => pairOf([value, all[at + 1]?.value ?? 0])),
    )
    .filter((pair) => pair !== pairOf([1, 6]));
  if (given && (isGiven(last.roll) || mentioned.includes(pairOf(given))))
    return { ...game, targets: given };
  if (game.hasEnd && mentioned.includes(pairOf(last.roll))) return { ...game, targets: last.roll };
  if (given && output.isWhole) return { ...game, targets: given };
  return game.hasEnd && usual.last.includes(pairOf(last.roll))
    ? { ...game, targets: last.roll }
    : game;
}
