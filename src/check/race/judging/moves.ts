// Judges the sizes of a racer's steps. A wrong size is a fault only if it recurs, or cannot be a misreading.

import { joined, type Message, msg } from "../../../language/messages.ts";
import { signed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { best, itemAt } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { finding } from "../../verdict.ts";
import { type Kind, moveLabel, roundPercent } from "../kinds.ts";
import { isLegal, type Track } from "../reading/races.ts";
import type { RaceReading } from "../reading/reading.ts";
import type { Evidence } from "./evidence.ts";
import { startFinding } from "./starts.ts";
import { passageOf, type Step, total } from "./steps.ts";
import { bySize, RECURS, recurs, sizeOf, stepText } from "./wrong-steps.ts";

const MOST_SIZES = 3;

export interface MovesJudged {
  findings: Fault[];
  /** A wrong step that may be only a misreading. */
  suspect?: Step;
  /** The sizes that it has and should not, and the moves that it should have and lacks. */
  newSizes: number[];
  missing: Kind[];
  /** For each move that has a wrong size, that size. The key is the right one. */
  resized: Map<number, number>;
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
  // If a move is missing, the fault is in the moves: blame the start only for steps that reach it.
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
  const wrongSizes = matched(sizes.slice(0, MOST_SIZES), open, missing);
  const resized = new Map(
    wrongSizes.flatMap(({ move, size }) => (move ? [[move.squares, size]] : [])),
  );
  const findings = [
    ...sizeFindings(racer, track, wrongSizes, open, missing),
    ...(start ? [start] : []),
  ];
  const suspect = findings.length > 0 ? undefined : clean.find((step) => !step.isLegal);
  return { findings, suspect, newSizes, missing, resized };
}

/** Moves seen under a fifth as often as expected, given enough steps to tell. */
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

interface WrongSize {
  steps: Step[];
  size: number;
  share: number;
  move?: Kind;
}

/** Pairs each wrong size with the missing move that it most likely replaces. */
function matched(sizes: Step[][], open: Step[], missing: Kind[]): WrongSize[] {
  const unexplained = new Set(missing);
  return sizes.map((steps) => {
    const size = sizeOf(itemAt(steps, 0));
    const share = total(steps) / Math.max(total(open), total(steps));
    const move = best(
      unexplained,
      ({ squares, chance }) =>
        -Math.abs(chance - share) - Math.abs(Math.abs(squares) - Math.abs(size)) / 50,
    );
    if (move) unexplained.delete(move);
    return { steps, size, share, move };
  });
}

function sizeFindings(
  racer: number,
  track: Track,
  sizes: WrongSize[],
  open: Step[],
  missing: Kind[],
): Fault[] {
  const { name } = itemAt(track.rules.racers, racer);
  const exampleOf = ({ steps }: WrongSize): Step => itemAt(steps, 0);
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
  return sizes.map(({ steps, size, share, move }) => {
    const step = itemAt(steps, 0);
    const message = joined(
      sizeText(shownName(name), size, total(steps), share, move),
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

/** Exported because the same mistake can also cause a wrong chance (see chances.ts). */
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
  const missingBreak = msg(
    'That is two moves added together, so a "break" or an "else" may be missing.',
  );
  if (!move) return isSum ? missingBreak : msg("Look at the size of each move in the code.");
  return isSum
    ? msg(
        'That is probably a typing mistake. If not, it is two moves added together, and a "break" or an "else" is missing.',
      )
    : msg("That is probably a typing mistake.");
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
