// From samples to a race: each racer's square at each tick, and who finished.

import type { RaceRules } from "../../games/race/rules.ts";
import { itemAt } from "../../lists.ts";
import { longestMove } from "../race/kinds.ts";
import type { RacerField } from "./fields.ts";
import { type Report, valuesOf } from "./report.ts";

/** `at` is the number of its sample. */
export interface Tick {
  at: number;
  squares: number[];
}

export interface Ticks {
  ticks: Tick[];
  /** Whether some ticks had to be put together from two samples, as when each racer has its own thread. */
  isPieced: boolean;
}

/** The samples from `from` up to `to`. */
export function ticksIn(
  report: Report,
  fields: readonly RacerField[],
  rules: RaceRules,
  from = 0,
  to = report.samples.length,
): Ticks {
  const series = fields.map(({ name, start, unit }) =>
    valuesOf(report, name).map((value) => 1 + (value - start) / unit),
  );
  const firstAlwaysMoves = itemAt(rules.racers, 0).moves.every(({ squares }) => squares !== 0);
  const ticks: Tick[] = [];
  let pieced = 0;
  for (let at = from; at < to; at++) {
    const squares = series.map((each) => itemAt(each, at));
    const last = ticks.at(-1);
    if (!squares.every(Number.isInteger) || `${squares}` === `${last?.squares}`) continue;
    // Except on an end square, the tortoise moves in every tick. So this is the rest of the last tick.
    const isRest =
      firstAlwaysMoves &&
      last?.squares[0] === squares[0] &&
      !isNearAnEnd(itemAt(squares, 0), rules, 1);
    if (isRest) pieced++;
    ticks.splice(isRest ? -1 : ticks.length, 1, { at, squares });
  }
  return { ticks, isPieced: pieced > 0 };
}

function isNearAnEnd(square: number, { length }: RaceRules, within: number): boolean {
  return Math.abs(square - length * Math.round(square / length)) <= within;
}

/** The ticks before any racer leaps, as when a lap or a mountain is numbered afresh, or the race is reset. */
export function beforeLeap(ticks: readonly Tick[], { racers }: RaceRules): Tick[] {
  const leap = ticks.findIndex(({ squares }, at) =>
    squares.some(
      (square, racer) =>
        Math.abs(square - (ticks[at - 1]?.squares[racer] ?? square)) > 4 * longestMove(racers),
    ),
  );
  return ticks.slice(0, leap < 0 ? undefined : leap);
}

/**
 * The way out and the way back, each with its squares counting up. The brief leaves it open what
 * happens at the turn, so the ticks from the first racer's turn to the last one's are left out.
 */
export function lapsOf(ticks: readonly Tick[], rules: RaceRules): Tick[][] {
  const all = ticks.flatMap(({ squares }) => squares);
  const peak = all.reduce((a, b) => Math.max(a, b), 0);
  const [turn, margin] = [Math.min(peak, rules.length), 2 * longestMove(rules.racers)];
  const isAtTurn = (square: number): boolean => Math.abs(square - turn) <= margin;
  const first = ticks.findIndex(({ squares }) => squares.some(isAtTurn));
  const haveTurned = rules.racers.every((_, racer) =>
    ticks.some(({ squares }) => itemAt(squares, racer) >= turn - 1),
  );
  const after = haveTurned
    ? ticks.slice(ticks.findLastIndex(({ squares }) => squares.some(isAtTurn)) + 1)
    : [];
  const back = after.map(({ at, squares }) => ({
    at,
    squares: squares.map((square) => turn + Math.abs(square - turn)),
  }));
  return [ticks.slice(0, first), back].filter((lap) => lap.length > 1);
}

/** A wrong table has no more sizes of move than the right one. Ticks that were missed add up to many more. */
export function hasMissedTicks(ticks: readonly Tick[], rules: RaceRules): boolean {
  return rules.racers.some(({ moves }, racer) => {
    const squares = ticks.map(({ squares }) => itemAt(squares, racer));
    const sizes = squares
      .slice(1)
      .flatMap((to, at) =>
        isNearAnEnd(to, rules, 2 * longestMove(rules.racers))
          ? []
          : Math.abs(to - itemAt(squares, at)),
      );
    return new Set(sizes).size > moves.length;
  });
}

/**
 * The ticks in which a racer is at the finish, or one square short of it: the brief leaves it open just
 * where a lap ends. A second lap may be numbered on up from the first, back down it, or from 1 again.
 */
export function ticksAtFinish(
  ticks: readonly Tick[],
  racer: number,
  { length, laps, racers }: RaceRules,
): number[] {
  const squares = ticks.map((tick) => itemAt(tick.squares, racer));
  const where = (test: (square: number, before: number, at: number) => boolean): number[] =>
    [...squares.keys()].filter((at) => test(itemAt(squares, at), squares[at - 1] ?? 0, at));
  const reach = longestMove(racers);
  const onward = where((square) => square >= laps * (length - 1));
  const [far] = where((square) => square >= length - reach);
  if (laps !== 2 || onward.length > 0 || far === undefined) return onward;
  const [afresh, ...again] = where(
    (square, before) => before >= length - reach && square < length / 2,
  );
  // A racer that is put back to the start from far away has not come home.
  if (afresh === undefined)
    return where((square, before, at) => at > far && square <= 2 && before <= 2 * reach);
  // It may be numbered afresh at the finish too, and so never be seen on the last square.
  return where((square, _, at) => at > afresh && (square >= length - 1 || again.includes(at)));
}

/** As the checker of printed races reads it. */
export function asPrinted(ticks: readonly Tick[], { racers }: RaceRules): string {
  return ticks
    .map(
      ({ squares }) =>
        `${squares.map((square, racer) => `${itemAt(racers, racer).name} ${square}`).join("  ")}\n`,
    )
    .join("");
}
