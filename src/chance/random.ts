// Saved seeds depend on every line here. See docs/seeds.md before changing one.
import { itemAt } from "../lists.ts";

/**
 * Cuts the 32-bit outputs into `count` equal stretches, and gives the number of this output's
 * stretch, from 0. The few outputs left over at the top give undefined: using them would be unfair.
 */
export function drawFrom(output: number, count: number): number | undefined {
  const draw = Math.floor((output >>> 0) / Math.floor(2 ** 32 / count));
  return draw < count ? draw : undefined;
}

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

  /** Copies the state into the kernel's memory, at `first`, `first + apart` and so on. */
  copyTo(words: Int32Array, first: number, apart: number): void {
    words[first] = this.a;
    words[first + apart] = this.b;
    words[first + 2 * apart] = this.c;
    words[first + 3 * apart] = this.d;
  }

  /** The next output: 32 bits, as a signed number. */
  next(): number {
    const output = Math.imul(rotateLeft(Math.imul(this.b, 5), 7), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = rotateLeft(this.d, 11);
    return output;
  }

  /** One draw, from 0 to `count - 1`. */
  below(count: number): number {
    for (;;) {
      const draw = drawFrom(this.next(), count);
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
