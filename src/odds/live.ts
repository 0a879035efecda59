// Who is winning now? The true chances from each moment of one race.

import { judge } from "../games/race/referee.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { type SnailRace, stepsTaken } from "../games/snails/race.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { itemAt } from "../lists.ts";
import { TOO_SMALL_TO_SHOW } from "./distribution.ts";
import { compileCourse, type Landings, landingFrom } from "./landings.ts";
import { snailWork, winsWith } from "./snails.ts";

/** For each turn from 0, each racer's chance of winning outright from there. */
export type LiveChances = number[][];

const TOO_HEAVY = refuse(
  "too-heavy",
  "These rules are too heavy to work out the chances as the race goes.",
);

/**
 * Racers never affect each other. So it is enough to know, for each racer and every distance, the
 * chance of still running k ticks later. That follows from the same for k - 1.
 */
export function raceChances(
  rules: RaceRules,
  moments: readonly number[][],
  budget: number,
): Parsed<LiveChances> {
  const { racers, finish, takesTies } = compileCourse(rules);
  const workATick = finish * racers.flat().length + moments.length * racers.length ** 2;
  if (workATick * moments.length > budget) return TOO_HEAVY;
  const wins = moments.map((distances) => distances.map(() => 0));
  const open = moments.filter((distances) => distances.every((distance) => distance < finish));
  let running = racers.map((): Float64Array => new Float64Array(finish + 1).fill(1, 0, finish));
  for (let work = 0, undecided = 1; undecided > TOO_SMALL_TO_SHOW; work += workATick) {
    if (work > budget) return TOO_HEAVY;
    const before = running;
    running = racers.map((moves, racer) => oneTickLonger(itemAt(before, racer), moves));
    undecided = 0;
    open.forEach((distances, turn) => {
      const left = addWins(itemAt(wins, turn), distances, before, running, takesTies);
      undecided = Math.max(undecided, left);
    });
  }
  const [winner, ...others] = judge(rules, moments.at(-1) ?? []);
  if (winner !== undefined && others.length === 0) itemAt(wins, open.length)[winner] = 1;
  return accept(wins);
}

function oneTickLonger(running: Float64Array, moves: readonly Landings[]): Float64Array {
  const longer = new Float64Array(running.length);
  for (const move of moves) {
    for (let distance = 0; distance < running.length - 1; distance++)
      (longer[distance] as number) += move.chance * (running[landingFrom(distance, move)] ?? 0);
  }
  return longer;
}

/** Adds each racer's chance of winning on this very tick. Gives the chance that all run on. */
function addWins(
  wins: number[],
  distances: readonly number[],
  before: Float64Array[],
  after: Float64Array[],
  takesTies?: number,
): number {
  const at = (running: Float64Array[], racer: number): number =>
    running[racer]?.[distances[racer] ?? 0] ?? 0;
  let allRun = 1;
  for (let racer = 0; racer < wins.length; racer++) {
    let chance = at(before, racer) - at(after, racer);
    for (let rival = 0; rival < wins.length; rival++)
      if (rival !== racer) chance *= at(racer === takesTies ? before : after, rival);
    (wins[racer] as number) += chance;
    allRun *= at(after, racer);
  }
  return allRun;
}

/** A snail race that is under way is a new race, with fewer steps for each snail. */
export function snailChances(
  rules: SnailRules,
  race: SnailRace,
  budget: number,
): Parsed<LiveChances> {
  if (race.turns * snailWork(rules) > budget) return TOO_HEAVY;
  const chances = Array.from({ length: race.turns + 1 }, (_, turn) => {
    const taken = stepsTaken(rules, race, turn);
    const left = rules.racers.map(({ steps }, place) => steps - itemAt(taken, place));
    return left.includes(0) ? left.map((steps) => Number(steps === 0)) : winsWith(rules, left);
  });
  return accept(chances);
}
