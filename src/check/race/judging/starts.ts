// Judges where races begin, and whether a slip stops there.

import { joined, type Message, msg } from "../../../language/messages.ts";
import { shownName } from "../../../language/terms.ts";
import { best, itemAt } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { finding } from "../../verdict.ts";
import type { Track } from "../reading/races.ts";
import type { Evidence } from "./evidence.ts";
import { passageOf, type Step, total } from "./steps.ts";
import { bySize, RECURS, recurs, squareAt, stepText } from "./wrong-steps.ts";

export function startFinding(
  racer: number,
  track: Track,
  steps: Step[],
  wrong: Step[],
  { isPlain, hasRightSizes }: { isPlain: boolean; hasRightSizes: boolean },
): Fault | undefined {
  const { name } = itemAt(track.rules.racers, racer);
  const fault = (message: Message, { rows }: Step): Fault =>
    finding("start", "start", message, passageOf(rows), { racer: name });
  const nearStart = steps.filter(
    ({ from }) => from >= 0 && track.landings(racer, from).includes(0),
  );
  const behind = nearStart.filter(({ to, doubt }) => to < 0 && doubt !== "meeting");
  const [slip] = behind;
  if (slip && (recurs(behind, nearStart) || (isPlain && behind.some(({ isAlone }) => isAlone)))) {
    const onward = steps.filter(({ from, doubt }) => from < 0 && doubt !== "unmentioned");
    const astray = onward.filter(
      ({ to }) =>
        !itemAt(track.kinds, racer).some(
          ({ squares }) => squares === to || (to === 0 && squares < 0),
        ),
    );
    const reaches = msg(
      "{racer} is shown on square {square} ({times, plural, one {# time} other {# times}} behind the start), and a slip should stop on square 1.",
      { racer: shownName(name), square: squareAt(track, slip.to), times: total(behind) },
    );
    if (total(onward) >= 20 && total(astray) < total(onward) / 20)
      return finding(
        "drawing",
        "start",
        joined(
          reaches,
          msg("It then moves on from square 1, so it may be printed before it is put back there."),
        ),
        passageOf(slip.rows),
        { racer: name },
      );
    return fault(
      joined(
        reaches,
        msg('The test after a slip may be "< 0" where it should be "< 1", or may be missing.'),
      ),
      slip,
    );
  }
  const vanished = steps.filter(({ doubt }) => doubt === "vanished");
  const far = steps.filter(({ from }) => from > 0 && !track.landings(racer, from).includes(0));
  // If each racer runs in its own thread, some frames omit it anywhere on the course. Its absence
  // near the start is then no evidence that it slipped off the track.
  const missesFrames = recurs(
    far.filter(({ doubt }) => doubt === "unmentioned"),
    far,
    RECURS.shareOfThreads,
  );
  if (vanished[0] && hasRightSizes && recurs(vanished, []) && !missesFrames)
    return fault(
      msg(
        "{racer} vanishes or leaps ahead from square {square} ({times, plural, one {# time} other {# times}} near the start). A slip should stop on square 1, and the test for that may be missing.",
        {
          racer: shownName(name),
          square: squareAt(track, vanished[0].from),
          times: total(vanished),
        },
      ),
      vanished[0],
    );
  const step = bySize(wrong.filter(({ to }) => to >= 0))[0]?.[0];
  return (
    step &&
    fault(
      joined(
        stepText(racer, track, step),
        msg(
          "It goes wrong only near the start ({times, plural, one {# time} other {# times}}), where a slip should stop on square 1.",
          { times: total(wrong) },
        ),
      ),
      step,
    )
  );
}

/** The first frames that show this start, or a first move from it. */
export function openingsFrom(
  track: Track,
  openings: Evidence["openings"],
  start: number,
): Evidence["openings"] {
  return openings.filter(
    ({ distances }) =>
      distances.every((at) => at === start) ||
      distances.every((at, racer) =>
        itemAt(track.kinds, racer).some(
          ({ squares }) => Math.max(0, start + squares) === at || start + squares === at,
        ),
      ),
  );
}

/** Whether races begin on another square than the one where slips stop. */
export function openingFinding(track: Track, { openings }: Evidence): Fault | undefined {
  const explainedBy = (start: number): Evidence["openings"] => openingsFrom(track, openings, start);
  const right = explainedBy(0);
  const start = best([-1, 1, 2], (each) => explainedBy(each).length) ?? 0;
  const fitting = explainedBy(start);
  const wrong = fitting.filter((opening) => !right.includes(opening));
  if (
    fitting.length < 0.9 * openings.length ||
    wrong.length < Math.max(RECURS.times, openings.length / 4)
  )
    return undefined;
  const message =
    start < 0
      ? msg(
          "The racers start one square behind the square where slips stop ({races, plural, one {# race} other {# races}}). Both should be square 1.",
          { races: wrong.length },
        )
      : msg(
          "The racers start {squares, plural, one {# square} other {# squares}} ahead of the square where slips stop ({races, plural, one {# race} other {# races}}). Both should be square 1.",
          { squares: start, races: wrong.length },
        );
  return finding("start", "start", message, wrong[0]?.passage);
}
