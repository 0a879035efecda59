// Races with nobody watching. They take the same draws as `Race`, and keep only the results.

import type { Random } from "../chance/random.ts";
import { WeightedTable } from "../chance/weights.ts";
import { racerStreams } from "../games/race/race.ts";
import { judge } from "../games/race/referee.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { MOST_TURNS, type Result } from "../games/result.ts";
import { itemAt } from "../lists.ts";
import { compileCourse, landingFrom } from "../odds/landings.ts";
import { meanMove } from "../odds/moves.ts";
import { type Entrant, inLanes, type Runs } from "./lanes.ts";

export function fastRace(rules: RaceRules): (seeds: string[]) => Result[] {
  const { finish, racers } = compileCourse(rules);
  const entrants = racers.map((moves, place) => {
    const entrant = { table: new WeightedTable(itemAt(rules.racers, place).moves), moves, finish };
    return { place, pace: meanMove(moves), run: inLanes(entrant) ?? oneByOne(entrant) };
  });
  // A racer is run only up to the best finish so far, so running the likely winner first saves work.
  entrants.sort((a, b) => b.pace - a.pace);
  return (seeds) => {
    const results = seeds.map((): Result => ({ winners: [], turns: MOST_TURNS }));
    for (const { place, run } of entrants) {
      const ticks = run(
        seeds.map(racerStreams(place)),
        results.map(({ turns }) => turns),
      );
      results.forEach((result, trial) => {
        const turns = ticks[trial] ?? 0;
        if (turns < result.turns) results[trial] = { winners: [place], turns };
        else if (turns === result.turns) result.winners.push(place);
      });
    }
    for (const result of results.filter(({ winners }) => winners.length > 1))
      result.winners = judge(
        rules,
        racers.map((_, place) => (result.winners.includes(place) ? finish : 0)),
      );
    return results;
  };
}

function oneByOne({ table, moves, finish }: Entrant): Runs {
  function runAlone(random: Random, limit: number): number {
    for (let tick = 1, distance = 0; tick <= limit; tick++) {
      distance = landingFrom(distance, itemAt(moves, table.draw(random)));
      if (distance === finish) return tick;
    }
    return limit + 1;
  }
  return (streams, limits) =>
    streams.map((random, trial) => runAlone(random, itemAt(limits, trial)));
}
