// Groups the lengths of games into a few bars with round edges.

import { itemAt, reversed } from "../lists.ts";
import { SMALL_ENOUGH } from "../odds/distribution.ts";

export type Lengths = readonly { turns: number; share: number }[];

export interface Bin {
  from: number;
  to: number;
  /** The first and last bins also take in the rare games beyond them, if there are any. */
  open?: "below" | "above";
  /** One for each set of lengths. */
  shares: number[];
}

/** How much at each end may be folded into the end bins, so that one very long game does not stretch the axis. */
const RARE = 0.004;

/** Each set of lengths is in order of turns. All are counted into the same bins. */
export function histogram(sets: readonly Lengths[], aboutHowMany: number): Bin[] {
  const filled = sets.filter((lengths) => lengths.length > 0);
  if (filled.length === 0) return [];
  const least = Math.min(...filled.map(trimmedEnd));
  const most = Math.max(...filled.map((lengths) => trimmedEnd(reversed(lengths))));
  const width = Math.max(1, roundStep((most + 1 - least) / aboutHowMany));
  const indexOf = (turns: number): number =>
    Math.floor((turns - 1) / width) - Math.floor((least - 1) / width);
  const bins = Array.from({ length: indexOf(most) + 1 }, (_, index): Bin => {
    const from = (Math.floor((least - 1) / width) + index) * width + 1;
    return { from, to: from + width - 1, shares: sets.map(() => 0) };
  });
  sets.forEach((lengths, set) => {
    for (const { turns, share } of lengths) {
      const bin = itemAt(bins, Math.min(Math.max(indexOf(turns), 0), bins.length - 1));
      bin.shares[set] = itemAt(bin.shares, set) + share;
      if (turns < bin.from) bin.open = "below";
      if (turns > bin.to) bin.open = "above";
    }
  });
  return bins;
}

function trimmedEnd(lengths: Lengths): number {
  let left = RARE * lengths.reduce((total, { share }) => total + share, 0);
  for (const { turns, share } of lengths) {
    left -= share;
    if (left < 0) return turns;
  }
  return itemAt(lengths, 0).turns;
}

/** The round number nearest to a step: 1, 2 or 5 times a power of ten. */
export function roundStep(step: number): number {
  const power = 10 ** Math.floor(Math.log10(step));
  const digit = step / power;
  // The boundaries are about the geometric means of neighbouring round numbers.
  return power * (digit < 1.5 ? 1 : digit < 3.2 ? 2 : digit < 7 ? 5 : 10);
}

/** The fewest turns within which this share of all games is over. */
export function quantile(lengths: Lengths, share: number): number | undefined {
  let over = 0;
  for (const length of lengths) {
    over += length.share;
    if (over > share - SMALL_ENOUGH) return length.turns;
  }
  return undefined;
}
