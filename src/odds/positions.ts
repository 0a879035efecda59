import { sum, WeightedTable } from "../chance/weights.ts";
import {
  finishDistance,
  land,
  lapDistance,
  type RaceRules,
  type Racer,
} from "../games/race/rules.ts";

/** Chances below this are dropped at the edges of the spread, and end up as "unresolved". */
const NEGLIGIBLE = 1e-17;

export interface MoveChance {
  squares: number;
  chance: number;
}

export function moveChances({ moves }: Racer): MoveChance[] {
  const table = new WeightedTable(moves);
  const all = moves.map(({ squares }, row) => ({ squares, chance: table.chanceOf(row) }));
  return all.filter(({ chance }) => chance > 0);
}

/** Squares gained on an average tick, away from the ends of the course. */
export function averageMove(moves: readonly MoveChance[]): number {
  return sum(moves.map(({ squares, chance }) => squares * chance));
}

/** How far a move usually is from the average: its standard deviation. */
export function swing(moves: readonly MoveChance[]): number {
  const average = averageMove(moves);
  return Math.sqrt(sum(moves.map(({ squares, chance }) => chance * (squares - average) ** 2)));
}

/** Where one racer might be: the chance of each distance, followed tick by tick. */
export class Spread {
  /** The chance that the racer finished on the latest tick. */
  justFinished = 0;
  /** The chance that it has not finished yet. */
  running = 1;
  private readonly moves: MoveChance[];
  private readonly lap: number;
  private readonly finish: number;
  private chances: Float64Array;
  private spare: Float64Array;
  /** Every distance outside these two has no chance, and is skipped. */
  private nearest = 0;
  private furthest = 0;

  constructor(rules: RaceRules, racer: Racer) {
    this.moves = moveChances(racer);
    this.lap = lapDistance(rules);
    this.finish = finishDistance(rules);
    this.chances = new Float64Array(this.finish + 1);
    this.spare = new Float64Array(this.finish + 1);
    this.chances[0] = 1;
  }

  /** Makes every move from every distance at once, and returns how much work that was. */
  tick(): number {
    const { chances, spare: next, nearest, furthest, lap } = this;
    let [least, most] = [this.finish, 0];
    let work = 0;
    for (let lapStart = nearest - (nearest % lap); lapStart <= furthest; lapStart += lap) {
      const lapEnd = lapStart + lap;
      const [first, last] = [Math.max(nearest, lapStart), Math.min(furthest, lapEnd - 1)];
      for (const move of this.moves) {
        carry(chances, next, first, last, move, lapStart, lapEnd);
        least = Math.min(least, Math.max(lapStart, first + Math.min(0, move.squares)));
        most = Math.max(most, Math.min(lapEnd, last + Math.max(0, move.squares)));
        work += last - first + 12;
      }
    }
    this.spare = chances.fill(0, nearest, furthest + 1);
    this.chances = next;
    this.settle(least, most);
    return work;
  }

  /** Takes out those that have finished, and trims the edges. */
  private settle(least: number, most: number): void {
    const { chances } = this;
    this.justFinished = chances[this.finish] as number;
    chances[this.finish] = 0;
    let [nearest, furthest] = [least, most];
    while (nearest <= furthest && (chances[nearest] as number) < NEGLIGIBLE) chances[nearest++] = 0;
    while (nearest <= furthest && (chances[furthest] as number) < NEGLIGIBLE)
      chances[furthest--] = 0;
    const empty = nearest > furthest;
    [this.nearest, this.furthest] = empty ? [0, -1] : [nearest, furthest];
    // Adding up afresh costs a little, but subtracting would let rounding errors pile up.
    if (empty || this.justFinished > 0) this.running = total(chances, nearest, furthest);
  }
}

/** Passes each distance's chance on to where one move lands. */
function carry(
  from: Float64Array,
  to: Float64Array,
  first: number,
  last: number,
  { squares, chance }: MoveChance,
  lapStart: number,
  lapEnd: number,
): void {
  // Between a lap's two ends the rule stops nothing, so there the chances simply slide along.
  const firstFree = Math.min(Math.max(first, lapStart - squares), last + 1);
  const lastFree = Math.max(Math.min(last, lapEnd - squares - 1), firstFree - 1);
  slide(from, to, firstFree, lastFree, squares, chance);
  for (let distance = first; distance <= last; distance++) {
    if (distance === firstFree) distance = lastFree + 1;
    if (distance > last) break;
    (to[land(distance, squares, lapStart, lapEnd)] as number) +=
      (from[distance] as number) * chance;
  }
}

/** Nearly all the time is spent here. "| 0" (an integer, for certain) spares a check on each pass. */
function slide(
  from: Float64Array,
  to: Float64Array,
  first: number,
  last: number,
  squares: number,
  chance: number,
): void {
  const [end, reach] = [last | 0, squares | 0];
  for (let distance = first | 0; distance <= end; distance++) {
    (to[(distance + reach) | 0] as number) += (from[distance] as number) * chance;
  }
}

function total(chances: Float64Array, first: number, last: number): number {
  let sum = 0;
  for (let distance = first; distance <= last; distance++) sum += chances[distance] as number;
  return sum;
}
