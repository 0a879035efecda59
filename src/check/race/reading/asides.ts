// Learns what the lines between frames mean.

import { countBy, itemAt, sum } from "../../../lists.ts";
import type { ReadRace, Track } from "./races.ts";

/** The log of odds, for one tick against two, above which a kind of line is only a remark. */
const CLEAR_ODDS = 5;
const ENOUGH_GAPS = 100;

/** A line between two frames may be a remark, or may stand for a tick, as "OUCH!!!" does. Steps tell which. */
export function learnAsides(races: readonly ReadRace[], track: Track): Map<string, boolean> {
  const odds = new Map<string, { gaps: number; total: number }>();
  for (const { ticks } of races)
    ticks.slice(0, -1).forEach(({ frame, distances }, index) => {
      if (frame.after.length === 0) return;
      const next = itemAt(ticks, index + 1).distances;
      for (const form of new Set(frame.after.map((row) => row.form))) {
        const own = odds.get(form) ?? { gaps: 0, total: 0 };
        if (own.gaps++ < ENOUGH_GAPS)
          own.total += sum(
            next.map((to, racer) => oddsOfOneTick(track, racer, itemAt(distances, racer), to)),
          );
        odds.set(form, own);
      }
    });
  const half = sum(races.map(({ ticks }) => ticks.length - 1)) / 2;
  const atEnds = countBy(
    races.flatMap(({ ticks }) => ticks.at(-1)?.frame.after.map(({ form }) => form) ?? []),
  );
  // Skip lines that mostly end races. They seem mid-race only where two races were read as one.
  const during = [...odds].filter(([form, { gaps }]) => gaps > (atEnds.get(form) ?? 0) / 2);
  return new Map(
    during.map(([form, { gaps, total }]) => [form, total > CLEAR_ODDS || gaps > half]),
  );
}

/** The chance of a step that neither explains, which keeps one such step from deciding everything. */
const MISREAD = 0.01;

/** How much better one tick explains a racer's step than two ticks do. */
function oddsOfOneTick(track: Track, racer: number, from: number, shown: number): number {
  const to = Math.min(shown, track.finish);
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
