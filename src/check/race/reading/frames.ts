// From lines to frames: where each racer is, each time that the program says.

import type { Racer } from "../../../games/race/rules.ts";
import { countBy, itemAt } from "../../../lists.ts";
import type { Line } from "../../output/lines.ts";
import { printedLines } from "../../output/lines.ts";
import type { Output } from "../../verdict.ts";
import { chancesBySize, longestMove } from "../kinds.ts";
import { type ScaledChannel, squareOf } from "./candidates.ts";
import { tokenOf } from "./channels.ts";
import { formOf, type SplitLine, splitLine, wordingOf } from "./tokens.ts";
import type { View } from "./views.ts";

export interface Row extends Line {
  output: Output;
  /** Each racer's square as it is printed or drawn. Not a number where the line does not show it. */
  at: number[];
  wording: string;
  /** What tells one kind of line from another, among those that are passed over. */
  form: string;
}

export interface Frame {
  output: Output;
  at: number[];
  /** Each racer's own line. */
  rows: (Row | undefined)[];
  /** The lines that were passed over since the frame before, and until the next. */
  before: Row[];
  after: Row[];
}

type Shown = Pick<Row, "at" | "wording" | "form">;

/** A race prints the same lines again and again, so this many are remembered. */
const MOST_REMEMBERED = 10_000;

export function* rowsIn(
  outputs: readonly Output[],
  view: View,
  sources: readonly ScaledChannel[],
): Generator<Row> {
  const readsAbove = sources.some(({ channel }) => channel.lines === "under");
  const known = new Map<string, Shown>();
  for (const output of outputs) {
    let above = "";
    for (const { number, text } of view(printedLines(output.text))) {
      if (text.trim() === "") continue;
      const key = readsAbove ? `${above}\n${text}` : text;
      let shown = known.get(key);
      if (!shown) {
        shown = shownOn(splitLine({ number, text }, above), sources);
        if (known.size < MOST_REMEMBERED) known.set(key, shown);
      }
      if (readsAbove) above = text;
      yield { number, text, output, at: shown.at, wording: shown.wording, form: shown.form };
    }
  }
}

function shownOn(line: SplitLine, sources: readonly ScaledChannel[]): Shown {
  const at = new Array<number>(sources.length).fill(Number.NaN);
  sources.forEach((source, racer) => {
    const token = tokenOf(source.channel, line);
    if (token) at[racer] = squareOf(source, line, token);
  });
  const wording = wordingOf(line);
  return { at, wording, form: at.some(Number.isFinite) ? wording : formOf(line) };
}

/** No move explains a change this great, even one of a somewhat wrong size. */
export function leapFor(racers: readonly Racer[]): number {
  return 1.5 * longestMove(racers);
}

/**
 * The wordings of lines that look like positions but are not, such as a running score. Half or more
 * of such lines give a huge jump, or make illegal steps to and from the lines beside them.
 */
export function strayWordings(rows: readonly Row[], racers: readonly Racer[]): Set<string> {
  const leap = leapFor(racers);
  const shown = rows.filter(({ at }) => at.some(Number.isFinite));
  const counts = countBy(shown.map(({ wording }) => wording));
  const misfits = new Set(
    racers.map(chancesBySize).flatMap((sizes, racer) =>
      shown
        .filter(({ at }) => Number.isFinite(at[racer]))
        .filter((row, at, own) => {
          const [before, after] = [own[at - 1], own[at + 1]];
          const into = stepBetween(before, row, racer);
          const onward = stepBetween(row, after, racer);
          if (Math.abs(into) > leap || Math.abs(onward) > leap) return true;
          if (sizes.has(into) || sizes.has(onward)) return false;
          const isRare = (counts.get(row.wording) ?? 0) < shown.length / 20;
          return isRare || sizes.has(stepBetween(before, after, racer));
        }),
    ),
  );
  // In a very short text, every line is near a break.
  if (misfits.size === shown.length) return new Set();
  const votes = countBy([...misfits].map(({ wording }) => wording));
  return new Set(
    [...votes.keys()].filter(
      (wording) => (votes.get(wording) ?? 0) >= (counts.get(wording) ?? 0) / 2,
    ),
  );
}

function stepBetween(from: Row | undefined, to: Row | undefined, racer: number): number {
  return from && from.output === to?.output
    ? itemAt(to.at, racer) - itemAt(from.at, racer)
    : Infinity;
}

/** An ending and the next banner fit in this many lines. */
const MOST_PASSED_OVER = 60;

/** Where each racer has a line of its own, a frame is their lines in the order in which they first came. */
export function* framesIn(
  rows: Iterable<Row>,
  strays: ReadonlySet<string>,
  leap: number,
): Generator<Frame> {
  let frame: Frame | undefined;
  let passed: Row[] = [];
  let output: Output | undefined;
  let rank = 0;
  const order: number[] = [];
  const latest: number[] = [];
  for (const row of rows) {
    if (row.output !== output) {
      if (frame) yield frame;
      [frame, passed, output] = [undefined, [], row.output];
    }
    const first = row.at.findIndex(Number.isFinite);
    if (first < 0 || strays.has(row.wording)) {
      if (passed.length < MOST_PASSED_OVER) passed.push(row);
      continue;
    }
    if (!order.includes(first)) order.push(first);
    const isInOrder = order.indexOf(first) > rank;
    if (!frame || !isInOrder || !mayJoin(frame, row, latest[first] ?? 0, leap)) {
      if (frame) yield frame;
      frame = {
        output,
        at: row.at.slice(),
        rows: new Array(row.at.length),
        before: passed,
        after: [],
      };
      passed = frame.after;
    }
    rank = order.indexOf(first);
    addRow(frame, row, latest);
  }
  if (frame) yield frame;
}

/** Whether a row belongs to this frame: not if it repeats a racer, or starts a new race. */
function mayJoin(frame: Frame, row: Row, lastSeen: number, leap: number): boolean {
  const square = row.at.find(Number.isFinite) ?? 0;
  const fell = lastSeen - square > leap && frame.at.some((at) => at - square > leap);
  return !fell && !row.at.some((at, racer) => Number.isFinite(at) && frame.rows[racer]);
}

function addRow(frame: Frame, row: Row, latest: number[]): void {
  row.at.forEach((at, racer) => {
    if (!Number.isFinite(at)) return;
    frame.at[racer] = at;
    frame.rows[racer] = row;
    latest[racer] = at;
  });
}
