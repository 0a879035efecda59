// Signs that the text was misread. A program is failed only if no fair reading clears it.

import { type Reason, reason } from "../../../input/parsed.ts";
import { quote } from "../../../input/plain-text.ts";
import { itemAt } from "../../../lists.ts";
import type { RaceReading } from "../reading/reading.ts";
import type { Evidence } from "./evidence.ts";
import { total } from "./steps.ts";
import { bySize, RECURS, recurs } from "./wrong-steps.ts";

/** Signs that these are not the racers' squares, tick by tick. Nothing may be blamed on such a reading. */
export function misreadingIn(
  { track, isDrawn, leavesTrail, lostMargin }: RaceReading,
  { steps, games }: Evidence,
): Reason | undefined {
  if (lostMargin)
    return reason(
      "lost-margin",
      "For long stretches, whoever is behind stays in the first column. It may have slipped back beyond the start, or the spaces that begin each line may have been lost in pasting. Print the positions as numbers too, and save the output straight to a file.",
    );
  if (games > RECURS.times && steps.ticks < (games * track.finish) / track.reach / 2)
    return reason(
      "jumps",
      "The racers jump about too much for these to be their squares. Print the positions as numbers too.",
    );
  if (leavesTrail)
    return reason(
      "trail",
      "Old marks stay on the track, so a slip cannot be seen. Clear the track before each tick, or print the positions as numbers too.",
    );
  const racers = track.kinds.map((kinds, racer) => {
    const clean = steps.of(racer).filter(({ doubt, to }) => doubt === "none" && to > 0);
    const sizes = bySize(clean).filter((some) => recurs(some, clean));
    return {
      isSmeared: sizes.length >= kinds.length + 2,
      isWrong: recurs(
        clean.filter(({ isLegal }) => !isLegal),
        clean,
      ),
      standsStill: total(clean.filter(({ from, to }) => from === to)) > 0.45 * total(clean),
    };
  });
  if (
    steps.halfTicks > 0.97 * steps.ticks &&
    racers.some(({ isWrong }) => isWrong) &&
    racers.every(({ standsStill }) => standsStill)
  )
    return reason(
      "half-ticks",
      "Only one racer moves between one printing and the next, so ticks cannot be told apart. Print once a tick, after all have moved.",
    );
  if (isDrawn && racers.every(({ isSmeared }) => isSmeared))
    return reason(
      "scaled",
      "Every racer's steps come in many sizes. The track may be drawn to a smaller or larger scale, or your exercise may have other moves. Print the positions as numbers too, or give your own table as the rules.",
    );
  return undefined;
}

/** Something that stays in its column on this share of the ticks is a label, and no racer. */
const FIXED_SHARE = 0.9;

/** Ways in which a right program could seem to have the faults that were found. */
export function excuseIn(reading: RaceReading, evidence: Evidence): Reason | undefined {
  const { sources, track, isDrawn, sharesTrack } = reading;
  const { steps, passedOver } = evidence;
  if (passedOver.positions >= Math.max(RECURS.times, passedOver.wrongSteps / 4))
    return reason(
      "dropped-ticks",
      "Some lines that seem to hold a position could not be given to a racer, so ticks were missed. Put the racer's name beside each position.",
    );
  const marks = sources.flatMap(({ channel }) => (channel.way === "mark" ? [channel.text] : []));
  const fixed = marks.find((_, racer) => {
    const own = steps.of(racer);
    return total(own.filter(({ from, to }) => from === to)) > FIXED_SHARE * total(own);
  });
  if (fixed !== undefined)
    return reason(
      "fixed-label",
      "{mark} hardly moves, so it may be a label and not a racer. Print the positions as numbers too.",
      { mark: quote(fixed) },
    );
  const isWide = (mark: string, racer: number): boolean =>
    [...mark].length > Math.abs(itemAt(sources, racer).cell);
  if (sharesTrack && marks.some(isWide))
    return reason(
      "wide-marks",
      "A mark is wider than a square, so it pushes the racer in front along the line. Use one letter for each racer, or print the positions as numbers too.",
    );
  if (isDrawn && track.kinds.every((_, racer) => hidesStart(reading, evidence, racer)))
    return reason(
      "hidden-start",
      "The racers seem to start on a square 0 that is not drawn, which the exercise allows. Steps to and from it cannot be seen, so print the positions as numbers too.",
    );
  return undefined;
}

/** Whether the start is an undrawn square, just before the first one that the racer is drawn on. */
function hidesStart({ track }: RaceReading, { steps, openings }: Evidence, racer: number): boolean {
  const own = steps.of(racer);
  const isMoveFrom = (from: number, to: number): boolean =>
    itemAt(track.kinds, racer).some(({ squares }) => squares === to - from);
  const opensFrom = (from: number): number =>
    openings.filter(({ distances }) => {
      const at = itemAt(distances, racer);
      return at === from || isMoveFrom(from, at);
    }).length;
  // The reader may have put the start on that square, or on the next.
  const hidden = own.some(({ from }) => from === 0) ? -1 : 0;
  const returns = own.filter(({ isReturn }) => isReturn);
  return (
    total(returns.filter(({ to }) => isMoveFrom(hidden, to))) > 0.8 * total(returns) &&
    opensFrom(hidden) >= opensFrom(hidden + 1)
  );
}
