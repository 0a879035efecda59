// What is said about the tortoise and the hare.

import { spotAt } from "../games/race/course.ts";
import { MOUNTAINS, SPRINT } from "../games/race/presets.ts";
import type { RaceState, Runner } from "../games/race/race.ts";
import type { Move, RaceRules } from "../games/race/rules.ts";
import { counted } from "../input/plain-text.ts";
import { grouped, listed } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";

export const STARTING_CALL = "Bang! And they're off!";

function signed(squares: number): string {
  return squares > 0 ? `+${squares}` : String(squares);
}

/** "Big hop +9", or "ready" before the first tick. */
export function moveText(move: Move | undefined): string {
  return move ? `${move.name} ${signed(move.squares)}`.trim() : "ready";
}

/** "square 212, lap 1 of 2". */
export function spotText(rules: RaceRules, runner: Runner): string {
  const { square, lap } = spotAt(rules, runner.distance);
  return `square ${square}, lap ${lap} of ${rules.laps}`;
}

/** One tick in words: each racer's move, and where it now stands. */
export function tickText(rules: RaceRules, { turns, runners }: RaceState): string {
  const moves = runners.map(({ name, distance, lastMove }) => {
    const { square, lap } = spotAt(rules, distance);
    return rules.laps > 1
      ? `${name}: ${moveText(lastMove)}, on square ${square} of lap ${lap}.`
      : `${name}: ${moveText(lastMove)}, on square ${square}.`;
  });
  return [`Tick ${grouped(turns)}.`, ...moves].join(" ");
}

/** Who is furthest on. While the lead is shared, whoever had it keeps it. */
export function leaderOf(distances: readonly number[], previous?: number): number | undefined {
  const furthest = Math.max(...distances);
  const first = distances.indexOf(furthest);
  if (first === distances.lastIndexOf(furthest)) return first;
  return previous !== undefined && distances[previous] === furthest ? previous : undefined;
}

export function leadText(name: string): string {
  return `${name} takes the lead!`;
}

export function resultText({ runners, winners, turns }: RaceState): string {
  const names = listed(winners.map((place) => itemAt(runners, place).name));
  const prize = "a pail of fresh carrots and lettuce";
  if (winners.length === 0)
    return `The race is called off: nobody finished in ${grouped(turns)} ticks.`;
  if (winners.length === 1)
    return `${names} wins after ${counted(turns, "tick")}, and gets ${prize}!`;
  return `A tie! ${names} finish together after ${counted(turns, "tick")}, and share ${prize}!`;
}

/** Names the first racer to reach each summit, the valley and each turn. */
export class Landmarks {
  private readonly rules: RaceRules;
  /** How many slopes somebody has finished: there are four to a lap. */
  private passed = 0;

  constructor(rules: RaceRules) {
    this.rules = rules;
  }

  /** The news at this moment, if there is any. */
  news({ runners, over }: RaceState): string | undefined {
    const furthest = Math.max(...runners.map((runner) => runner.distance));
    const slopes = this.slopesBehind(furthest);
    if (over || slopes <= this.passed) return undefined;
    this.passed = slopes;
    const first = runners.filter((runner) => this.slopesBehind(runner.distance) === slopes);
    const landmark = ["the turn", "the first summit", "the valley", "the second summit"][
      slopes % 4
    ];
    const names = listed(first.map((runner) => runner.name));
    return first.length > 1
      ? `${names} are first to ${landmark}.`
      : `${names} is first to ${landmark}.`;
  }

  private slopesBehind(distance: number): number {
    const { lap, square, headingRight } = spotAt(this.rules, distance);
    if (distance % (this.rules.length - 1) === 0) return 4 * (lap - 1);
    const marks = [1, 2, 3].map((quarters) => (this.rules.length * quarters) / 4);
    const behind = marks.filter((mark) => (headingRight ? square >= mark : square <= mark));
    return 4 * (lap - 1) + behind.length;
  }
}

/** The two races that the menu and the page offer, with their usual time at normal speed. */
export const FULL_RACE = { rules: MOUNTAINS, title: "Full race", takes: "about 17 minutes" };
export const QUICK_RACE = { rules: SPRINT, title: "Quick race", takes: "about 35 seconds" };
