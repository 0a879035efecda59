import type { Random } from "../../chance/random.ts";
import { streamsFor } from "../../chance/seeds.ts";
import { WeightedTable } from "../../chance/weights.ts";
import { itemAt } from "../../lists.ts";
import { MOST_TURNS, type Result } from "../result.ts";
import { judge, step } from "./referee.ts";
import type { Move, RaceRules, Racer } from "./rules.ts";

export interface Runner {
  name: string;
  distance: number;
  /** Missing before the first tick. */
  lastMove?: Move;
}

/** One moment of a race. Views draw it and never change it. */
export interface RaceState extends Result {
  runners: Runner[];
  over: boolean;
}

/** Each racer draws from its own stream, so changing the hare leaves the tortoise's run alone. */
export function racerStreams(place: number): (seed: string) => Random {
  return streamsFor(`racer ${place + 1}`);
}

/** A race played one tick at a time. It has no clock: the front end decides when to tick. */
export class Race {
  readonly rules: RaceRules;
  state: RaceState;
  private readonly drawers: (() => Move)[];

  constructor(rules: RaceRules, seed: string) {
    this.rules = rules;
    this.drawers = rules.racers.map((racer, place) => moveDrawer(racer, racerStreams(place)(seed)));
    const runners = rules.racers.map(({ name }) => ({ name, distance: 0 }));
    this.state = { turns: 0, runners, winners: [], over: false };
  }

  /** Every racer moves, and only then is the finish judged. */
  tick(): RaceState {
    if (this.state.over) return this.state;
    const runners = this.state.runners.map(({ name, distance }, place) => {
      const lastMove = itemAt(this.drawers, place)();
      return { name, distance: step(this.rules, distance, lastMove.squares), lastMove };
    });
    const distances = runners.map((runner) => runner.distance);
    const winners = judge(this.rules, distances);
    const turns = this.state.turns + 1;
    this.state = { turns, runners, winners, over: winners.length > 0 || turns === MOST_TURNS };
    return this.state;
  }

  finish(): RaceState {
    while (!this.state.over) this.tick();
    return this.state;
  }
}

function moveDrawer({ moves }: Racer, random: Random): () => Move {
  const table = new WeightedTable(moves);
  return () => itemAt(moves, table.draw(random));
}
