// One racer as a Markov chain: the distribution of its distance, followed tick by tick.
import { type Kernel, kernelWith } from "../kernel/kernel.ts";
import type { Course, Landings } from "./landings.ts";

/** Chances below this are dropped at the distribution's ends, and become "unresolved". */
const NEGLIGIBLE = 1e-17;
/** Starting on a move costs about as much as this many multiplications. */
const WORK_FOR_A_MOVE = 11;

export class PositionDistribution {
  /** The chance that the racer finished on the latest tick. */
  justFinished = 0;
  /** The chance that it has not finished yet. */
  running = 1;
  private readonly moves: Landings[];
  private readonly finish: number;
  private readonly kernel: Kernel | undefined;
  private chances: Float64Array;
  private next: Float64Array;
  /** Every distance outside these two has no chance, and is skipped. */
  private nearest = 0;
  private furthest = 0;

  /**
   * One for each racer. Racers with the same moves share an object. All are stored in the kernel's
   * memory, so they are valid only until the kernel is next used.
   */
  static forEachRacer({ racers, finish }: Course): PositionDistribution[] {
    const bytes = Float64Array.BYTES_PER_ELEMENT * 2 * (finish + 1);
    const kernel = kernelWith(bytes * racers.length);
    const buffer = kernel?.memory.buffer ?? new ArrayBuffer(bytes * racers.length);
    const made = new Map<string, PositionDistribution>();
    return racers.map((moves, place) => {
      const key = JSON.stringify(moves);
      const room = new Float64Array(buffer, bytes * place, 2 * (finish + 1)).fill(0);
      const distribution = made.get(key) ?? new PositionDistribution(moves, room, kernel);
      made.set(key, distribution);
      return distribution;
    });
  }

  private constructor(moves: Landings[], room: Float64Array, kernel: Kernel | undefined) {
    const finish = room.length / 2 - 1;
    this.kernel = kernel;
    this.moves = moves.filter(({ chance }) => chance > 0);
    this.finish = finish;
    this.chances = room.subarray(0, finish + 1);
    this.next = room.subarray(finish + 1);
    this.chances[0] = 1;
  }

  /** Makes every move from every distance at once, and returns how much work that was. */
  tick(): number {
    const { chances, nearest, furthest } = this;
    if (nearest > furthest) {
      this.justFinished = 0;
      return 0;
    }
    this.nearest = this.finish;
    this.furthest = 0;
    for (const move of this.moves) this.makeMove(move, nearest, furthest);
    this.chances = this.next;
    this.next = chances.fill(0, nearest, furthest + 1);
    this.takeOutFinished();
    return this.moves.length * (furthest - nearest + 1 + WORK_FOR_A_MOVE);
  }

  /** Passes on the chance of each distance from `first` to `last`, to where one move lands. */
  private makeMove(move: Landings, first: number, last: number): void {
    let slidesFrom = first;
    for (const jump of move.jumps) {
      if (jump.first > last) break;
      if (jump.last < first) continue;
      this.slide(move, slidesFrom, jump.first - 1);
      const jumping = total(this.chances, Math.max(first, jump.first), Math.min(last, jump.last));
      this.next[jump.to] = (this.next[jump.to] ?? 0) + jumping * move.chance;
      this.include(jump.to, jump.to);
      slidesFrom = jump.last + 1;
    }
    this.slide(move, slidesFrom, last);
  }

  private slide({ squares, chance }: Landings, first: number, last: number): void {
    if (first > last) return;
    const { chances, next, kernel } = this;
    // Nearly all the time is spent here.
    if (kernel)
      kernel.addShare(
        chances.byteOffset + 8 * first,
        next.byteOffset + 8 * (first + squares),
        last - first + 1,
        chance,
      );
    else
      for (let from = first; from <= last; from++)
        (next[from + squares] as number) += (chances[from] ?? 0) * chance;
    this.include(first + squares, last + squares);
  }

  private include(first: number, last: number): void {
    this.nearest = Math.min(this.nearest, first);
    this.furthest = Math.max(this.furthest, last);
  }

  private takeOutFinished(): void {
    const { chances } = this;
    this.justFinished = chances[this.finish] ?? 0;
    chances[this.finish] = 0;
    while (this.isNegligible(this.nearest)) chances[this.nearest++] = 0;
    while (this.isNegligible(this.furthest)) chances[this.furthest--] = 0;
    // Adding up afresh costs a little, but subtracting would let rounding errors pile up.
    if (this.justFinished > 0 || this.nearest > this.furthest) {
      const { nearest, furthest, kernel } = this;
      this.running = kernel
        ? kernel.addUp(chances.byteOffset + 8 * nearest, furthest - nearest + 1)
        : total(chances, nearest, furthest);
    }
  }

  private isNegligible(end: number): boolean {
    return this.nearest <= this.furthest && (this.chances[end] ?? 0) < NEGLIGIBLE;
  }
}

/** Four sums are kept, since a processor can add to them side by side. */
function total(chances: Float64Array, first: number, last: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let distance = first;
  for (; distance + 3 <= last; distance += 4) {
    a += chances[distance] ?? 0;
    b += chances[distance + 1] ?? 0;
    c += chances[distance + 2] ?? 0;
    d += chances[distance + 3] ?? 0;
  }
  for (; distance <= last; distance++) a += chances[distance] ?? 0;
  return a + b + c + d;
}
