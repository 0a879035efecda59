// From frames to races: squares become distances, and each race ends where the next begins.

import { itemAt } from "../../chance/lists.ts";
import { lapDistance, type RaceRules } from "../../games/race/rules.ts";
import { type Course, compileCourse, landingFrom } from "../../odds/landings.ts";
import type { Frame } from "./frames.ts";
import { type Kind, kindsOf, longestMove } from "./kinds.ts";
import { type Numbering, unfold } from "./laps.ts";

/** The rules that a program is held to, and how its numbers or columns lie on their course. */
export interface Track {
  rules: RaceRules;
  finish: number;
  /** For each racer, the number or column of the start. */
  origins: number[];
  numbering: Numbering;
  kinds: Kind[][];
  /** Where each of a racer's kinds of move leads from a distance. */
  landings(racer: number, from: number): number[];
}

export function trackFor(rules: RaceRules, origins: number[], numbering: Numbering): Track {
  const course: Course = compileCourse(rules);
  const kinds = rules.racers.map(kindsOf);
  const moves = kinds.map((own, racer) =>
    own.flatMap(
      (kind) => itemAt(course.racers, racer).find(({ squares }) => squares === kind.squares) ?? [],
    ),
  );
  const known = kinds.map(() => new Map<number, number[]>());
  function landings(racer: number, from: number): number[] {
    const own = itemAt(known, racer);
    if (!own.has(from))
      own.set(
        from,
        itemAt(moves, racer).map((move) => landingFrom(from, move)),
      );
    return own.get(from) ?? [];
  }
  return { rules, finish: course.finish, origins, numbering, kinds, landings };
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

export function* racesIn(frames: Iterable<Frame>, track: Track): Generator<ReadRace> {
  let ticks: Tick[] = [];
  let isFirst = true;
  let latest: number[] = [];
  let peaks: number[] = [];
  function* close(isLast: boolean): Generator<ReadRace> {
    // A lone frame between races is a score or a summary.
    if (ticks.length > 1)
      yield { ticks: withFinishers(unfold(withOneStart(ticks), track), track), isFirst, isLast };
    [ticks, latest, peaks, isFirst] = [[], [], [], isLast];
  }
  const startsAgain = restartTest(track);
  for (const frame of frames) {
    const offsets = frame.at.map((at, racer) => at - itemAt(track.origins, racer));
    if (ticks[0] && ticks[0].frame.output !== frame.output) yield* close(true);
    else if (ticks[0] && startsAgain(offsets, latest, peaks)) yield* close(false);
    ticks.push({ frame, distances: offsets });
    offsets.forEach((offset, racer) => {
      if (!Number.isFinite(offset)) return;
      latest[racer] = offset;
      peaks[racer] = Math.max(offset, peaks[racer] ?? 0);
    });
  }
  yield* close(true);
}

/** No meeting hides a racer for this long. */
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
function restartTest({
  rules,
  finish,
  numbering,
  kinds,
}: Track): (offsets: number[], latest: number[], peaks: number[]) => boolean {
  const reach = longestMove(rules.racers);
  const lap = numbering === "on" ? finish : lapDistance(rules);
  // A meeting may hide one of two slips in a row.
  const leap = Math.max(reach, Math.min(2 * reach, lap / 2));
  const forward = kinds.map((own) => Math.max(...own.map(({ squares }) => squares)));
  return (offsets, latest, peaks) => {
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
  };
}
