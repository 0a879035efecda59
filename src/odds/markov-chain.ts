// A walk on a ladder: each race leads up or down, until the walk leaves by the top or the bottom.
import { SMALL_ENOUGH } from "./distribution.ts";

export const GOAL = -1;
export const BROKE = -2;

export interface Ladder {
  /** The chance of going up. */
  win: number;
  start: number;
  /** Where each rung leads: to another rung, or to GOAL or BROKE. */
  up: number[];
  down: number[];
}

export interface Prospects {
  reachGoal: number;
  meanRaces: number;
  /** The chance that is not accounted for. Above 0, the other two figures may be too low. */
  unresolved: number;
}

/** From some rung: where the walk first comes to rest lower down or leaves, and how long that takes. */
interface Exits {
  chances: Map<number, number>;
  races: number;
}

/** A step with a Map takes as long as this many multiplications. */
const MAP_STEP = 40;

/**
 * Solves the walk outright, removing rungs from the top down. This is quick while a win is a simple
 * multiple of the bet. Otherwise each rung has many exits, and it may give up.
 */
export function solve({ win, start, up, down }: Ladder, budget: number): Prospects | undefined {
  const exitsOf = new Map<number, Exits>();
  let work = 0;

  /** Replaces each rung above the floor with its own exits, highest first. */
  function descend(exits: Exits, floor: number): void {
    while (work <= budget) {
      let highest = GOAL;
      for (const rung of exits.chances.keys()) highest = Math.max(highest, rung);
      if (highest <= floor) return;
      const [reached, onward] = [
        exits.chances.get(highest) as number,
        exitsOf.get(highest) as Exits,
      ];
      exits.chances.delete(highest);
      exits.races += reached * onward.races;
      for (const [rung, chance] of onward.chances) addChance(exits, rung, reached * chance);
      work += MAP_STEP * (exits.chances.size + onward.chances.size);
    }
  }

  for (let rung = up.length - 1; rung >= 0 && work <= budget; rung--) {
    const exits: Exits = { chances: new Map([[down[rung] as number, 1 - win]]), races: 1 };
    addChance(exits, up[rung] as number, win);
    descend(exits, rung);
    exitsOf.set(rung, withoutReturns(exits, rung));
  }
  const whole: Exits = { chances: new Map([[start, 1]]), races: 0 };
  descend(whole, GOAL);
  return work > budget
    ? undefined
    : { reachGoal: whole.chances.get(GOAL) ?? 0, meanRaces: whole.races, unresolved: 0 };
}

function addChance({ chances }: Exits, rung: number, chance: number): void {
  chances.set(rung, (chances.get(rung) ?? 0) + chance);
}

/** Coming back to the same rung only starts again, so the other exits share out its chance. */
function withoutReturns({ chances, races }: Exits, rung: number): Exits {
  chances.delete(rung);
  const leaving = [...chances.values()].reduce((total, chance) => total + chance, 0);
  for (const [exit, chance] of chances) chances.set(exit, chance / leaving);
  return { chances, races: races / leaving };
}

/** Follows the chance of every rung race by race. This is quick when the walk is short. */
export function follow({ win, start, up, down }: Ladder, budget: number): Prospects {
  let [chances, next] = [new Float64Array(up.length), new Float64Array(up.length)];
  let [reachGoal, meanRaces, unresolved] = [0, 0, 1];
  chances[start] = 1;
  for (let work = 0; unresolved > SMALL_ENOUGH && work < budget; work += 7 * up.length) {
    meanRaces += unresolved;
    unresolved = 0;
    for (let rung = 0; rung < up.length; rung++) {
      const [chance, above, below] = [
        chances[rung] as number,
        up[rung] as number,
        down[rung] as number,
      ];
      // Numbers this small change nothing, and processors are very slow with the smallest.
      if (chance < 1e-200) continue;
      if (above === GOAL) reachGoal += chance * win;
      else (next[above] as number) += chance * win;
      if (below !== BROKE) (next[below] as number) += chance * (1 - win);
    }
    [chances, next] = [next, chances.fill(0)];
    for (const chance of chances) unresolved += chance;
  }
  return { reachGoal, meanRaces, unresolved };
}
