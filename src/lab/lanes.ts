// Runs one racer in four trials at once. The kernel slides them, and stops whenever a move might do
// anything else. That move is then made here, from the table of landings.

import { itemAt } from "../chance/lists.ts";
import { drawFrom, type Random } from "../chance/random.ts";
import type { WeightedTable } from "../chance/weights.ts";
import { kernelWith, LANES, WORD } from "../kernel/kernel.ts";
import { type Landings, landingFrom } from "../odds/landings.ts";

export interface Entrant {
  table: WeightedTable;
  moves: Landings[];
  finish: number;
}

/** For each stream, the tick on which the racer finishes, or Infinity if not within that stream's limit. */
export type Runs = (streams: Random[], limits: number[]) => number[];

/** Further than any course goes. */
const FAR = 2 ** 29;

/** Undefined where the kernel cannot run. */
export function inLanes(entrant: Entrant): Runs | undefined {
  const { table, moves, finish } = entrant;
  const rows = rowsOf(entrant);
  const rowsEnd = 4 * (WORD.rows + rows.length);
  const kernel = kernelWith(rowsEnd);
  if (!kernel) return undefined;
  const { firsts, lasts } = stretchesOf(entrant);
  return (streams, limits) => {
    const words = new Int32Array(kernel.memory.buffer);
    const ticks = streams.map(() => Number.POSITIVE_INFINITY);
    // For each lane: its trial, and the distance at which its stretch begins.
    const trials = new Int32Array(LANES);
    const origins = new Int32Array(LANES);
    let started = 0;
    let ended = 0;

    function place(lane: number, distance: number): void {
      const first = firsts[distance] ?? 0;
      origins[lane] = first;
      words[WORD.offset + lane] = distance - first;
      words[WORD.span + lane] = (lasts[distance] ?? 0) - first;
    }
    /** With no trial left for it, a lane runs the last one again, and is ignored. */
    function start(lane: number): void {
      const trial = Math.min(started, streams.length - 1);
      trials[lane] = started++;
      itemAt(streams, trial).state.forEach((word, at) => {
        words[WORD.generator + LANES * at + lane] = word;
      });
      words[WORD.ticksLeft + lane] = itemAt(limits, trial) - 1;
      place(lane, 0);
    }
    function redoLatestMove(lane: number, offset: number): void {
      const ticket = drawFrom(words[WORD.output + lane] ?? 0, table.total);
      const from = (origins[lane] ?? 0) + offset - (words[WORD.squares + lane] ?? 0);
      const to =
        ticket === undefined ? from : landingFrom(from, itemAt(moves, table.rowOf(ticket)));
      // An output that draws nothing is no tick.
      const left = (words[WORD.ticksLeft + lane] ?? 0) + Number(ticket === undefined);
      words[WORD.ticksLeft + lane] = left;
      if (to === finish || left < 0) end(lane, to === finish, left);
      else place(lane, to);
    }
    function end(lane: number, hasFinished: boolean, left: number): void {
      const trial = trials[lane] ?? 0;
      if (trial < streams.length) ended++;
      if (trial < streams.length && hasFinished) ticks[trial] = itemAt(limits, trial) - left - 1;
      start(lane);
    }

    words.set(rows, WORD.rows);
    for (let lane = 0; lane < LANES; lane++) start(lane);
    while (ended < streams.length) {
      kernel.slideRacers(0, 4 * WORD.rows, rowsEnd);
      for (let lane = 0; lane < LANES; lane++) {
        const offset = words[WORD.offset + lane] ?? 0;
        const isSliding = offset >= 0 && offset <= (words[WORD.span + lane] ?? 0);
        if (!isSliding || (words[WORD.ticksLeft + lane] ?? 0) < 0) redoLatestMove(lane, offset);
      }
    }
    return ticks;
  };
}

/** For each move: the last output before its own, and how its squares differ from the move before. */
function rowsOf({ table, moves }: Entrant): Int32Array {
  const outputsATicket = Math.floor(2 ** 32 / table.total);
  // The few outputs at the top draw nothing. They point far away, so that the kernel stops.
  const squares = [...moves.map((move) => move.squares), FAR];
  const words: number[] = [];
  let firstOutput = 0;
  let before = 0;
  for (const [row, weight] of [...table.weights, 1].entries()) {
    if (weight === 0 || firstOutput === 2 ** 32) continue;
    // The kernel compares signed numbers.
    words.push(
      ...Array(LANES).fill(firstOutput - 1 - 2 ** 31),
      ...Array(LANES).fill(itemAt(squares, row) - before),
    );
    firstOutput += weight * outputsATicket;
    before = itemAt(squares, row);
  }
  return Int32Array.from(words);
}

/** Cuts the course into stretches, so that any move which stays within its stretch only slides. */
function stretchesOf({ moves, finish }: Entrant): { firsts: Int32Array; lasts: Int32Array } {
  // For each distance, the nearest one at or before it that must be in another stretch.
  const apartFrom = new Int32Array(finish).fill(-1);
  for (const { squares, jumps } of moves) {
    for (const { first, last } of jumps) {
      for (let from = first; from <= last; from++) {
        const far = Math.max(from, from + squares);
        if (far < finish)
          apartFrom[far] = Math.max(itemAt(apartFrom, far), Math.min(from, from + squares));
      }
    }
  }
  const firsts = new Int32Array(finish);
  const lasts = new Int32Array(finish);
  for (let first = 0, last = 0; first < finish; first = ++last) {
    // Where even standing still jumps, the stretch is empty.
    const isEmpty = apartFrom[first] === first;
    while (!isEmpty && last + 1 < finish && itemAt(apartFrom, last + 1) < first) last++;
    firsts.fill(first, first, last + 1);
    lasts.fill(isEmpty ? first - 1 : last, first, last + 1);
  }
  return { firsts, lasts };
}
