// The gambler's ruin as an absorbing Markov chain. Its states are numbered from the poorest, and
// each race leads up or down until the chain is absorbed in GOAL or BROKE.
import { addTo, itemAt, sum } from "../lists.ts";
import { SMALL_ENOUGH } from "./distribution.ts";

export const GOAL = -1;
export const BROKE = -2;

export interface MarkovChain {
  /** The chance of going up. */
  win: number;
  start: number;
  /** Where each state leads: to another state, or to GOAL or BROKE. */
  up: number[];
  down: number[];
}

export interface Prospects {
  reachGoal: number;
  meanRaces: number;
  /** The chance that is not accounted for. Above 0, the other two figures may be too low. */
  unresolved: number;
}

/** From one state: the chance of each lower state or ending coming first, and the mean races. */
interface Exits {
  chances: Map<number, number>;
  races: number;
}

/** A step with a Map takes as long as this many multiplications. */
const MAP_STEP = 40;
/** And following one state through one race, this many. */
const STATE_STEP = 7;

/**
 * Solves the chain by state elimination, removing states from the top down. This is quick while a win is a simple
 * multiple of the bet. Otherwise each state has many exits, and it may give up.
 */
export function solve(
  { win, start, up, down }: MarkovChain,
  budget: number,
): Prospects | undefined {
  const exitsOf = Array<Exits>(up.length);
  let work = 0;

  /** Replaces each state above the floor with its own exits, highest first. */
  function descend(exits: Exits, floor: number): void {
    while (work <= budget) {
      let highest = GOAL;
      for (const state of exits.chances.keys()) highest = Math.max(highest, state);
      if (highest <= floor) return;
      const reached = exits.chances.get(highest) ?? 0;
      const onward = itemAt(exitsOf, highest);
      exits.chances.delete(highest);
      exits.races += reached * onward.races;
      for (const [state, chance] of onward.chances) addTo(exits.chances, state, reached * chance);
      work += MAP_STEP * (exits.chances.size + onward.chances.size);
    }
  }

  for (let state = up.length - 1; state >= 0 && work <= budget; state--) {
    const exits: Exits = { chances: new Map([[itemAt(down, state), 1 - win]]), races: 1 };
    addTo(exits.chances, itemAt(up, state), win);
    descend(exits, state);
    exitsOf[state] = withoutReturns(exits, state);
  }
  const whole: Exits = { chances: new Map([[start, 1]]), races: 0 };
  descend(whole, GOAL);
  return work > budget
    ? undefined
    : { reachGoal: whole.chances.get(GOAL) ?? 0, meanRaces: whole.races, unresolved: 0 };
}

/** Removes the exit from a state to itself, and scales up the other exits to total 1 again. */
function withoutReturns({ chances, races }: Exits, state: number): Exits {
  chances.delete(state);
  const leaving = sum([...chances.values()]);
  for (const [exit, chance] of chances) chances.set(exit, chance / leaving);
  return { chances, races: races / leaving };
}

/**
 * Passes each state's chance on, in the given order and over and over, until none is left. Chance
 * that goes to a later state is passed on again in the same sweep, so a good order saves most of them.
 */
export function follow(
  { win, start, up, down }: MarkovChain,
  order: number[],
  budget: number,
): Prospects {
  // The states are numbered afresh in that order, with GOAL and BROKE after them all.
  const count = order.length;
  const places = new Map([...order, GOAL, BROKE].map((state, place) => [state, place]));
  const placesOf = (leads: number[]): Int32Array =>
    Int32Array.from(order, (state) => places.get(itemAt(leads, state)) ?? 0);
  const above = placesOf(up);
  const below = placesOf(down);
  const chances = new Float64Array(count + 2);
  chances[order.indexOf(start)] = 1;
  let meanRaces = 0;
  let unresolved = 1;
  for (let work = 0; unresolved > SMALL_ENOUGH && work < budget; work += STATE_STEP * count) {
    meanRaces += sweep(chances, above, below, win);
    unresolved = 0;
    for (let place = 0; place < count; place++) unresolved += chances[place] ?? 0;
  }
  return { reachGoal: itemAt(chances, count), meanRaces, unresolved };
}

/** Moves each state's chance on by one race. Returns what that adds to the mean race count. */
function sweep(chances: Float64Array, above: Int32Array, below: Int32Array, win: number): number {
  let races = 0;
  for (let place = 0; place < above.length; place++) {
    const chance = chances[place] ?? 0;
    // Numbers this small change nothing, and processors are very slow with the smallest.
    if (chance < 1e-200) continue;
    races += chance;
    chances[place] = 0;
    (chances[above[place] ?? 0] as number) += chance * win;
    (chances[below[place] ?? 0] as number) += chance * (1 - win);
  }
  return races;
}
