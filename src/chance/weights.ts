import type { Random } from "./random.ts";

/** Up to this many tickets, listing each one's row is cheaper than searching on every draw. */
const MOST_LISTED = 4096;

/**
 * A chance as data. Think of a hat of tickets numbered from 0, where each row of the table owns
 * as many as its weight. Play draws one ticket; odds read the whole table.
 */
export class WeightedTable {
  /** In lowest terms, so that 50%, 1/2 and 0.5 give the same game. */
  readonly weights: number[];
  readonly total: number;
  private readonly listedRows: Uint8Array;

  constructor(rows: readonly { weight: number }[]) {
    this.weights = lowestTerms(rows.map((row) => row.weight));
    this.total = sum(this.weights);
    const listed = { length: this.total <= MOST_LISTED ? this.total : 0 };
    this.listedRows = Uint8Array.from(listed, (_, ticket) => this.search(ticket));
  }

  /** Draws a ticket and gives its row, counting from 0. */
  draw(random: Random): number {
    return this.rowOf(random.below(this.total));
  }

  rowOf(ticket: number): number {
    const listed = this.listedRows;
    return ticket < listed.length ? (listed[ticket] as number) : this.search(ticket);
  }

  chanceOf(row: number): number {
    return (this.weights[row] as number) / this.total;
  }

  private search(ticket: number): number {
    let row = -1;
    for (let left = ticket; left >= 0; left -= this.weights[row] as number) row++;
    return row;
  }
}

export function lowestTerms(weights: readonly number[]): number[] {
  const divisor = weights.reduce(greatestCommonDivisor, 0) || 1;
  return weights.map((weight) => weight / divisor);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
