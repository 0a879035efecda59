// Snails' chances, quickly, for trying many sets of steps. If each snail moves at the times of its
// own Poisson process, with its weight as the rate, the order of moves is just as in the real race,
// and the snails are independent. A chance of winning is then an integral over time.
import { itemAt } from "../lists.ts";

interface Finishing {
  /** At each time, the chance of not having finished. */
  running: Float64Array;
  /** The chance of finishing in that slice of time, as a share of `running`. */
  hazard: Float64Array;
}

export class Clocks {
  /** The work done so far, and for one set of steps, in the units of a budget. */
  work = 0;
  readonly workForOne: number;
  /** `tables[snail][steps - 1]` is for that snail when it needs that many steps. */
  private readonly tables: Finishing[][];
  private readonly nobody: Float64Array;

  constructor(weights: readonly number[], most: number) {
    // Times are spaced evenly in their logarithm, since a race may be one step or a hundred.
    // A finishing time varies by about the root of its steps, so the slices narrow with that, and the
    // latest time is ten standard deviations past the mean. The earliest is e^28 times sooner.
    const slice = 0.4 / Math.sqrt(most + 6);
    const latest = most + 10 * Math.sqrt(most) + 25;
    const times = Array.from(
      { length: Math.ceil(28 / slice) },
      (_, at) => latest * Math.exp(-at * slice),
    );
    this.tables = weights.map((weight) =>
      finishings(
        times.map((time) => (time * weight) / Math.max(...weights)),
        most,
        slice,
      ),
    );
    this.nobody = new Float64Array(times.length);
    this.workForOne = 2 * weights.length * times.length;
  }

  wins(steps: readonly number[]): number[] {
    const chosen = steps.map((each, snail) => itemAt(itemAt(this.tables, snail), each - 1));
    const nobody = this.nobody.fill(1);
    this.work += this.workForOne;
    for (const { running } of chosen)
      for (let at = 0; at < nobody.length; at++) (nobody[at] as number) *= running[at] as number;
    return chosen.map(({ hazard }) => {
      let win = 0;
      for (let at = 0; at < nobody.length; at++)
        win += (hazard[at] as number) * (nobody[at] as number);
      return win;
    });
  }
}

/** The number of moves so far has a Poisson distribution, with these means. */
function finishings(means: number[], most: number, slice: number): Finishing[] {
  let exactly = Float64Array.from(means, (mean) => Math.exp(-mean));
  let running = new Float64Array(means.length);
  return Array.from({ length: most }, (_, moves) => {
    running = running.map((fewer, at) => fewer + itemAt(exactly, at));
    const hazard = exactly.map(
      (chance, at) => (slice * itemAt(means, at) * chance) / itemAt(running, at),
    );
    exactly = exactly.map((chance, at) => (chance * itemAt(means, at)) / (moves + 1));
    return { running, hazard };
  });
}
