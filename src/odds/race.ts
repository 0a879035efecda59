// The race's true odds. docs/mathematics.md explains the method.
import { sum } from "../chance/weights.ts";
import { MOST_TURNS } from "../games/limits.ts";
import { finishDistance, lapDistance, type RaceRules, type Racer } from "../games/race/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { distributionOf, meanTurnsOf, SMALL_ENOUGH, type TurnChance } from "./distribution.ts";
import { averageMove, moveChances, Spread, swing } from "./positions.ts";

export interface RaceOdds {
  /** The chance of winning outright. */
  racers: { name: string; win: number }[];
  tie: number;
  /** The chance that is not accounted for. Each true chance is at most this much higher. */
  unresolved: number;
  meanTurns: number | null;
  distribution: TurnChance[];
}

const TOO_HEAVY = "These rules would take too long to calculate, but they can still be simulated.";

/** Racers never affect each other, so each is followed alone and only their finishes are compared. */
export function raceOdds(rules: RaceRules, budget: number): Parsed<RaceOdds> {
  if (estimatedWork(rules) > 1.5 * budget) return refuse(TOO_HEAVY);
  const spreads = rules.racers.map((racer) => new Spread(rules, racer));
  const racers = rules.racers.map(({ name }) => ({ name, win: 0 }));
  const endsOnTurn = [0];
  let [tie, undecided, work] = [0, 1, 0];
  while (undecided > SMALL_ENOUGH && work < budget && endsOnTurn.length <= MOST_TURNS) {
    for (const spread of spreads) work += spread.tick() + 2 * spreads.length + 30;
    const { none, one, several } = finishersThisTurn(spreads);
    if (one > 0)
      for (const [place, racer] of racers.entries()) racer.win += winsThisTurn(spreads, place);
    tie += several;
    endsOnTurn.push(one + several);
    undecided = none;
  }
  const unresolved = Math.max(undecided, 1 - tie - sum(racers.map(({ win }) => win)));
  const distribution = distributionOf(endsOnTurn);
  return accept({ racers, tie, unresolved, meanTurns: meanTurnsOf(distribution), distribution });
}

/** The chances that nobody finished earlier, and that none, one or several finish now. */
function finishersThisTurn(spreads: Spread[]): { none: number; one: number; several: number } {
  let [none, one, several] = [1, 0, 0];
  for (const { justFinished, running } of spreads) {
    several = several * (running + justFinished) + one * justFinished;
    one = one * running + none * justFinished;
    none *= running;
  }
  return { none, one, several };
}

/** This racer finishes now, and every other is still running. */
function winsThisTurn(spreads: Spread[], winner: number): number {
  return spreads.reduce((chance, spread, place) => {
    return chance * (place === winner ? spread.justFinished : spread.running);
  }, 1);
}

/** A rough figure, on the low side: good enough to refuse at once what is plainly too much. */
function estimatedWork(rules: RaceRules): number {
  const gaits = rules.racers.map((racer) => gaitOf(rules, racer));
  const turns = Math.min(MOST_TURNS, ...gaits.map((gait) => gait.turns));
  const perTurn = gaits.map(({ moves, drift, variance }) => {
    // A racer that drifts backwards stays huddled near the start.
    const huddle = drift < 0 ? (10 * variance) / -drift : Number.POSITIVE_INFINITY;
    return moves * Math.min(finishDistance(rules), huddle, 11 * Math.sqrt(variance * turns));
  });
  return turns * sum(perTurn);
}

interface Gait {
  moves: number;
  drift: number;
  variance: number;
  /** About how long the racer takes to finish. */
  turns: number;
}

function gaitOf(rules: RaceRules, racer: Racer): Gait {
  const lap = lapDistance(rules);
  const moves = moveChances(racer).map(({ squares, chance }) => {
    return { squares: Math.max(-lap, Math.min(lap, squares)), chance };
  });
  const drift = averageMove(moves);
  const variance = swing(moves) ** 2;
  // A lap is finished by steady progress or by wandering, whichever is sooner.
  const turns = rules.laps * Math.min(lap / Math.max(0, drift), lap ** 2 / variance);
  return { moves: moves.length, drift, variance, turns };
}
