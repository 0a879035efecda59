/** A draw uses the generator's top 30 bits: enough for a total weight of 1,000,000,000. */
const SPAN = 2 ** 30;

/**
 * A stream of random numbers: Blackman and Vigna's xoshiro128**.
 * Saved seeds depend on every line here. See docs/seeds.md before changing one.
 */
export class Random {
  // A typed array keeps the four words as plain 32-bit integers, which is what makes this fast.
  private readonly state = new Int32Array(4);

  constructor(state: readonly number[]) {
    this.state.set(state);
  }

  /** The next 32 bits, as a number from 0 to 2^32 - 1. */
  next(): number {
    const state = this.state;
    const a = state[0] as number;
    const b = state[1] as number;
    const c = (state[2] as number) ^ a;
    const d = (state[3] as number) ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotateLeft(d, 11);
    return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 0;
  }

  /** One draw: a whole number from 0 to `count - 1`, all equally likely. */
  below(count: number): number {
    for (;;) {
      const bits = this.next() >>> 2;
      const draw = bits % count;
      // The last run of `count` values is incomplete and would favour low draws, so try again.
      if (bits - draw + count <= SPAN) return draw;
    }
  }

  /** One of the items, all equally likely. */
  choose<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)] as T;
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
