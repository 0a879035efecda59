// Runs one racer in four trials (lanes) at once. The kernel only adds each move to the distance. It
// stops when a move may do more, such as end a lap, and that move is redone here from the landings.

import type { Random } from "../chance/random.ts";
import type { WeightedTable } from "../chance/weights.ts";
import { type Kernel, kernelWith, LANES, WORD } from "../kernel/kernel.ts";
import { itemAt } from "../lists.ts";
import { type Landings, landingFrom } from "../odds/landings.ts";

export interface Entrant {
  table: WeightedTable;
  moves: Landings[];
  finish: number;
}

/** For each stream, the tick on which the racer finishes, or one more than that stream's limit. */
export type Runs = (streams: Random[], limits: number[]) => number[];

/** Further than any course goes. */
const FAR = 2 ** 29;

/** Undefined where the kernel cannot run. */
export function inLanes(entrant: Entrant): Runs | undefined {
  const rows = rowsOf(entrant);
  const kernel = kernelWith(4 * (WORD.rows + rows.length));
  if (!kernel) return undefined;
  const stretches = stretchesOf(entrant);
  return (streams, limits) => new Lanes(entrant, stretches, kernel, streams, limits).run(rows);
}

interface Stretches {
  /** For each distance, where its stretch begins and ends. */
  firsts: Int32Array;
  lasts: Int32Array;
}

class Lanes {
  private readonly entrant: Entrant;
  private readonly stretches: Stretches;
  private readonly kernel: Kernel;
  private readonly streams: Random[];
  private readonly limits: number[];
  private readonly words: Int32Array;
  private readonly ticks: number[];
  /** For each lane: its trial, and the distance at which its stretch begins. */
  private readonly trials = new Int32Array(LANES);
  private readonly origins = new Int32Array(LANES);
  private started = 0;
  private ended = 0;

  constructor(
    entrant: Entrant,
    stretches: Stretches,
    kernel: Kernel,
    streams: Random[],
    limits: number[],
  ) {
    this.entrant = entrant;
    this.stretches = stretches;
    this.kernel = kernel;
    this.streams = streams;
    this.limits = limits;
    this.words = new Int32Array(kernel.memory.buffer);
    this.ticks = limits.map((limit) => limit + 1);
  }

  run(rows: Int32Array): number[] {
    const { words } = this;
    const { slideRacers } = this.kernel;
    words.set(rows, WORD.rows);
    for (let lane = 0; lane < LANES; lane++) this.start(lane);
    while (this.ended < this.streams.length)
      this.redoLatestMoves(slideRacers(0, 4 * WORD.rows, 4 * (WORD.rows + rows.length)));
    return this.ticks;
  }

  /** `stopped` is a bit mask: bit n is set if lane n's latest move must be redone. */
  private redoLatestMoves(stopped: number): void {
    for (let left = stopped; left > 0; ) {
      const lane = 31 - Math.clz32(left);
      left -= 1 << lane;
      this.redoLatestMove(lane);
    }
  }

  private redoLatestMove(lane: number): void {
    const { words } = this;
    const { moves, finish } = this.entrant;
    const squares = words[WORD.squares + lane] ?? 0;
    // Any move of this size will do, since they all lead to the same distance.
    const move = moves.find((each) => each.squares === squares);
    const from = (this.origins[lane] ?? 0) + (words[WORD.offset + lane] ?? 0) - squares;
    const to = move ? landingFrom(from, move) : from;
    // The generator's output was too high to use, so this tick is drawn again.
    const left = (words[WORD.ticksLeft + lane] ?? 0) + (move ? 0 : 1);
    words[WORD.ticksLeft + lane] = left;
    if (to === finish || left < 0) this.end(lane, to === finish ? left + 1 : -1);
    else this.place(lane, to);
  }

  private place(lane: number, distance: number): void {
    const first = this.stretches.firsts[distance] ?? 0;
    this.origins[lane] = first;
    this.words[WORD.offset + lane] = distance - first;
    this.words[WORD.span + lane] = (this.stretches.lasts[distance] ?? 0) - first;
  }

  /** With no trial left for it, a lane runs the last one again, and is ignored. */
  private start(lane: number): void {
    const trial = Math.min(this.started, this.streams.length - 1);
    this.trials[lane] = this.started++;
    this.streams[trial]?.copyTo(this.words, WORD.generator + lane, LANES);
    this.words[WORD.ticksLeft + lane] = (this.limits[trial] ?? 0) - 1;
    this.place(lane, 0);
  }

  private end(lane: number, ticksToSpare: number): void {
    const trial = this.trials[lane] ?? 0;
    if (trial < this.streams.length) {
      this.ticks[trial] = (this.limits[trial] ?? 0) - ticksToSpare;
      this.ended++;
    }
    this.start(lane);
  }
}

/** For each move: the last output before its own, and how its squares differ from the move before. */
function rowsOf({ table, moves }: Entrant): Int32Array {
  const outputsATicket = Math.floor(2 ** 32 / table.total);
  // The few highest outputs are not used. They get a move past any course, so that the kernel stops.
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
  // The kernel reads at least two pairs of rows, so rows that change nothing are added.
  const pairs = Math.max(2, Math.ceil(words.length / (4 * LANES)));
  const rows = new Int32Array(4 * LANES * pairs);
  rows.set(words);
  return rows;
}

/** Splits the course into stretches. A move that stays within one just adds its squares. */
function stretchesOf({ moves, finish }: Entrant): Stretches {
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
  let first = 0;
  while (first < finish) {
    let last = first;
    // The stretch is empty if even a move of 0 squares leads to another distance.
    const isEmpty = apartFrom[first] === first;
    while (!isEmpty && last + 1 < finish && itemAt(apartFrom, last + 1) < first) last++;
    firsts.fill(first, first, last + 1);
    lasts.fill(isEmpty ? first - 1 : last, first, last + 1);
    first = last + 1;
  }
  return { firsts, lasts };
}
