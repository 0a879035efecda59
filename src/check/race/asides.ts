// Learns what the lines between frames mean, and what it means when a frame leaves a racer out.

import { countBy, itemAt, sum } from "../../chance/lists.ts";
import type { ReadRace, Tick, Track } from "./races.ts";

export interface Asides {
  /** The forms of the lines that come during a race: true for a remark, false if one may hide a tick. */
  asides: Map<string, boolean>;
  /** For each racer, whether a frame that leaves it out means that it did not move. */
  restsUnseen: boolean[];
}

/** One tick must explain the steps across a kind of line this much better than two do (a log of odds). */
const CLEAR_ODDS = 5;
const ENOUGH_GAPS = 100;

/** A line between two frames may be a remark, or may stand for a tick, as "OUCH!!!" does. Steps tell which. */
export function learnAsides(races: readonly ReadRace[], track: Track): Asides {
  const odds = new Map<string, { gaps: number; total: number }>();
  for (const { ticks } of races)
    ticks.slice(0, -1).forEach(({ frame, distances }, index) => {
      if (frame.after.length === 0) return;
      for (const form of new Set(frame.after.map((row) => row.form))) {
        const own = odds.get(form) ?? { gaps: 0, total: 0 };
        if (own.gaps++ < ENOUGH_GAPS)
          own.total += sum(
            distances.map((_, racer) => oddsOfOneTick(track, racer, ticks, index, index + 1)),
          );
        odds.set(form, own);
      }
    });
  const half = sum(races.map(({ ticks }) => ticks.length - 1)) / 2;
  const atEnds = countBy(
    races.flatMap(({ ticks }) => ticks.at(-1)?.frame.after.map(({ form }) => form) ?? []),
  );
  // Where two races were taken for one, their announcement seems to come during it.
  const during = [...odds].filter(([form, { gaps }]) => gaps > (atEnds.get(form) ?? 0) / 2);
  return {
    asides: new Map(
      during.map(([form, { gaps, total }]) => [form, total > CLEAR_ODDS || gaps > half]),
    ),
    restsUnseen: track.kinds.map(
      (_, racer) => sum(races.map((race) => oddsOfResting(track, racer, race))) > CLEAR_ODDS,
    ),
  };
}

/** The chance of a step that neither explains, which keeps one such step from deciding everything. */
const MISREAD = 0.01;

/** Over the frames that leave a racer out, the odds that it made no move there. */
function oddsOfResting(track: Track, racer: number, { ticks }: ReadRace): number {
  return ticks.reduce(
    (odds, { distances }, at) =>
      Number.isNaN(distances[racer])
        ? odds + oddsOfOneTick(track, racer, ticks, at - 1, at + 1)
        : odds,
    0,
  );
}

/** How much better one tick explains a racer's step between two frames than two ticks do. */
function oddsOfOneTick(
  track: Track,
  racer: number,
  ticks: Tick[],
  first: number,
  second: number,
): number {
  const from = ticks[first]?.distances[racer] ?? -1;
  const to = Math.min(ticks[second]?.distances[racer] ?? -1, track.finish);
  if (!(from >= 0 && from < track.finish && to >= 0)) return 0;
  const kinds = itemAt(track.kinds, racer);
  const average = (start: number, worth: (landing: number) => number): number =>
    sum(
      track
        .landings(racer, start)
        .map((landing, kind) => itemAt(kinds, kind).chance * worth(landing)),
    );
  const inOne = (start: number): number => average(start, (landing) => Number(landing === to));
  return Math.log((inOne(from) + MISREAD) / (average(from, inOne) + MISREAD));
}
