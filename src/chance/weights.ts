import { itemAt, sum } from "../lists.ts";
import type { Random } from "./random.ts";

/**
 * A chance as data. A draw is a ticket numbered from 0, and each row of the table owns as many
 * tickets as its weight. Play draws one ticket; odds read the whole table.
 */
export class WeightedTable {
  /** In lowest terms, so that 50%, 1/2 and 0.5 give the same game. */
  readonly weights: number[];
  readonly total: number;

  constructor(rows: readonly { weight: number }[]) {
    this.weights = lowestTerms(rows.map((row) => row.weight));
    this.total = sum(this.weights);
  }

  /** Draws a ticket and gives its row, counting from 0. */
  draw(random: Random): number {
    return this.rowOf(random.below(this.total));
  }

  chanceOf(row: number): number {
    return itemAt(this.weights, row) / this.total;
  }

  rowOf(ticket: number): number {
    let row = -1;
    for (let left = ticket; left >= 0; left -= this.weights[row] ?? this.total) row++;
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
