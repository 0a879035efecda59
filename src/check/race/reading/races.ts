// From frames to races: squares become distances, and each race ends where the next begins.

import { lapDistance, type RaceRules } from "../../../games/race/rules.ts";
import { shownName } from "../../../language/terms.ts";
import { itemAt } from "../../../lists.ts";
import { type Course, compileCourse, landingFrom } from "../../../odds/landings.ts";
import { type Kind, kindsOf, longestMove } from "../kinds.ts";
import { namer } from "../words.ts";
import type { Frame } from "./frames.ts";
import { type Numbering, unfold } from "./laps.ts";

/** The rules that a program is held to, and how its numbers or columns lie on their course. */
export class Track {
  readonly rules: RaceRules;
  readonly finish: number;
  /** For each racer, the number or column of the start. */
  readonly origins: number[];
  readonly numbering: Numbering;
  readonly kinds: Kind[][];
  /** Each racer's longest move forward, and anyone's longest either way. */
  readonly forward: number[];
  readonly reach: number;
  readonly racerNamed: (word: string) => number | undefined;
  private readonly course: Course;
  private readonly known: Map<number, number[]>[];

  constructor(rules: RaceRules, origins: number[], numbering: Numbering) {
    this.rules = rules;
    this.origins = origins;
    this.numbering = numbering;
    this.course = compileCourse(rules);
    this.finish = this.course.finish;
    this.kinds = rules.racers.map(kindsOf);
    this.forward = this.kinds.map((own) => Math.max(...own.map(({ squares }) => squares)));
    this.reach = longestMove(rules.racers);
    this.racerNamed = namer(rules.racers);
    this.known = this.kinds.map(() => new Map());
  }

  shownName(racer: number): string {
    return shownName(itemAt(this.rules.racers, racer).name);
  }

  /** Where each of a racer's kinds of move leads from a distance. */
  landings(racer: number, from: number): number[] {
    return this.known[racer]?.get(from) ?? this.learnLandings(racer, from);
  }

  private learnLandings(racer: number, from: number): number[] {
    const moves = itemAt(this.course.racers, racer);
    const landings = itemAt(this.kinds, racer).flatMap((kind) => {
      const move = moves.find(({ squares }) => squares === kind.squares);
      return move ? landingFrom(from, move) : [];
    });
    itemAt(this.known, racer).set(from, landings);
    return landings;
  }
}

/** Whether one move explains a step. A racer may be shown beyond the finish. */
export function isLegal(track: Track, racer: number, from: number, to: number): boolean {
  return from >= 0 && track.landings(racer, from).includes(Math.min(to, track.finish));
}

/** Whether a move from here could cross a turn. The exercise leaves open what happens there. */
export function isAtTurn({ rules, kinds }: Track, racer: number, from: number): boolean {
  if (rules.laps === 1) return false;
  const lap = lapDistance(rules);
  const turn = Math.min(Math.max(Math.round(from / lap), 1), rules.laps - 1) * lap;
  return itemAt(kinds, racer).some(({ squares }) => Math.abs(from - turn) <= Math.abs(squares));
}

export interface Tick {
  frame: Frame;
  /** Not a number where the racer is not shown. It may be before the start or beyond the finish. */
  distances: number[];
}

export interface ReadRace {
  ticks: Tick[];
  /** Whether it is the first or the last in its text, which may have been cut there. */
  isFirst: boolean;
  isLast: boolean;
}

/** The furthest of those that are shown. */
export function leadOf({ distances }: { distances: readonly number[] }): number {
  let lead = -Infinity;
  for (const distance of distances) if (distance > lead) lead = distance;
  return lead;
}

/** A race so far: its ticks, where each racer was last seen, and the furthest that each has been. */
interface Progress {
  ticks: Tick[];
  latest: number[];
  peaks: number[];
}

export function* racesIn(frames: Iterable<Frame>, track: Track): Generator<ReadRace> {
  let race: Progress = { ticks: [], latest: [], peaks: [] };
  let isFirst = true;
  for (const frame of frames) {
    const distances = offsetsIn(frame, track);
    const isLast = race.ticks[0]?.frame.output !== frame.output;
    if (isLast || startsAgain(track, distances, race)) {
      yield* raceOf(race, track, isFirst, isLast);
      race = { ticks: [], latest: [], peaks: [] };
      isFirst = isLast;
    }
    addTick(race, { frame, distances });
  }
  yield* raceOf(race, track, isFirst, true);
}

function offsetsIn({ at }: Frame, { origins }: Track): number[] {
  const offsets = at.slice();
  for (let racer = 0; racer < at.length; racer++)
    offsets[racer] = itemAt(at, racer) - itemAt(origins, racer);
  return offsets;
}

function addTick({ ticks, latest, peaks }: Progress, tick: Tick): void {
  ticks.push(tick);
  tick.distances.forEach((offset, racer) => {
    if (!Number.isFinite(offset)) return;
    latest[racer] = offset;
    peaks[racer] = Math.max(offset, peaks[racer] ?? 0);
  });
}

/** The race as a list of one. Empty for a single frame, which is a score or a summary. */
function raceOf({ ticks }: Progress, track: Track, isFirst: boolean, isLast: boolean): ReadRace[] {
  if (ticks.length < 2) return [];
  return [{ ticks: withFinishers(unfold(withOneStart(ticks), track), track), isFirst, isLast }];
}

/** A racer missing for this many ticks has left the track, and is not just under another's mark. */
const GONE_TICKS = 6;

/** A racer that runs off the end of its track is not drawn again, though the race may wrongly go on. */
function withFinishers(ticks: Tick[], track: Track): Tick[] {
  for (const racer of track.kinds.keys()) {
    const last = ticks.findLastIndex(({ distances }) => Number.isFinite(distances[racer]));
    const from = ticks[last]?.distances[racer] ?? -1;
    if (
      last < ticks.length - GONE_TICKS &&
      from < track.finish &&
      isLegal(track, racer, from, track.finish)
    )
      itemAt(ticks, last + 1).distances[racer] = track.finish;
  }
  return ticks;
}

/** The start may be drawn more than once. */
function withOneStart(ticks: Tick[]): Tick[] {
  const away = ticks.findIndex(({ distances }) => distances.some((distance) => distance !== 0));
  const [first] = ticks;
  if (first && away > 1)
    ticks.splice(0, away, {
      ...first,
      frame: { ...itemAt(ticks, away - 1).frame, before: first.frame.before },
    });
  return ticks;
}

/** Races may follow one another with no separator, so it is the positions that tell where one ends. */
function startsAgain(track: Track, offsets: number[], race: Progress): boolean {
  const { rules, finish, numbering, reach } = track;
  const lap = numbering === "on" ? finish : lapDistance(rules);
  // A meeting may hide one of two slips in a row.
  const leap = Math.max(reach, Math.min(2 * reach, lap / 2));
  const leaps = offsets.some((at, racer) => Math.abs(at - (race.latest[racer] ?? at)) > leap);
  const mayBeOver = numbering === "back" || race.peaks.some((peak) => peak >= finish);
  return (leaps || mayBeOver) && isFreshStart(track, offsets, race, lap, leap);
}

function isFreshStart(
  { rules, finish, numbering, kinds, forward, reach }: Track,
  offsets: number[],
  { latest, peaks }: Progress,
  lap: number,
  leap: number,
): boolean {
  const shown = [...offsets.keys()].filter(
    (racer) => Number.isFinite(offsets[racer]) && racer in latest,
  );
  const change = (racer: number): number => itemAt(offsets, racer) - itemAt(latest, racer);
  const mayFinish = (racer: number): boolean =>
    itemAt(latest, racer) + itemAt(forward, racer) >= lap;
  const isWithin = (ticks: number): boolean =>
    shown.every((racer) => itemAt(offsets, racer) <= ticks * itemAt(forward, racer) + 1);
  const fallen = shown.filter((racer) => change(racer) < -leap);
  if (numbering === "again")
    return (
      isWithin(1) &&
      fallen.some(
        (racer) => !mayFinish(racer) || (fallen.length > 1 && latest.some((at) => at >= lap)),
      )
    );
  const moved = shown.some((racer) => change(racer) !== 0);
  if (numbering === "back") {
    const isHome = latest.some((at, racer) =>
      rules.laps % 2 === 1 ? at >= lap : at <= 0 && itemAt(peaks, racer) > lap - reach,
    );
    return isWithin(1) && moved && (isHome || fallen.length > 0);
  }
  if (
    isWithin(1) &&
    moved &&
    peaks.some((peak) => peak >= finish) &&
    !offsets.some((at) => at >= finish)
  )
    return true;
  // Meetings may hide a race's first ticks, and a paste may begin or end anywhere.
  if (fallen.some(mayFinish) || (fallen.length > 0 && isWithin(3))) return true;
  const isMove = (racer: number): boolean =>
    itemAt(kinds, racer).some(({ squares }) => squares === change(racer));
  return (
    shown.length > 1 &&
    offsets.every((at) => at < lap - 1) &&
    !shown.some(isMove) &&
    shown.some((racer) => Math.abs(change(racer)) > leap)
  );
}
