// Judges where races stop.

import { joined, type Message, msg, t } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { itemAt } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { finding } from "../../verdict.ts";
import { leadOf, type Track } from "../reading/races.ts";
import type { EndedRace } from "./evidence.ts";
import { RECURS, squareAt } from "./wrong-steps.ts";

/** With this many races, a program that leaves its last tick undrawn would have shown it. */
const ENOUGH_RACES = 8;
/** One misread frame cannot make a race seem to go on for this many ticks. */
const LONG_OVERRUN = 100;

export function finishFinding(
  track: Track,
  ends: readonly EndedRace[],
  isDrawn: boolean,
): Fault | undefined {
  const closed = ends.filter(({ isClosed }) => isClosed);
  const fault = (some: readonly EndedRace[], message: Message): Fault =>
    finding("finish", "ending", joined(message, howOften(some, ends)), some[0]?.passage);
  const runOn = ends.filter(({ ending }) => ending === "runs on");
  if (runOn.length > Number(isDrawn) || runOn.some(({ overrun = 0 }) => overrun > LONG_OVERRUN))
    return fault(
      runOn,
      msg(
        'The race goes on with {positions}, when it should be over. The test for the finish may be ">" or "==" where it should be ">=", or the loop may have "or" where it needs "and".',
        { positions: positionsIn(track, itemAt(runOn, 0)) },
      ),
    );
  const short = stoppedShort(track, closed, isDrawn);
  if (short.length > 0)
    return fault(
      short,
      msg(
        "The race stops with {positions}, before anyone has finished its {length, plural, one {# square} other {# squares}}. Look at the test that ends the loop.",
        { positions: positionsIn(track, itemAt(short, 0)), length: track.rules.length },
      ),
    );
  return undefined;
}

/** A paste may be cut anywhere, and a last tick may go undrawn. So stopping short must have a pattern. */
function stoppedShort(
  { finish }: Track,
  closed: readonly EndedRace[],
  isDrawn: boolean,
): EndedRace[] {
  const wentOnFrom = closed.reduce((most, race) => Math.max(most, race.wentOnFrom), 0);
  const early = closed.filter(
    (race) =>
      race.finishers.length === 0 && race.distances.every(Number.isFinite) && !race.endsHidden,
  );
  const stopsAtOneSquare =
    closed.length >= ENOUGH_RACES &&
    early.every((race) => leadOf(race) > wentOnFrom) &&
    wentOnFrom < finish - 1;
  if (stopsAtOneSquare && early.length > Number(isDrawn)) return early;
  const short = closed.filter(({ ending }) => ending === "short");
  // The lines that close a finished race show that the program meant to stop.
  const said = ({ closing }: EndedRace): string => closing.map(({ form }) => form).join("\n");
  const endings = new Set(
    closed.filter((race) => !short.includes(race) && race.closing.length > 0).map(said),
  );
  const announced = short.filter(
    (race) => endings.has(said(race)) || (race.isLast && race.passage.output.isWhole),
  );
  if (announced.length >= RECURS.times) return announced;
  const nearTop = short.filter(
    (race) => race.closing.length > 0 && leadOf(race) > 0.75 * wentOnFrom,
  );
  return short.length === closed.length && nearTop.length >= 0.8 * short.length ? nearTop : [];
}

/** Whether most races stop one square before the finish, though some carry on from there. */
export function sharesLastSquare({ finish }: Track, ends: readonly EndedRace[]): boolean {
  const stopThere = ends.filter((race) => leadOf(race) === finish - 1);
  return (
    stopThere.length > 0.8 * ends.length && ends.some(({ wentOnFrom }) => wentOnFrom === finish - 1)
  );
}

export function positionsIn(track: Track, { distances }: EndedRace): string {
  return listed(
    distances.map((distance, place) => {
      const racer = track.shownName(place);
      // Translators: an item of the list {positions}, as in "The race stops with Hare not shown".
      if (Number.isNaN(distance)) return t("{racer} not shown", { racer });
      const square = squareAt(track, Math.min(distance, track.finish));
      // Translators: an item of the list {positions}, as in "The race stops with Hare on 12".
      return t("{racer} on {square}", { racer, square });
    }),
  );
}

function howOften(some: readonly unknown[], all: readonly unknown[]): Message {
  return msg("({some, plural, one {# race} other {# races}} of {all, number}.)", {
    some: some.length,
    all: all.length,
  });
}
