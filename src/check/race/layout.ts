// Chooses how to read a text: the way under which the most steps make sense.

import { best, itemAt, sum } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import { sampleOf } from "../lines.ts";
import type { Line, Output } from "../verdict.ts";
import { type Frame, framesIn, type Layout, sensibleSteps } from "./frames.ts";
import { numberLayouts } from "./numbers.ts";
import { redrawnLayouts } from "./redrawn.ts";
import { trackLayouts } from "./track.ts";

const SAMPLE_LINES = 400;
/** Racers meet on only a few ticks in a hundred. */
const MEETING_LINES = 2500;
/** A word for a meeting may start a little after its square, or end at it. */
const SHIFTS = [0, 1, -1, 2, -2, 3, 4, 5, 6, 7, 8];
/** Racers that were not found by name must make at least this share of sensible steps. */
const LEAST_SENSE = 0.5;
const LEAST_SENSE_IF_NAMED = 0.05;
const NAMED_PREFERENCE = 1.1;
const LEAST_FRAMES = 3;
/** A racer that falls back further than this has started the next race. */
const FURTHEST_SLIP = 30;
/** The shares of all meetings that must agree, for a mark to be only a remark, or to show its square. */
const AGREEING = { remark: 0.8, square: 0.6 };

export function findLayout(
  outputs: readonly Output[],
  racers: readonly Racer[],
): Layout | undefined {
  const lines = sampleOf(outputs, SAMPLE_LINES);
  const usable = (layouts: Layout[]): Scored[] =>
    layouts.flatMap((layout) => scored(layout, lines, racers) ?? []);
  const usual = usable([...numberLayouts(lines, racers), ...trackLayouts(lines, racers)]);
  const isClear = usual.some(({ share }) => share >= LEAST_SENSE);
  // A drawing that had to be redrawn must make good sense, whatever names it has.
  const redrawn = isClear
    ? []
    : usable(redrawnLayouts(lines, racers)).filter(({ share }) => share >= LEAST_SENSE);
  const layout = best([...usual, ...redrawn], ({ score }) => score)?.layout;
  return layout && withMeetings(layout, sampleOf(outputs, MEETING_LINES), racers);
}

interface Scored {
  layout: Layout;
  score: number;
  /** Of sensible steps, for the racer that has fewest. */
  share: number;
}

/** Undefined if too little makes sense. */
function scored(
  layout: Layout,
  lines: readonly Line[],
  racers: readonly Racer[],
): Scored | undefined {
  const frames = [...framesIn(lines, layout)].slice(0, -1);
  const steps = racers.map((racer, place) =>
    sensibleSteps(
      frames.map(({ at }) => at[place] ?? Number.NaN),
      racer,
    ),
  );
  const share = Math.min(...steps) / frames.length;
  if (frames.length < LEAST_FRAMES || share < (layout.named ? LEAST_SENSE_IF_NAMED : LEAST_SENSE))
    return undefined;
  return {
    layout,
    share,
    score: sum(steps) * layout.preference * (layout.named ? NAMED_PREFERENCE : 1),
  };
}

/** Finds what a meeting's mark says: its square, only that there was a tick, or nothing. */
function withMeetings(layout: Layout, lines: readonly Line[], racers: readonly Racer[]): Layout {
  const frames = [...framesIn(lines, layout)];
  const lowest = Math.min(...frames.flatMap(({ at }) => at.filter(Number.isFinite)));
  const moves = racers.map((racer) => racer.moves.map(({ squares }) => squares));
  // Near the start a slip is cut short, and before a race's first frame there is no step.
  const isStep = (racer: number, from: number, to: number): boolean =>
    itemAt(moves, racer).some(
      (squares) => from + squares === to || (from + squares < to && to <= lowest + 1),
    );
  const around = frames.flatMap(({ meeting, at }, index) => {
    const before = frames[index - 1]?.at ?? [];
    const after = frames[index + 1]?.at ?? [];
    const isClear =
      before.length > 0 && after.length > 0 && [...before, ...after].every(Number.isFinite);
    return meeting !== undefined &&
      isClear &&
      after.every((each, racer) => each > itemAt(before, racer) - FURTHEST_SLIP)
      ? [{ meeting, at, before, after }]
      : [];
  });
  const fits = (shift: number): number =>
    around.filter(({ meeting, at, before, after }) =>
      (meeting === 0 && shift > 0 ? [...Array(shift + 1).keys()] : [meeting + shift]).some(
        (square) =>
          at.every(
            (shown, racer) =>
              Number.isFinite(shown) ||
              (isStep(racer, itemAt(before, racer), square) &&
                isStep(racer, square, itemAt(after, racer))),
          ),
      ),
    ).length;
  const marks = frames.flatMap(({ meeting }, index) =>
    meeting === undefined ? [] : [{ meeting, beside: [frames[index - 1], frames[index + 1]] }],
  );
  // A mark is only a remark if the frame beside it already shows the meeting.
  const showsMeeting = (frame?: Frame): boolean =>
    frame !== undefined &&
    frame.meeting === undefined &&
    frame.at.length > 0 &&
    new Set(frame.at.filter(Number.isFinite)).size < frame.at.length;
  if (
    marks.length > 0 &&
    marks.filter(({ beside }) => beside.some(showsMeeting)).length >= AGREEING.remark * marks.length
  )
    return { ...layout, meetingShift: "ignored" };
  const shift = best(SHIFTS, fits) ?? 0;
  const wanders = marks.some(({ meeting }) => meeting > 0);
  return {
    ...layout,
    meetingShift: wanders && fits(shift) >= AGREEING.square * around.length ? shift : "hidden",
  };
}
