// A race with nobody watching. It takes the same draws as `Race`, and keeps only the result.

import { itemAt } from "../chance/lists.ts";
import { drawFrom, type Random } from "../chance/random.ts";
import { WeightedTable } from "../chance/weights.ts";
import { racerStream } from "../games/race/race.ts";
import { judge } from "../games/race/referee.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { MOST_TURNS, type Result } from "../games/result.ts";
import { compileCourse, type Landings, landingFrom } from "../odds/landings.ts";
import { meanMove } from "../odds/moves.ts";

export function fastRace(rules: RaceRules): (seed: string) => Result {
  const { finish, racers } = compileCourse(rules);
  const entrants = racers.map((moves, place) => entrantOf(rules, place, moves, finish));
  // Each racer runs alone, and only until it is beaten. So the likely winner goes first.
  entrants.sort((a, b) => meanMove(b.moves) - meanMove(a.moves));
  return (seed) => {
    let finishers: number[] = [];
    let best = MOST_TURNS;
    for (const entrant of entrants) {
      const turns = runAlone(entrant, racerStream(seed, entrant.place), best);
      if (turns < best) finishers = [];
      if (turns <= best) finishers.push(entrant.place);
      best = Math.min(best, turns);
    }
    if (finishers.length < 2) return { winners: finishers, turns: best };
    const distances = racers.map((_, place) => (finishers.includes(place) ? finish : 0));
    return { winners: judge(rules, distances), turns: best };
  };
}

interface Entrant {
  place: number;
  moves: Landings[];
  /** The move that one of the generator's outputs draws. A few outputs draw none. */
  moveOf(output: number): Landings | undefined;
  /** An output's top ten bits nearly always settle its move, which spares a division. */
  squaresByTopBits: Int32Array;
  /** For each distance short of the finish, 1 if a move that points there may jump instead. */
  mayJump: Uint8Array;
}

const LOW_BITS = 22;
/** Points far beyond any finish, so that the move is looked up in full. */
const UNSETTLED = 2 ** 29;

function entrantOf(rules: RaceRules, place: number, moves: Landings[], finish: number): Entrant {
  const table = new WeightedTable(itemAt(rules.racers, place).moves);
  const rowOf = (output: number): number => {
    const ticket = drawFrom(output, table.total);
    return ticket === undefined ? -1 : table.rowOf(ticket);
  };
  const byTopBits = Array.from({ length: 2 ** (32 - LOW_BITS) }, (_, top) => {
    const row = rowOf(top << LOW_BITS);
    return row === rowOf(((top + 1) << LOW_BITS) - 1) ? moves[row] : undefined;
  });
  const squaresByTopBits = Int32Array.from(byTopBits, (move) => move?.squares ?? UNSETTLED);
  const moveOf = (output: number): Landings | undefined =>
    byTopBits[output >>> LOW_BITS] ?? moves[rowOf(output)];
  const mayJump = new Uint8Array(finish);
  for (const { squares, jumps } of moves) {
    for (const { first, last } of jumps) {
      mayJump.fill(1, Math.max(0, first + squares), Math.max(0, last + squares + 1));
    }
  }
  return { place, moves, moveOf, squaresByTopBits, mayJump };
}

/** A racer's stream is its own, so taking more outputs than it needs changes nothing. */
const OUTPUTS = new Int32Array(128);

/** The tick on which a racer finishes, or some number above `mostTurns` if it has not by then. */
function runAlone(entrant: Entrant, random: Random, mostTurns: number): number {
  // Local names and "| 0" (an integer, for certain) let the engine keep these in registers.
  const { moveOf, squaresByTopBits, mayJump } = entrant;
  const outputs = OUTPUTS;
  const finish = mayJump.length | 0;
  let distance = 0;
  let skipped = 0;
  for (let used = 0; used - skipped < mostTurns; used += outputs.length) {
    random.fill(outputs);
    for (let index = 0; index < outputs.length; index++) {
      const output = outputs[index] as number;
      const pointsAt = (distance + (squaresByTopBits[output >>> LOW_BITS] as number)) | 0;
      if (pointsAt >= 0 && pointsAt < finish && mayJump[pointsAt] === 0) {
        distance = pointsAt;
        continue;
      }
      const move = moveOf(output);
      if (move) distance = landingFrom(distance, move) | 0;
      else skipped++;
      if (distance === finish) return used + index + 1 - skipped;
    }
  }
  return mostTurns + 1;
}
