// How one race ended, as far as its frames show.

import { judge } from "../../../games/race/referee.ts";
import { itemAt } from "../../../lists.ts";
import { leadOf, type ReadRace, type Track } from "./races.ts";

export interface Ending {
  /** "undrawn" stops where the next tick could finish it, and "short" where it could not. */
  ending: "drawn" | "undrawn" | "short" | "runs on";
  /** The tick in which somebody finishes, or else the last. */
  last: number;
  /** Those that are seen to finish, and those that may have too. */
  finishers: number[];
  mayHave: number[];
  /** How many ticks somebody moved in after that. */
  overrun?: number;
}

/** Ticks allowed after the finish: a racer in its own thread may not stop at once. */
const GRACE_TICKS = 2;

/** `hidden` is how many ticks may have passed unseen after the last frame. */
export function endingOf(
  { ticks }: ReadRace,
  { rules, finish, forward }: Track,
  hidden: number,
): Ending {
  const places = [...forward.keys()];
  const over = ticks.findIndex((tick) => leadOf(tick) >= finish);
  const last = over < 0 ? ticks.length - 1 : over;
  const { distances } = itemAt(ticks, last);
  const couldFinish = (racer: number, unseen: number): boolean => {
    const seen = ticks.findLastIndex(
      (tick, at) => at <= last && Number.isFinite(tick.distances[racer]),
    );
    return (
      (ticks[seen]?.distances[racer] ?? 0) + itemAt(forward, racer) * (last - seen + unseen) >=
      finish
    );
  };
  if (over < 0) {
    const mayHave = places.filter((racer) => couldFinish(racer, 1 + hidden));
    return { ending: mayHave.length > 0 ? "undrawn" : "short", last, finishers: [], mayHave };
  }
  // Whom a tie goes to is judged later, from what the program announces.
  const finishers = judge({ ...rules, ties: undefined }, distances);
  // The final positions may be printed again, beside the result.
  const moving = ticks
    .slice(over + 1)
    .filter((tick) =>
      tick.distances.some(
        (distance, racer) =>
          Number.isFinite(distance) &&
          Math.min(distance, finish) !== Math.min(itemAt(distances, racer), finish),
      ),
    );
  const isWindingDown =
    moving.length <= GRACE_TICKS &&
    moving.every((tick) => finishers.every((racer) => Number.isNaN(tick.distances[racer])));
  const mayHave = places.filter(
    (racer) => !finishers.includes(racer) && couldFinish(racer, moving.length),
  );
  return {
    ending: isWindingDown ? "drawn" : "runs on",
    overrun: moving.length,
    last,
    finishers,
    mayHave,
  };
}

/** Whether a race is followed by a kind of line that it has not had, so that it was not just cut off. */
export function isClosed({ ticks, isLast }: ReadRace): boolean {
  const { after, output } = itemAt(ticks, ticks.length - 1).frame;
  if (!isLast || output.isWhole) return true;
  const usual = new Set(
    ticks.slice(0, -1).flatMap(({ frame }) => frame.after.map(({ form }) => form)),
  );
  return after.some(({ form }) => !usual.has(form));
}
