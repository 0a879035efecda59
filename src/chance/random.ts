// Saved seeds depend on every line here. See docs/seeds.md before changing one.

/**
 * Cuts the 32-bit outputs into `count` equal stretches, and gives the number of this output's
 * stretch, from 0. The few outputs left over at the top give undefined: using them would be unfair.
 */
export function drawFrom(output: number, count: number): number | undefined {
  const draw = Math.floor((output >>> 0) / Math.floor(2 ** 32 / count));
  return draw < count ? draw : undefined;
}

const oneOutput = new Int32Array(1);

/** A stream of random numbers: Blackman and Vigna's xoshiro128**. */
export class Random {
  private readonly state = new Int32Array(4);

  constructor(state: readonly number[]) {
    this.state.set(state);
  }

  /** The next outputs, 32 bits each. Making many at once lets the state stay in registers. */
  fill(outputs: Int32Array): void {
    const { state } = this;
    let a = state[0] as number;
    let b = state[1] as number;
    let c = state[2] as number;
    let d = state[3] as number;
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
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** One draw, from 0 to `count - 1`. */
  below(count: number): number {
    for (;;) {
      this.fill(oneOutput);
      const draw = drawFrom(oneOutput[0] as number, count);
      if (draw !== undefined) return draw;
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
