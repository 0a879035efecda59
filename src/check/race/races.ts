// From frames to races: squares become distances, and each race ends where the next begins.

import { itemAt } from "../../chance/lists.ts";
import { finishDistance, lapDistance, type RaceRules } from "../../games/race/rules.ts";
import type { Course } from "../../odds/landings.ts";
import type { Line } from "../verdict.ts";
import { type Frame, type Layout, positionsIn, WIN_WORDS } from "./frames.ts";

/** How the program's columns or numbers lie on the course. */
export interface Placing {
  rules: RaceRules;
  course: Course;
  /** The column or number of the start. */
  origin: number;
  /** How later laps are numbered: back down the squares, on up, or from the start again. */
  laps: "back" | "on" | "again";
}

export interface Tick extends Frame {
  /** Not a number where it cannot be told. It may be before the start or beyond the finish. */
  distances: number[];
}

export interface SeenRace {
  ticks: Tick[];
  /** What was printed between its last frame and the next race's first. */
  after: Line[];
  /** Whether it is the last in its text, which may have been cut short. */
  isLast: boolean;
}

export function* racesIn(
  frames: Iterable<Frame>,
  layout: Layout,
  placing: Placing,
): Generator<SeenRace> {
  let ticks: Tick[] = [];
  let sofar = new RaceSoFar(placing);
  for (const frame of frames) {
    const offsets = positionsIn(frame, layout).map((at) => at - placing.origin);
    const isLast = offsets.length === 0;
    if (isLast || (ticks.length > 0 && sofar.isEndedBy(offsets))) {
      const opening = isLast ? -1 : openingIn(ticks);
      const next = opening < 0 ? [] : ticks.splice(opening);
      if (ticks.length > 0)
        yield { ticks: unfolded(ticks, placing), after: next[0]?.said ?? frame.said, isLast };
      ticks = next;
      sofar = new RaceSoFar(placing);
    }
    ticks.push({
      line: frame.line,
      at: frame.at,
      meeting: frame.meeting,
      said: frame.said,
      followsDoubt: frame.followsDoubt,
      distances: offsets,
    });
    sofar.add(offsets);
  }
}

/** A frame that hides a racer, and follows a banner or a result, is really the next race's first. */
function openingIn(ticks: readonly Tick[]): number {
  const lastWithAny = ticks.findLastIndex(({ distances }) => distances.some(Number.isFinite));
  const lastWithAll = ticks.findLastIndex(({ distances }) => distances.every(Number.isFinite));
  return ticks.findLastIndex(
    ({ said }, index) =>
      (index > lastWithAny && said.length > 0) ||
      (index > lastWithAll + 1 && said.some(({ text }) => WIN_WORDS.test(text))),
  );
}

/** Races follow one another with no separator, so it is the positions that tell where one ends. */
class RaceSoFar {
  private readonly placing: Placing;
  /**
   * For each racer: its longest moves, its latest and furthest offsets from the start, and how many
   * ticks will have passed since it was shown.
   */
  private readonly racers: Record<"forward" | "back" | "latest" | "peak" | "since", number>[];
  /** Frames since the last that showed anyone. */
  private hidden = 0;

  constructor(placing: Placing) {
    this.placing = placing;
    this.racers = placing.rules.racers.map(({ moves }) => {
      const squares = moves.map((move) => move.squares);
      return {
        forward: Math.max(0, ...squares),
        back: -Math.min(0, ...squares),
        latest: 0,
        peak: 0,
        since: 1,
      };
    });
  }

  add(offsets: readonly number[]): void {
    this.hidden = offsets.some(Number.isFinite) ? 0 : this.hidden + 1;
    this.racers.forEach((racer, place) => {
      const offset = offsets[place] ?? Number.NaN;
      if (Number.isFinite(offset)) racer.latest = offset;
      racer.since = Number.isFinite(offset) ? 1 : racer.since + 1;
      if (offset > racer.peak) racer.peak = offset;
    });
  }

  /** Whether everyone is suddenly back near the start. */
  isEndedBy(offsets: readonly number[]): boolean {
    const { rules, laps } = this.placing;
    const lap = lapDistance(rules);
    const ticks = 1 + this.hidden;
    if (this.racers.some(({ forward }, place) => (offsets[place] ?? 0) > ticks * forward + 1))
      return false;
    const shown = this.racers.flatMap((racer, place) =>
      Number.isFinite(offsets[place]) ? [{ ...racer, offset: itemAt(offsets, place) }] : [],
    );
    if (shown.every(({ offset, latest }) => offset === latest)) return false;
    if (rules.laps === 1 || laps === "on") {
      return (
        this.racers.some(({ peak }) => peak >= finishDistance(rules)) ||
        shown.some(({ offset, latest, back, since }) => latest - offset > since * back + 1)
      );
    }
    // Out and back, the winner comes home to the start. Numbered afresh, each turn looks like a start.
    const isHome =
      laps === "back" &&
      rules.laps % 2 === 0 &&
      this.racers.some(({ latest, peak, forward }) => latest <= 0 && peak > lap - forward);
    const mayTurn = (latest: number, forward: number): boolean =>
      laps === "again" && latest + forward >= lap;
    return (
      isHome ||
      shown.some(
        ({ offset, latest, back, forward, since }) =>
          !mayTurn(latest, forward) && latest - offset > since * Math.max(back, forward) + 1,
      )
    );
  }
}

/** Makes distances of the offsets from the start, by following each racer round its turns. */
function unfolded(ticks: Tick[], { rules, laps }: Placing): Tick[] {
  if (rules.laps === 1 || laps === "on") return ticks;
  rules.racers.forEach(({ moves }, racer) => {
    const offsets = ticks.map(({ distances }) => itemAt(distances, racer));
    const steps = moves.map(({ squares }) => squares);
    const unfold = laps === "back" ? thereAndBack : numberedAfresh;
    unfold(offsets, rules, steps).forEach((distance, index) => {
      itemAt(ticks, index).distances[racer] = distance;
    });
  });
  return ticks;
}

function numberedAfresh(offsets: number[], rules: RaceRules): number[] {
  const lap = lapDistance(rules);
  let latest = 0;
  return offsets.map((offset) => {
    const done = Math.min(Math.max(Math.round((latest - offset) / lap), 0), rules.laps - 1);
    if (Number.isFinite(offset)) latest = done * lap + offset;
    return done * lap + offset;
  });
}

/** How many frames are looked at, to tell which way a racer is going. */
const LOOK_AHEAD = 30;

/**
 * A racer turns on the end square. But a program may carry overshoot or a slip round the turn, so
 * each time that a racer comes away from an end, its next steps say which lap it is on.
 */
function thereAndBack(offsets: number[], rules: RaceRules, steps: number[]): number[] {
  const lap = lapDistance(rules);
  const reach = Math.max(...steps.map(Math.abs));
  const along = (index: number, done: number): number => {
    const offset = offsets[index] ?? Number.NaN;
    return done % 2 === 1 ? lap - offset : offset;
  };
  const isNearAnEnd = (index: number): boolean =>
    !(along(index, 0) > reach && along(index, 0) < lap - reach);
  function fits(first: number, done: number): number {
    let count = 0;
    for (let index = first; index < first + LOOK_AHEAD && !isNearAnEnd(index); index++) {
      if (steps.includes(along(index + 1, done) - along(index, done))) count++;
    }
    return count;
  }
  let done = 0;
  return offsets.map((_, index) => {
    const other = along(index, done) > lap / 2 ? done + 1 : done - 1;
    const comesAway =
      !isNearAnEnd(index) && isNearAnEnd(index - 1) && other >= 0 && other < rules.laps;
    if (comesAway && fits(index, other) > fits(index, done)) done = other;
    if (done === rules.laps - 1 || !(along(index, done) >= lap))
      return done * lap + along(index, done);
    done++;
    return done * lap;
  });
}
