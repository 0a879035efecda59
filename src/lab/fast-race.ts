// A race with nobody watching. It takes the same draws and the same rule as `Race`, but keeps
// only the result.
import { drawFrom, type Random } from "../chance/random.ts";
import { WeightedTable } from "../chance/weights.ts";
import { MOST_TURNS } from "../games/limits.ts";
import { racerStream } from "../games/race/race.ts";
import { canFinish, land, lapDistance, type RaceRules, type Racer } from "../games/race/rules.ts";
import { averageMove, moveChances } from "../odds/positions.ts";

export function quickRacer(
  rules: RaceRules,
): (seed: string) => { winners: number[]; turns: number } {
  const entrants = rules.racers.flatMap((racer, place) => {
    return canFinish(racer)
      ? [{ place, moves: moveFinder(racer), pace: averageMove(moveChances(racer)) }]
      : [];
  });
  // Each racer runs alone, and only until it is beaten. So the likely winner goes first.
  entrants.sort((a, b) => b.pace - a.pace);
  return (seed) => {
    let winners: number[] = [];
    let best = MOST_TURNS;
    for (const { place, moves } of entrants) {
      const turns = runAlone(rules, moves, racerStream(seed, place), best);
      if (turns < best) [winners, best] = [[], turns];
      if (turns === best) winners.push(place);
    }
    return { winners: winners.sort((a, b) => a - b), turns: best };
  };
}

/** Gives the squares that one of the generator's outputs moves a racer, or UNKNOWN. */
interface MoveFinder {
  /** By the output's top ten bits, which nearly always settle it. This spares a division. */
  byTopBits: Int16Array;
  /** The long way. UNKNOWN here is an output that gives no draw. */
  exactly(output: number): number;
}

const LOW_BITS = 22;
/** No move is this long, and no lap. */
const UNKNOWN = 32_767;

function moveFinder({ moves }: Racer): MoveFinder {
  const table = new WeightedTable(moves);
  const rowOf = (output: number): number => {
    const ticket = drawFrom(output, table.total);
    return ticket === undefined ? -1 : table.rowOf(ticket);
  };
  const exactly = (output: number): number => moves[rowOf(output)]?.squares ?? UNKNOWN;
  const byTopBits = new Int16Array(2 ** (32 - LOW_BITS)).map((_, top) => {
    const [first, last] = [top << LOW_BITS, ((top + 1) << LOW_BITS) - 1];
    return rowOf(first) === rowOf(last) ? exactly(first) : UNKNOWN;
  });
  return { byTopBits, exactly };
}

/** A racer's stream is its own, so taking more outputs than it needs changes nothing. */
const OUTPUTS = new Int32Array(128);

/** The tick on which a racer finishes, or some number above `mostTurns` if it has not by then. */
function runAlone(
  rules: RaceRules,
  { byTopBits, exactly }: MoveFinder,
  random: Random,
  mostTurns: number,
): number {
  // A local name and "| 0" (an integer, for certain) let the engine keep these in registers.
  const outputs = OUTPUTS;
  const lapEnd = lapDistance(rules) | 0;
  let lapsLeft = rules.laps;
  let distance = 0;
  for (let turnsBefore = 0; turnsBefore < mostTurns; turnsBefore += outputs.length) {
    random.fill(outputs);
    for (let index = 0; index < outputs.length; index++) {
      const output = outputs[index] as number;
      const likely = byTopBits[output >>> LOW_BITS] as number;
      // Between a lap's two ends the rule stops nothing, and nearly every move lands there.
      const reached = (distance + likely) | 0;
      if (reached >= 0 && reached < lapEnd) {
        distance = reached;
        continue;
      }
      const squares = likely === UNKNOWN ? exactly(output) : likely;
      if (squares === UNKNOWN) turnsBefore--;
      else distance = land(distance, squares, 0, lapEnd) | 0;
      if (distance < lapEnd) continue;
      if (--lapsLeft === 0) return turnsBefore + index + 1;
      distance = 0;
    }
  }
  return mostTurns + 1;
}
