/** How any game of chance ended. */
export interface Result {
  /** Places in the table, from 0. Several in a tie; none for dice, or if called off. */
  winners: number[];
  turns: number;
}

/** A race that has gone on this long is called off. */
export const MOST_TURNS = 1_000_000;
