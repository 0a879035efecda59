// What is said about the tortoise and the hare.

import { spotAt } from "../games/race/course.ts";
import { MOUNTAINS, SPRINT } from "../games/race/presets.ts";
import type { RaceState, Runner } from "../games/race/race.ts";
import type { Move, RaceRules } from "../games/race/rules.ts";
import { msg, t } from "../language/messages.ts";
import { listed, signed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { itemAt } from "../lists.ts";

export const STARTING_CALL = msg("Bang! And they're off!");

/** "Big hop +9", or "ready" before the first tick. */
export function moveText(move: Move | undefined): string {
  if (move) return `${shownName(move.name)} ${signed(move.squares)}`.trim();
  // Translators: this stands in place of a racer's last move, before the race begins.
  return t("ready");
}

/** "square 212, lap 1 of 2". */
export function spotText(rules: RaceRules, runner: Runner): string {
  const { square, lap } = spotAt(rules, runner.distance);
  return t("square {square}, lap {lap} of {laps}", { square, lap, laps: rules.laps });
}

/** One tick in words: each racer's move, and where it now stands. */
export function tickText(rules: RaceRules, { turns, runners }: RaceState): string {
  const moves = runners.map((runner) => {
    const { square, lap } = spotAt(rules, runner.distance);
    const name = shownName(runner.name);
    const move = moveText(runner.lastMove);
    return rules.laps > 1
      ? t("{name}: {move}, on square {square} of lap {lap}.", { name, move, square, lap })
      : t("{name}: {move}, on square {square}.", { name, move, square });
  });
  return [t("Tick {turns, number}.", { turns }), ...moves].join(" ");
}

/** Who is furthest on. While the lead is shared, whoever had it keeps it. */
export function leaderOf(distances: readonly number[], previous?: number): number | undefined {
  const furthest = Math.max(...distances);
  const first = distances.indexOf(furthest);
  if (first === distances.lastIndexOf(furthest)) return first;
  return previous !== undefined && distances[previous] === furthest ? previous : undefined;
}

export function leadText(name: string): string {
  return t("{name} takes the lead!", { name: shownName(name) });
}

export function resultText({ runners, winners, turns }: RaceState): string {
  const names = listed(winners.map((place) => shownName(itemAt(runners, place).name)));
  if (winners.length === 0)
    return t("The race is called off: nobody finished in {turns, number} ticks.", { turns });
  return winners.length === 1
    ? t(
        "{name} wins after {turns, plural, one {# tick} other {# ticks}}, and gets a pail of fresh carrots and lettuce!",
        { name: names, turns },
      )
    : t(
        "A tie! {names} finish together after {turns, plural, one {# tick} other {# ticks}}, and share a pail of fresh carrots and lettuce!",
        { names, turns },
      );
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
    // Translators: "the turn" is the end of the course, where the racers turn round.
    return t(
      "{names} {count, plural, one {is} other {are}} first to {slope, select, 1 {the first summit} 2 {the valley} 3 {the second summit} other {the turn}}.",
      {
        names: listed(first.map(({ name }) => shownName(name))),
        count: first.length,
        slope: String(slopes % 4),
      },
    );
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
export const FULL_RACE = {
  rules: MOUNTAINS,
  title: msg("Full race"),
  takes: msg("about 17 minutes"),
};
export const QUICK_RACE = {
  rules: SPRINT,
  title: msg("Quick race"),
  takes: msg("about 35 seconds"),
};
