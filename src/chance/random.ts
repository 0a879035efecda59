// Saved seeds depend on every line here. See docs/seeds.md before changing one.
import { itemAt } from "./lists.ts";

/**
 * Cuts the 32-bit outputs into `count` equal stretches, and gives the number of this output's
 * stretch, from 0. The few outputs left over at the top give undefined: using them would be unfair.
 */
export function drawFrom(output: number, count: number): number | undefined {
  const draw = Math.floor((output >>> 0) / Math.floor(2 ** 32 / count));
  return draw < count ? draw : undefined;
}

const ONE_OUTPUT = new Int32Array(1);

/** A stream of random numbers: Blackman and Vigna's xoshiro128**. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  constructor(state: readonly [number, number, number, number]) {
    this.a = state[0];
    this.b = state[1];
    this.c = state[2];
    this.d = state[3];
  }

  /** The next outputs, 32 bits each. Making many at once lets the state stay in registers. */
  fill(outputs: Int32Array): void {
    let { a, b, c, d } = this;
    for (let index = 0; index < outputs.length; index++) {
      outputs[index] = Math.imul(rotateLeft(Math.imul(b, 5), 7), 9);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotateLeft(d, 11);
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }

  /** One draw, from 0 to `count - 1`. */
  below(count: number): number {
    for (;;) {
      this.fill(ONE_OUTPUT);
      const draw = drawFrom(ONE_OUTPUT[0] ?? 0, count);
      if (draw !== undefined) return draw;
    }
  }

  /** One of the items, all equally likely. */
  choose<T>(items: ArrayLike<T>): T {
    return itemAt(items, this.below(items.length));
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
