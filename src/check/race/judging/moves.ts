// Judges the sizes of a racer's steps. A wrong size is a fault only if it recurs, or cannot be a misreading.

import { spotAt } from "../../../games/race/course.ts";
import { joined, type Message, msg } from "../../../language/messages.ts";
import { listed, signed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { appendTo, best, itemAt } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { finding } from "../../verdict.ts";
import { type Kind, moveLabel, roundPercent } from "../kinds.ts";
import { isLegal, type Track } from "../reading/races.ts";
import type { RaceReading } from "../reading/reading.ts";
import type { Evidence } from "./evidence.ts";
import { passageOf, type Step, total } from "./steps.ts";

/** A wrong step is believed if it comes this many times, and on this share of the steps like it. */
export const RECURS = { times: 3, share: 0.02, shareOfPassing: 0.2, shareOfThreads: 0.06 };
const MOST_SIZES = 3;

export interface MovesJudged {
  findings: Fault[];
  /** A wrong step that may be only a misreading. */
  suspect?: Step;
  /** The sizes that it has and should not, and the moves that it should have and lacks. */
  newSizes: number[];
  missing: Kind[];
}

export function judgeMoves(
  racer: number,
  reading: RaceReading,
  { steps: counts }: Evidence,
): MovesJudged {
  const { track } = reading;
  const steps = counts.of(racer);
  const isPlain = !reading.isDrawn && !counts.isBroken;
  const clean = steps.filter(({ doubt }) => doubt === "none");
  const lacking = lackingMoves(racer, track, clean);
  // A racer that lacks a move has a fault everywhere, even if it never gets far from the start.
  const isNearStart = ({ from, to }: Step): boolean =>
    to < 0 ||
    ((lacking.length === 0 || to === 0) &&
      itemAt(track.kinds, racer).some(({ squares }) => from + squares < 0));
  const wrongAmong = (isWanted: (step: Step) => boolean): Step[] => {
    const wrong = clean.filter((step) => isWanted(step) && !step.isLegal && step.from >= 0);
    const recurring = [...bySize(wrong), wrong.filter(({ isAlone }) => isAlone)].some((some) =>
      recurs(some, clean.filter(isWanted)),
    );
    if (recurring) return wrong;
    return isPlain
      ? steps.filter(
          (step) =>
            isWanted(step) &&
            step.isAlone &&
            step.from >= 0 &&
            ["none", "edge"].includes(step.doubt),
        )
      : [];
  };
  const open = clean.filter((step) => !isNearStart(step));
  const wrong = wrongAmong((step) => !isNearStart(step));
  const sizes = bySize(wrong).filter((some, rank) => rank === 0 || recurs(some, open));
  const missing = wrong.length === 0 ? [] : lacking;
  const newSizes = sizes.map((some) => sizeOf(itemAt(some, 0)));
  const start = startFinding(racer, track, steps, wrong.length > 0 ? [] : wrongAmong(isNearStart), {
    isPlain,
    hasRightSizes: wrong.length === 0,
  });
  const findings = [
    ...sizeFindings(racer, track, sizes.slice(0, MOST_SIZES), open, missing),
    ...(start ? [start] : []),
  ];
  const suspect = findings.length > 0 ? undefined : clean.find((step) => !step.isLegal);
  return { findings, suspect, newSizes, missing };
}

/** Those that should have been seen by now, and hardly have been. */
function lackingMoves(racer: number, track: Track, steps: readonly Step[]): Kind[] {
  return itemAt(track.kinds, racer).filter(({ squares, chance }) => {
    const tries = steps.filter(({ from }) => from + squares > 0);
    const expected = chance * total(tries);
    return (
      expected > RECURS.times &&
      total(tries.filter((step) => sizeOf(step) === squares)) < expected / 5
    );
  });
}

function sizeOf({ from, to }: Step): number {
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

/** Pairs each wrong size with the missing move that it most likely replaces. */
function sizeFindings(
  racer: number,
  track: Track,
  sizes: Step[][],
  open: Step[],
  missing: Kind[],
): Fault[] {
  const { name } = itemAt(track.rules.racers, racer);
  const exampleOf = (some: Step[]): Step => itemAt(some, 0);
  const lender = track.rules.racers.find(
    (_, other) =>
      missing.length > 1 &&
      total(open.filter(({ from, to }) => isLegal(track, other, from, to))) > 0.95 * total(open),
  );
  if (lender && sizes[0]) {
    const message = joined(
      msg("{racer} moves by {other}'s table, and should move by its own.", {
        racer: shownName(name),
        other: shownName(lender.name),
      }),
      stepText(racer, track, exampleOf(sizes[0])),
    );
    return [
      finding("moves", "step", message, passageOf(exampleOf(sizes[0]).rows), { racer: name }),
    ];
  }
  const unexplained = new Set(missing);
  return sizes.map((some) => {
    const step = exampleOf(some);
    const size = sizeOf(step);
    const share = total(some) / Math.max(total(open), total(some));
    const move = best(
      unexplained,
      ({ squares, chance }) =>
        -Math.abs(chance - share) - Math.abs(Math.abs(squares) - Math.abs(size)) / 50,
    );
    if (move) unexplained.delete(move);
    const message = joined(
      sizeText(shownName(name), size, total(some), share, move),
      stepText(racer, track, step),
      causeOf(size, share, itemAt(track.kinds, racer), move),
    );
    return finding("moves", "step", message, passageOf(step.rows), {
      racer: name,
      move: move?.name,
    });
  });
}

function sizeText(
  racer: string,
  squares: number,
  times: number,
  share: number,
  move?: Kind,
): Message {
  const size = signed(squares);
  if (move)
    // Translators: {move} is a move's name. Quote it, so that nothing need agree. {size} is like +3.
    return msg(
      "{racer}'s {move} is {size}, and should be {expected} ({times, plural, one {# time} other {# times}}).",
      { racer, move: moveLabel(move), size, expected: signed(move.squares), times },
    );
  return squares === 0 && times >= RECURS.times
    ? msg("{racer} stands still on {share} of its ticks, and has no such move.", {
        racer,
        share: roundPercent(share),
      })
    : msg(
        "{racer} makes a step of {size}, and has no such move ({times, plural, one {# time} other {# times}}).",
        { racer, size, times },
      );
}

/** A wrong chance may have this cause too. */
export const FRESH_DRAWS = msg(
  "Each test may be drawing a fresh random number. Draw one, and test that.",
);

function causeOf(size: number, share: number, kinds: readonly Kind[], move?: Kind): Message {
  if (size === 0 && !move)
    return share < 0.15
      ? msg(
          "The range of the random number may be off by one, or one number may fall into no branch.",
        )
      : FRESH_DRAWS;
  if (size === -(move?.squares ?? 0)) return msg("That move may have the wrong sign.");
  const next = move && kinds[kinds.indexOf(move) + 1];
  const isSum = move
    ? next && move.squares + next.squares === size
    : kinds.some((a) => kinds.some((b) => a !== b && a.squares + b.squares === size));
  return isSum
    ? msg('That is two moves added together, so a "break" or an "else" may be missing.')
    : msg("Look at the size of each move in the code.");
}

function startFinding(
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
  // A racer that is a thread misses frames anywhere on the course.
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

/** Whether races begin on another square than the one where slips stop. */
export function openingFinding(track: Track, { openings }: Evidence): Fault | undefined {
  const explainedBy = (start: number): Evidence["openings"] =>
    openings.filter(
      ({ distances }) =>
        distances.every((at) => at === start) ||
        distances.every((at, racer) =>
          itemAt(track.kinds, racer).some(
            ({ squares }) => Math.max(0, start + squares) === at || start + squares === at,
          ),
        ),
    );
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

/** If steps are wrong only where the lead changes, the fault is in the drawing and not in the moves. */
export function drawingFinding(
  racer: number,
  track: Track,
  { steps }: Evidence,
): Fault | undefined {
  const passing = steps.of(racer).filter(({ doubt }) => doubt === "passing");
  const wrong = passing.filter((step) => !step.isLegal);
  if (!wrong[0] || !recurs(wrong, passing, RECURS.shareOfPassing)) return undefined;
  const message = joined(
    msg(
      "A racer is drawn on the wrong square when the lead changes ({times, plural, one {# time} other {# times}}), though the moves are right at other times.",
      { times: total(wrong) },
    ),
    stepText(racer, track, wrong[0]),
    msg("The first racer's mark may be pushing the second along the line."),
  );
  return finding("drawing", "step", message, passageOf(wrong[0].rows));
}
