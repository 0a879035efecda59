// A race as the page follows it: the latest moment, the one before, and what has been said.

import { type Signal, signal } from "@preact/signals";
import { spotAt } from "../../games/race/course.ts";
import type { Race, RaceState } from "../../games/race/race.ts";
import { type RaceRules, TICKS_A_SECOND } from "../../games/race/rules.ts";
import { t, worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import {
  leaderOf,
  leadText,
  resultText,
  STARTING_CALL,
  tickText,
} from "../../wording/race-commentary.ts";
import type { Playable, Playback } from "../playback.ts";

export interface Moment {
  before: RaceState;
  now: RaceState;
  /** The square in the middle of each racer's close-up, before and now. */
  cameras: { before: number; now: number }[];
}

/** A close-up stays still until its racer is this many squares away, so it is the racer that moves. */
const CAMERA_SLACK = 6;

/** One of our own races, or one that a student's program printed. */
export type Ticking = Pick<Race, "rules" | "state" | "tick">;

const JUST_STARTED = 20;
const MOST_SAMPLES = 200;

/** What a part of the race's view is given: the race, and the clock that it is shown by. */
export interface ShowProps {
  show: RaceShow;
  playback: Playback;
}

export class RaceShow implements Playable {
  readonly turnsASecond = TICKS_A_SECOND;
  readonly rules: RaceRules;
  readonly moment: Signal<Moment>;
  readonly over: Signal<boolean> = signal(false);
  readonly turn: Signal<number> = signal(0);
  /** The start, changes of lead and the result. */
  readonly news: Signal<string> = signal(t("On your marks..."));
  /** What a screen reader hears: the news, and every move of a tick that was taken by hand. */
  readonly said: Signal<string> = signal(this.news.peek());
  /** Evenly spaced moments. They thin out, so a long race takes no more memory. */
  samples: RaceState[];
  private readonly race: Ticking;
  private turnsPerSample = 1;
  private leader: number | undefined;

  constructor(race: Ticking) {
    const { rules } = race;
    this.rules = rules;
    this.race = race;
    this.moment = signal({
      before: this.race.state,
      now: this.race.state,
      cameras: rules.racers.map(() => ({ before: 1, now: 1 })),
    });
    this.samples = [this.race.state];
  }

  isOver(): boolean {
    return this.race.state.over;
  }

  advance(turns: number, isStep = false): void {
    const before = this.race.state;
    for (let turn = 0; turn < turns && !this.isOver(); turn++) this.sample(this.race.tick());
    const now = this.race.state;
    const cameras = this.moment.value.cameras.map((camera, place) => {
      const { square } = spotAt(this.rules, itemAt(now.runners, place).distance);
      return {
        before: camera.now,
        now: Math.min(Math.max(camera.now, square - CAMERA_SLACK), square + CAMERA_SLACK),
      };
    });
    this.moment.value = { before, now, cameras };
    this.over.value = this.isOver();
    this.turn.value = now.turns;
    const news = this.newsOf(now, before.turns === 0 && now.turns < JUST_STARTED);
    if (news) this.news.value = news;
    const said = isStep ? this.stepText(now, news) : news;
    if (said) this.said.value = said;
  }

  /** The starting call comes before the first moves, and any other news after them. */
  private stepText(state: RaceState, news = ""): string {
    const tick = tickText(this.rules, state);
    return state.turns === 1 && !state.over ? `${news} ${tick}` : `${tick} ${news}`.trim();
  }

  private sample(state: RaceState): void {
    if (state.turns % this.turnsPerSample !== 0 && !state.over) return;
    if (this.samples.length > MOST_SAMPLES) {
      this.turnsPerSample *= 2;
      this.samples = this.samples.filter(({ turns }) => turns % this.turnsPerSample === 0);
    }
    this.samples.push(state);
  }

  private newsOf(state: RaceState, justStarted: boolean): string | undefined {
    if (state.over) return resultText(state);
    if (justStarted) return worded(STARTING_CALL);
    const distances = state.runners.map((runner) => runner.distance);
    const leader = leaderOf(distances, this.leader);
    if (leader === undefined || leader === this.leader) return undefined;
    this.leader = leader;
    return leadText(itemAt(state.runners, leader).name);
  }
}
