export interface Move {
  name: string;
  weight: number;
  /** Positive is forward, whichever way the racer is facing. Negative is a slip back. */
  squares: number;
}

export interface Racer {
  name: string;
  moves: Move[];
}

export interface RaceRules {
  game: "race";
  /** What results call these rules: a preset's name or a file's. */
  name: string;
  /** Squares from one end of the course to the other, both ends included. */
  length: number;
  laps: number;
  /** The name of a racer who takes any tie that it is part of. Otherwise a tie is shared. */
  ties?: string;
  racers: Racer[];
}

export const TICKS_A_SECOND = 2;

// A racer's place is one number, its distance: 0 at the start, and counting up through all laps.

/** From square 1 to square 640 is a distance of 639. */
export function lapDistance(rules: RaceRules): number {
  return rules.length - 1;
}

export function finishDistance(rules: RaceRules): number {
  return lapDistance(rules) * rules.laps;
}
