// What the three calculations of odds share. Each has a fixed budget of work and not of time,
// so that every machine gives the same answer.

/** One unit is about one multiplication and addition. This many take at most about ten seconds. */
export const FULL_BUDGET = 5e9;

/** For odds shown beside something else, where nobody should have to wait for them. */
export const QUICK_BUDGET: number = FULL_BUDGET / 25;

/** A calculation that could go on for ever stops once this little chance is left. */
export const SMALL_ENOUGH = 1e-12;

/** The chance that a game lasts exactly this many turns. */
export interface TurnChance {
  turns: number;
  chance: number;
}

/** What the odds of every game hold. Dice have no racers, and only the race has ties. */
export interface Chances {
  /** The chance of winning outright. */
  racers?: { name: string; win: number }[];
  tie?: number;
  /** The chance that is not accounted for. Each true chance is at most this much higher. */
  unresolved?: number;
  meanTurns: number | null;
  distribution: TurnChance[];
}

/** Two chances this close are equal but for rounding, and no figure that we print shows less. */
export const TOO_SMALL_TO_SHOW = 1e-9;

/** The places of those with the best chance. */
export function favouritesOf(wins: readonly number[]): number[] {
  const best = Math.max(...wins);
  return [...wins.keys()].filter((place) => best - (wins[place] ?? 0) < TOO_SMALL_TO_SHOW);
}

export function isSettled({ unresolved = 0 }: Chances): boolean {
  return unresolved < TOO_SMALL_TO_SHOW;
}

/** From chances indexed by the number of turns, leaving out lengths that cannot happen. */
export function distributionOf(chances: readonly number[]): TurnChance[] {
  const distribution: TurnChance[] = [];
  for (const [turns, chance] of chances.entries())
    if (chance > 0) distribution.push({ turns, chance });
  return distribution;
}

/** The mean length of the games that finish, or null if none does. */
export function meanTurnsOf(distribution: readonly TurnChance[]): number | null {
  let turns = 0;
  let finished = 0;
  for (const entry of distribution) {
    turns += entry.turns * entry.chance;
    finished += entry.chance;
  }
  return finished > 0 ? turns / finished : null;
}
