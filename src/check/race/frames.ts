// From lines to frames: where each racer is, each time that the program says.

import { countBy, itemAt } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import { printedLines } from "../lines.ts";
import type { Line, Output } from "../verdict.ts";
import { tokenOf } from "./channels.ts";
import { chancesBySize, longestMove } from "./kinds.ts";
import { type Source, squareOf } from "./racers.ts";
import { formOf, splitLines, wordingOf } from "./tokens.ts";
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

export function* rowsIn(
  outputs: readonly Output[],
  view: View,
  sources: readonly Source[],
): Generator<Row> {
  for (const output of outputs)
    for (const line of splitLines(view(printedLines(output.text)))) {
      const at = sources.map((source) => {
        const token = tokenOf(source.channel, line);
        return token ? squareOf(source, line, token) : Number.NaN;
      });
      const wording = wordingOf(line);
      const form = at.some(Number.isFinite) ? wording : formOf(line);
      yield { number: line.number, text: line.text, output, at, wording, form };
    }
}

/** No move explains a change this great, even one of a somewhat wrong size. */
export function leapFor(racers: readonly Racer[]): number {
  return 1.5 * longestMove(racers);
}

/**
 * The wordings of lines that only look like positions, as a running score does. Such a line comes at a
 * break between races, or else it fits neither neighbour, and is rare or parts two that fit each other.
 */
export function strayWordings(rows: readonly Row[], racers: readonly Racer[]): Set<string> {
  const leap = leapFor(racers);
  const shown = rows.filter(({ at }) => at.some(Number.isFinite));
  const counts = countBy(shown.map(({ wording }) => wording));
  const misfits = new Set<Row>();
  racers.map(chancesBySize).forEach((sizes, racer) => {
    const own = rows.filter(({ at }) => Number.isFinite(at[racer]));
    const step = (from: number, to: number): number =>
      own[from]?.output === own[to]?.output
        ? (own[to]?.at[racer] ?? 0) - (own[from]?.at[racer] ?? 0)
        : Infinity;
    own.forEach((row, at) => {
      const sides = [step(at - 1, at), step(at, at + 1)];
      const isRare = (counts.get(row.wording) ?? 0) < shown.length / 20;
      const interrupts =
        !sides.some((size) => sizes.has(size)) && (isRare || sizes.has(step(at - 1, at + 1)));
      if (interrupts || sides.some((size) => Math.abs(size) > leap)) misfits.add(row);
    });
  });
  const votes = new Map<string, number>();
  for (const row of shown)
    votes.set(row.wording, (votes.get(row.wording) ?? 0) + (misfits.has(row) ? 1 : -1));
  // In a very short text, every line is near a break.
  return new Set(
    [...votes]
      .filter(([, vote]) => vote >= 0 && misfits.size < shown.length)
      .map(([wording]) => wording),
  );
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
    // A race may stop in the middle of a tick, and the next one must not finish that frame.
    const fell =
      (latest[first] ?? 0) - itemAt(row.at, first) > leap &&
      frame?.at.some((at) => at - itemAt(row.at, first) > leap);
    const isNew =
      order.indexOf(first) <= rank ||
      fell ||
      row.at.some((at, racer) => Number.isFinite(at) && frame?.rows[racer]);
    if (!frame || isNew) {
      if (frame) yield frame;
      frame = { output, at: row.at.map(() => Number.NaN), rows: [], before: passed, after: [] };
      passed = frame.after;
    }
    rank = order.indexOf(first);
    for (const [racer, at] of row.at.entries())
      if (Number.isFinite(at)) [frame.at[racer], frame.rows[racer], latest[racer]] = [at, row, at];
  }
  if (frame) yield frame;
}
