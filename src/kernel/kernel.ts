// Loads the vector instructions of simd.as.ts. Where they cannot run, callers use a plain loop.
import BYTES from "./simd.as.ts?wasm";

// Node and browsers have this, but this layer sees the types of neither.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

export interface Kernel {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  /** Gives a bit for each lane that has left its stretch, or is out of ticks. */
  slideRacers(lanes: number, rows: number, rowsEnd: number): number;
  addShare(from: number, to: number, count: number, share: number): void;
  addUp(from: number, count: number): number;
}

export const LANES = 4;

/** Where each of a lane's numbers is, in 32-bit words. Add the lane's own number, from 0 to 3. */
export const WORD = {
  /** The random generator's four state words, at 0, 4, 8 and 12. */
  generator: 0,
  /** How far the racer is into a stretch where moves only slide, and how long that stretch is. */
  offset: 16,
  span: 20,
  /** The kernel stops when this falls below 0. */
  ticksLeft: 24,
  /** The squares that the latest move added. */
  squares: 28,
  /** Rows of moves: a threshold in every lane, then a change of squares in every lane. */
  rows: 32,
};

const PAGE_BYTES = 65_536;
let loaded: { kernel?: Kernel } | undefined;

/** The kernel, with at least `bytes` of memory. All callers share it, and overwrite its data. */
export function kernelWith(bytes: number): Kernel | undefined {
  loaded ??= load();
  const { kernel } = loaded;
  const missing = bytes - (kernel?.memory.buffer.byteLength ?? 0);
  if (missing > 0) kernel?.memory.grow(Math.ceil(missing / PAGE_BYTES));
  return kernel;
}

function load(): { kernel?: Kernel } {
  try {
    return {
      kernel: new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(BYTES))).exports,
    };
  } catch {
    return {};
  }
}
