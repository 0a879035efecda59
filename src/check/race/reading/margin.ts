// Finds a drawing whose lines have lost their leading spaces, as they may in pasting.

import type { Racer } from "../../../games/race/rules.ts";
import { countBy, itemAt, sum } from "../../../lists.ts";
import { chancesBySize } from "../kinds.ts";
import { type Frame, leapFor } from "./frames.ts";

/** Less than this share of the frames, or of a racer's steps, may be an accident. */
const NOTABLE_SHARE = 0.1;

/**
 * Without leading spaces, the last racer is always in the first column, and the leader's column is
 * the gap. A racer stuck at the start looks the same, but then the leader makes normal moves.
 */
export function hasLostMargin(frames: readonly Frame[], racers: readonly Racer[]): boolean {
  const lost = flushStretches(frames).filter(
    (stretch) => stretch.some(hasBlankTrack) && showsGaps(stretch, racers),
  );
  return lost.flat().length > NOTABLE_SHARE * frames.length;
}

/** Runs of frames with no leading space, in which the hindmost racer keeps to one column. */
function flushStretches(frames: readonly Frame[]): Frame[][] {
  const stretches: Frame[][] = [];
  let column: number | undefined;
  for (const frame of frames) {
    const isFlush = frame.rows.every((row) => !row?.text.startsWith(" "));
    if (isFlush && rearOf(frame) !== column) stretches.push([]);
    if (isFlush) stretches.at(-1)?.push(frame);
    column = isFlush ? rearOf(frame) : undefined;
  }
  return stretches;
}

function rearOf({ at }: Frame): number {
  return Math.min(...at.filter(Number.isFinite));
}

function hasBlankTrack({ rows }: Frame): boolean {
  return rows.some((row) => row?.text.trim().includes("  "));
}

/** Whether the leader's steps have more sizes than any table, as changes in a gap would. */
function showsGaps(stretch: readonly Frame[], racers: readonly Racer[]): boolean {
  const mostSizes = Math.max(...racers.map((racer) => chancesBySize(racer).size));
  const leap = leapFor(racers);
  const lead = (frame: Frame): number => Math.max(...frame.at.filter(Number.isFinite));
  const leader = (frame: Frame): number => frame.at.indexOf(lead(frame));
  const steps = stretch.slice(1).flatMap((frame, before) => {
    const from = itemAt(stretch, before);
    const step = lead(frame) - lead(from);
    const isAhead = [from, frame].every((each) => lead(each) > rearOf(each));
    return isAhead && leader(from) === leader(frame) && Math.abs(step) <= leap
      ? [{ racer: leader(frame), step }]
      : [];
  });
  const beyondTable = racers.map((_, racer) => {
    const sizes = countBy(steps.filter((each) => each.racer === racer).map(({ step }) => step));
    return sum([...sizes.values()].sort((a, b) => b - a).slice(mostSizes));
  });
  return sum(beyondTable) > NOTABLE_SHARE * steps.length;
}
