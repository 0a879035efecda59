// When a wrong step is believed, and how it is told.

import { spotAt } from "../../../games/race/course.ts";
import { type Message, msg } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { appendTo } from "../../../lists.ts";
import type { Track } from "../reading/races.ts";
import { type Step, total } from "./steps.ts";

/** A wrong step is believed if it comes this many times, and on this share of the steps like it. */
export const RECURS = { times: 3, share: 0.02, shareOfPassing: 0.2, shareOfThreads: 0.06 };

export function sizeOf({ from, to }: Step): number {
  return to - from;
}

/** The commonest size first. */
export function bySize(steps: readonly Step[]): Step[][] {
  const sizes = new Map<number, Step[]>();
  for (const step of steps) appendTo(sizes, sizeOf(step), step);
  return [...sizes.values()].sort((a, b) => total(b) - total(a));
}

/** Whether these steps are too many to be misreadings. `weighGames` says why games have other limits. */
export function recurs(
  some: readonly Step[],
  among: readonly Step[],
  share = RECURS.share,
): boolean {
  return total(some) >= Math.max(RECURS.times, share * total(among));
}

/** The square at a distance, counted from 1 even if the program counts from 0. */
export function squareAt({ rules, finish }: Track, distance: number): number {
  return distance < 0 || distance > finish ? distance + 1 : spotAt(rules, distance).square;
}

export function stepText(racer: number, track: Track, { from, to }: Step): Message {
  const landings = [...new Set(track.landings(racer, from))].sort((a, b) => a - b);
  const allowed = listed(
    landings.map((landing) => `${squareAt(track, landing)}`),
    "or",
  );
  return msg("{racer} goes from square {from} to {to}, and its moves lead only to {allowed}.", {
    racer: track.shownName(racer),
    from: squareAt(track, from),
    to: squareAt(track, to),
    allowed,
  });
}
