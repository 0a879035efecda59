// Tests how often each move happens. A step is counted or not by what was known before it was
// made, and never by how it turned out: otherwise a correct program's counts would be biased.

import { best, itemAt, sum } from "../../chance/lists.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import { landingFrom } from "../../odds/landings.ts";
import { detectablePoints, tailBound } from "../tail.ts";
import {
  FALSE_FAILS,
  type Finding,
  finding,
  type Output,
  type Place,
  type Rate,
} from "../verdict.ts";
import { type Kind, kindsOf, roundPercent, SHARES, share } from "./kinds.ts";
import { MovePairs } from "./pairs.ts";
import type { Placing, Tick } from "./races.ts";
import { isAtTurn } from "./steps.ts";

/** All the steps that one racer made from one distance. */
interface Departures {
  /** For each kind of move. */
  landings: number[];
  /** Whether each kind of move leads somewhere else. */
  distinct: boolean;
  tries: number;
  arrivals: Map<number, number>;
  example: Map<number, Place>;
}

export class MoveCounts {
  private readonly placing: Placing;
  private readonly kinds: Kind[][];
  private readonly departures: Map<number, Departures>[];
  readonly pairs: MovePairs;

  constructor(placing: Placing) {
    this.placing = placing;
    this.kinds = placing.rules.racers.map((racer, place) =>
      kindsOf(racer, itemAt(placing.course.racers, place)),
    );
    this.pairs = new MovePairs(placing.rules, this.kinds);
    this.departures = this.kinds.map(() => new Map());
  }

  /** Meetings up to `hiddenUpTo` are not shown, so no step is counted that might have led to one. */
  add(ticks: readonly Tick[], output: Output, hiddenUpTo: number): void {
    const { finish } = this.placing.course;
    let latest: number[] = [];
    for (let index = 1; index < ticks.length; index++) {
      const before = itemAt(ticks, index - 1);
      const { distances, line } = itemAt(ticks, index);
      const known = before.distances.every((from) => from >= 0 && from < finish);
      const all = known
        ? before.distances.map((from, racer) => this.departuresFrom(racer, from))
        : [];
      // The last tick of a race is often not drawn.
      const fair =
        known &&
        !all.some(({ landings }) => landings.includes(finish)) &&
        !mayMeet(all, hiddenUpTo);
      const moves = (fair ? all : []).map((from, racer) => {
        const to = itemAt(distances, racer);
        if (Number.isNaN(to) || isAtTurn(this.placing, racer, itemAt(before.distances, racer)))
          return -1;
        from.tries++;
        from.arrivals.set(to, (from.arrivals.get(to) ?? 0) + 1);
        if (!from.example.has(to)) from.example.set(to, { output, first: before.line, last: line });
        return from.distinct ? from.landings.indexOf(to) : -1;
      });
      moves.forEach((move, racer) => {
        this.pairs.add(racer, latest[racer] ?? -1, racer, move);
        for (let other = 0; other < racer; other++)
          this.pairs.add(other, itemAt(moves, other), racer, move);
      });
      latest = moves;
    }
  }

  private departuresFrom(racer: number, from: number): Departures {
    const all = itemAt(this.departures, racer);
    const known = all.get(from);
    if (known) return known;
    const landings = itemAt(this.kinds, racer).map((kind) => landingFrom(from, kind.landings));
    const made: Departures = {
      landings,
      distinct: new Set(landings).size === landings.length,
      tries: 0,
      arrivals: new Map(),
      example: new Map(),
    };
    all.set(from, made);
    return made;
  }

  /** How often a racer landed where one kind of move leads, from the distances that `wanted` picks. */
  private rateOf(
    racer: number,
    move: number,
    wanted: (from: number, departures: Departures) => boolean,
  ): Rate & { example?: Place; bound: number } {
    const kinds = itemAt(this.kinds, racer);
    let tries = 0;
    let count = 0;
    let expected = 0;
    let example: Place | undefined;
    for (const [from, departures] of itemAt(this.departures, racer)) {
      if (!wanted(from, departures)) continue;
      const to = itemAt(departures.landings, move);
      tries += departures.tries;
      count += departures.arrivals.get(to) ?? 0;
      expected +=
        departures.tries *
        sum(
          kinds.filter((_, kind) => departures.landings[kind] === to).map(({ chance }) => chance),
        );
      example ??= departures.example.get(to);
    }
    const chance = tries > 0 ? expected / tries : itemAt(kinds, move).chance;
    const { name } = itemAt(this.placing.rules.racers, racer);
    return {
      racer: name,
      move: itemAt(kinds, move).label,
      tries,
      count,
      expected: chance,
      example,
      bound: tailBound(count, tries, chance),
    };
  }

  private overall(racer: number, move: number): ReturnType<MoveCounts["rateOf"]> {
    return this.rateOf(
      racer,
      move,
      (_, { landings }) => landings.filter((to) => to === landings[move]).length === 1,
    );
  }

  rates(): Rate[] {
    return this.kinds.flatMap((kinds, racer) =>
      kinds.map((_, move) => {
        const { example, bound, ...rate } = this.overall(racer, move);
        return rate;
      }),
    );
  }

  /** Each test looks both ways, so it gets half of its share. */
  private level(share: number): number {
    return (FALSE_FAILS * share) / this.kinds.flat().length / 2;
  }

  /** How many points off any one chance would have had to be, to be caught 9 times in 10. */
  detectable(): number {
    return Math.max(
      ...this.rates().map(({ tries, expected }) =>
        detectablePoints(Math.max(1, tries), expected, this.level(SHARES.overall)),
      ),
    );
  }

  /** A move that should have been seen by now, and has not been. */
  unseenMove(racer: number): string | undefined {
    const kinds = itemAt(this.kinds, racer);
    return kinds.find((_, move) => {
      const { count, tries, expected, bound } = this.overall(racer, move);
      return count < (tries * expected) / 5 && bound < 0.05;
    })?.name;
  }

  rateFindings(racer: number): Finding[] {
    const kinds = itemAt(this.kinds, racer);
    const isClear = (from: number): boolean => kinds.every(({ squares }) => from + squares >= 0);
    const overall = kinds.map((_, move) => this.overall(racer, move));
    const wrong = overall.filter(({ bound }) => bound < this.level(SHARES.overall));
    const nearStart = kinds.map((_, move) => this.rateOf(racer, move, (from) => !isClear(from)));
    const cutShort = kinds.map(({ squares }, move) =>
      this.rateOf(racer, move, (from) => from + squares < 0),
    );
    const worst = best([...cutShort, ...nearStart], ({ bound }) => -bound);
    const clearIsRight = kinds.every((_, move) => this.rateOf(racer, move, isClear).bound > 0.02);
    if (
      worst &&
      worst.bound < this.level(SHARES.start / 2) &&
      (wrong.length === 0 || clearIsRight)
    ) {
      const { name, label, squares } = itemAt(
        kinds,
        cutShort.includes(worst) ? cutShort.indexOf(worst) : nearStart.indexOf(worst),
      );
      const furthest = cutShort.includes(worst)
        ? -squares
        : -Math.min(...kinds.map((kind) => kind.squares));
      const message = `On squares 1 to ${furthest}, ${worst.racer} lands where its ${label} leads ${share(worst)} of the time, and should ${roundPercent(worst.expected)} of the time (${worst.count} of ${counted(worst.tries, "step")}). A slip near the start should stop on square 1, and not be skipped or become another move.`;
      return [
        finding("start", "start", message, worst.example, { racer: worst.racer ?? "", move: name }),
      ];
    }
    // Chance that one move gains, another has lost. The one that is most out of proportion leads.
    const shown = wrong.length === 0 ? [] : overall.filter(({ bound }) => bound < 0.01);
    const proportion = ({ count, tries, expected }: Rate): number =>
      Math.abs(Math.log((count + 0.5) / (tries * expected + 0.5)));
    return shown
      .sort((a, b) => proportion(b) - proportion(a))
      .map((rate) => {
        const message = `${rate.racer}'s ${rate.move} happens ${share(rate)} of the time, and should be ${roundPercent(rate.expected)} (${withCommas(rate.count)} of ${counted(rate.tries, "step")}). A range of random numbers may be off by one, or a branch may never be taken.`;
        return finding("chances", "rate", message, rate.example, {
          racer: rate.racer ?? "",
          move: itemAt(kinds, overall.indexOf(rate)).name,
        });
      });
  }
}

function mayMeet(all: readonly Departures[], hiddenUpTo: number): boolean {
  if (hiddenUpTo < 0) return false;
  return all.some(({ landings }, racer) =>
    landings.some(
      (to) =>
        to <= hiddenUpTo &&
        all.some((other, place) => place > racer && other.landings.includes(to)),
    ),
  );
}
