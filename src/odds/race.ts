// The race's true odds. docs/mathematics.md explains the method.

import { finishDistance, lapDistance, type RaceRules, type Racer } from "../games/race/rules.ts";
import { MOST_TURNS } from "../games/result.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { countBy, sum } from "../lists.ts";
import { type Chances, distributionOf, meanTurnsOf, SMALL_ENOUGH } from "./distribution.ts";
import { compileCourse } from "./landings.ts";
import { meanMove, moveChances, standardDeviation } from "./moves.ts";
import { PositionDistribution } from "./positions.ts";

export type RaceOdds = Required<Chances>;

const TOO_HEAVY = refuse(
  "too-heavy",
  "These rules would take too long to calculate, but they can still be simulated.",
);

/** The estimate is rough, so rules are refused only if it is well over the budget. */
const MARGIN = 1.5;
/** The work of comparing finishes, per racer and tick. `raceOdds` adds 2 for every racer. */
const WORK_FOR_A_TICK = 30;

/** Racers never affect each other, so each is followed alone and only their finishes are compared. */
export function raceOdds(rules: RaceRules, budget: number): Parsed<RaceOdds> {
  if (estimatedWork(rules) > MARGIN * budget) return TOO_HEAVY;
  const course = compileCourse(rules);
  const positions = PositionDistribution.forEachRacer(course);
  const racers = rules.racers.map(({ name }) => ({ name, win: 0 }));
  const taker = positions[course.takesTies ?? -1];
  const rivals = positions.filter((_, place) => place !== course.takesTies);
  const distinct = [...countBy(positions)];
  const endsOnTurn = [0];
  let tie = 0;
  let undecided = 1;
  let work = 0;
  while (undecided > SMALL_ENOUGH && work < budget && endsOnTurn.length <= MOST_TURNS) {
    for (const [position, alike] of distinct)
      work += alike * (position.tick() + 2 * racers.length + WORK_FOR_A_TICK);
    const { none, one, several } = finishersThisTurn(positions);
    if (one + several > 0) {
      for (const [place, racer] of racers.entries())
        racer.win += winsThisTurn(positions, place, place === course.takesTies);
    }
    tie += taker ? taker.running * finishersThisTurn(rivals).several : several;
    endsOnTurn.push(one + several);
    undecided = none;
  }
  const unresolved = Math.max(undecided, 1 - tie - sum(racers.map(({ win }) => win)));
  const distribution = distributionOf(endsOnTurn);
  return accept({ racers, tie, unresolved, meanTurns: meanTurnsOf(distribution), distribution });
}

/** The chances that nobody finished earlier, and that none, one or several finish now. */
function finishersThisTurn(positions: PositionDistribution[]): {
  none: number;
  one: number;
  several: number;
} {
  let none = 1;
  let one = 0;
  let several = 0;
  for (const { justFinished, running } of positions) {
    several = several * (running + justFinished) + one * justFinished;
    one = one * running + none * justFinished;
    none *= running;
  }
  return { none, one, several };
}

/** The chance that `winner` finishes now, and no rival has yet. With `takesTies`, a tie counts. */
function winsThisTurn(
  positions: PositionDistribution[],
  winner: number,
  takesTies: boolean,
): number {
  return positions.reduce((chance, { justFinished, running }, place) => {
    if (place === winner) return chance * justFinished;
    return chance * (takesTies ? running + justFinished : running);
  }, 1);
}

/** A distribution is followed over about this many standard deviations, from end to end. */
const WIDTH_IN_DEVIATIONS = 11;

/** A rough figure, on the low side: good enough to refuse at once what is plainly too much. */
function estimatedWork(rules: RaceRules): number {
  const walks = rules.racers.map((racer) => randomWalkOf(rules, racer));
  const turns = Math.min(MOST_TURNS, ...walks.map((walk) => walk.turns));
  const perTurn = walks.map(({ moves, drift, variance }) => {
    const diffused = WIDTH_IN_DEVIATIONS * Math.sqrt(variance * turns);
    // A racer that drifts backwards stays near the start, however long the race.
    const stationary = drift < 0 ? (WIDTH_IN_DEVIATIONS * variance) / -drift : diffused;
    return moves * Math.min(finishDistance(rules), stationary, diffused);
  });
  return turns * sum(perTurn);
}

interface RandomWalk {
  moves: number;
  drift: number;
  variance: number;
  /** About how long the racer takes to finish. */
  turns: number;
}

function randomWalkOf(rules: RaceRules, racer: Racer): RandomWalk {
  const lap = lapDistance(rules);
  const moves = moveChances(racer)
    .filter(({ chance }) => chance > 0)
    .map(({ squares, chance }) => ({ squares: Math.max(-lap, Math.min(lap, squares)), chance }));
  const drift = meanMove(moves);
  const variance = standardDeviation(moves) ** 2;
  // The time for a lap at the average speed, or by random wandering if that is shorter.
  const turns = rules.laps * Math.min(lap / Math.max(0, drift), lap ** 2 / variance);
  return { moves: moves.length, drift, variance, turns };
}
