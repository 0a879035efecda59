// Judges how the racers move: gathers the faults, so that each is told once, and gives the criteria.

import type { RaceRules } from "../../../games/race/rules.ts";
import { type Reason, reason } from "../../../input/parsed.ts";
import { joined, type Message, msg } from "../../../language/messages.ts";
import {
  type Assessment,
  type Fault,
  type Outcome,
  passed,
  type Remarks,
  tooFew,
  untested,
} from "../../assessment.ts";
import { MEANINGFUL_POINTS } from "../../tail.ts";
import type { RaceReading } from "../reading/reading.ts";
import { type ChancesJudged, judgeChances } from "./chances.ts";
import type { Evidence } from "./evidence.ts";
import { independenceFindings } from "./independence.ts";
import { drawingFinding, judgeMoves, type MovesJudged } from "./moves.ts";
import { openingFinding, openingsFrom } from "./starts.ts";
import { passageOf } from "./steps.ts";
import { recurs, stepText } from "./wrong-steps.ts";

/** Four or five short races. With fewer, a wrong chance would too easily go unseen. */
const ENOUGH_TICKS = 250;
/** A race over 70 squares is a little longer than this. */
const TICKS_A_RACE = 50;
/** With fewer, most of the moves have not been made. */
const FEWEST_TICKS = 10;
/** A typical mistake gives 1 draw in 10 to the wrong move: 10 percentage points. */
const USUAL_FAULT_POINTS = 10;

/** The exercise allows numbers in place of a track, so they earn the drawing's points. */
function notDrawn(): Outcome {
  return {
    ...untested(
      "drawing",
      reason("not-drawn", "How the race is drawn: only its numbers were read."),
    ),
    forMarks: passed("drawing", msg("The positions are shown as numbers.")),
  };
}

export function judgeMovement(
  reading: RaceReading,
  evidence: Evidence,
): Remarks & Pick<Assessment, "rates" | "praise"> & { ownRacers?: RaceRules["racers"] } {
  const { track, isDrawn } = reading;
  const { steps, games } = evidence;
  const { findings, moves, chances, seed, isDistorted, hasOtherMoves } = faultsIn(
    reading,
    evidence,
  );
  const { ticks } = steps;
  const more = Math.ceil(
    (ENOUGH_TICKS - steps.ticks) / Math.max(TICKS_A_RACE, steps.ticks / games),
  );
  const detectable = Math.max(...chances.map((each) => each.detectable));
  const isEnough = steps.ticks >= ENOUGH_TICKS;
  const [suspect] = moves.flatMap((own, racer) =>
    own.suspect && !isDistorted
      ? reason(
          "suspect-step",
          "One step looks impossible, at line {line}, but it may have been misread: {step} Print more races, or print the positions as plain numbers, to make sure.",
          { line: passageOf(own.suspect.rows).last, step: stepText(racer, track, own.suspect) },
        )
      : [],
  );
  const fewTicks = reason(
    "few-ticks",
    "{ticks, plural, one {# tick} other {# ticks}} are too few to test chances by.",
    { ticks },
  );
  const sensitivity = msg(
    "A chance that is {points, plural, one {# percentage point} other {# percentage points}} off would have shown.",
    { points: detectable },
  );
  const ifEnough = (name: string, message: Message, doubt?: Reason | false): Outcome =>
    doubt ? untested(name, doubt) : isEnough ? passed(name, message) : tooFew(name, fewTicks);
  const tooRough =
    detectable > MEANINGFUL_POINTS &&
    reason(
      "few-steps",
      "Too few steps could be counted to test the chances. More races would do it.",
    );
  const usualFault =
    detectable > USUAL_FAULT_POINTS &&
    reason(
      "usual-fault",
      "Whether a chance is {points} percentage points off, which is the commonest fault. More races would make sure: about {races, plural, one {# race} other {# races}} in all.",
      {
        points: USUAL_FAULT_POINTS,
        races: Math.ceil(games * (detectable / USUAL_FAULT_POINTS) ** 2),
      },
    );
  function chancesOutcome(): Outcome {
    const isHidden =
      seed !== undefined || hasOtherMoves || !chances.every(({ isRight }) => isRight);
    const outcome = ifEnough(
      "chances",
      joined(msg("The moves come as often as they should."), sensitivity),
      isHidden &&
        reason("chances-hidden", "How often each move comes, until the fault above is mended."),
    );
    if (outcome.verdict !== "pass" || !usualFault) return outcome;
    // Too few steps to rule out a typical mistake. That may pass a check, but earns no marks.
    return tooRough
      ? tooFew("chances", tooRough)
      : { ...outcome, forMarks: tooFew("chances", usualFault) };
  }
  const { openings } = evidence;
  const isStartHidden =
    hasOtherMoves ||
    (isDistorted && openingsFrom(track, openings, 0).length < 0.9 * openings.length);
  const criteria = [
    suspect || ticks < FEWEST_TICKS
      ? untested(
          "moves",
          suspect ?? reason("no-steps", "The sizes of the moves: hardly a step was seen."),
        )
      : passed(
          "moves",
          msg(
            "Every step in {ticks, plural, one {# tick} other {# ticks}} is one of that racer's moves.",
            { ticks },
          ),
        ),
    chancesOutcome(),
    ifEnough(
      "start",
      msg("Races begin on the first square, and slips stop there."),
      isStartHidden &&
        reason("start-hidden", "What happens at the start, until the fault above is mended."),
    ),
    ifEnough(
      "independence",
      msg("No move depends on another racer's, or on the one before."),
      hasOtherMoves &&
        reason(
          "independence-hidden",
          "Whether the moves are independent, until the fault above is mended.",
        ),
    ),
    !isDrawn
      ? notDrawn()
      : hasOtherMoves || ticks < FEWEST_TICKS
        ? untested(
            "drawing",
            reason("drawing-hidden", "How the race is drawn, until its moves can be followed."),
          )
        : passed("drawing", msg("Each racer is drawn on its square.")),
  ];
  const mayMissUsualFault = isEnough && findings.length === 0 && usualFault;
  return {
    findings,
    criteria,
    ownRacers: moves.some(({ resized }) => resized.size > 0)
      ? withSizes(track.rules, moves)
      : undefined,
    rates: chances.flatMap(({ rates }) => rates),
    notes: [
      ...chances.flatMap(({ notes }) => notes),
      ...(findings.length === 0 ? habitNotes(reading, evidence) : []),
    ],
    untested: mayMissUsualFault ? [mayMissUsualFault] : [],
    doubt:
      suspect ??
      (isEnough
        ? tooRough || undefined
        : reason(
            "few-races",
            "Nothing is wrong so far, but {ticks, plural, one {# tick} other {# ticks}} cannot show whether the chances are right. Bring {enough}: about {more, plural, one {# more race} other {# more races}}.",
            { ticks, enough: ENOUGH_TICKS, more },
          )),
    praise: joined(
      msg(
        "Every step in {games, plural, one {# race} other {# races}} ({ticks, plural, one {# tick} other {# ticks}}) is possible, and the moves come as often as they should.",
        { games, ticks },
      ),
      sensitivity,
    ),
  };
}

/** The table with the sizes that the program really has. */
function withSizes({ racers }: RaceRules, judged: readonly MovesJudged[]): RaceRules["racers"] {
  return racers.map((racer, place) => ({
    ...racer,
    moves: racer.moves.map((move) => ({
      ...move,
      squares: judged[place]?.resized.get(move.squares) ?? move.squares,
    })),
  }));
}

interface Faults {
  findings: Fault[];
  moves: MovesJudged[];
  chances: ChancesJudged[];
  seed?: Fault;
  /** Whether a fault in the drawing or at the start makes some steps look wrong. */
  isDistorted: boolean;
  hasOtherMoves: boolean;
}

function faultsIn(reading: RaceReading, evidence: Evidence): Faults {
  const { track } = reading;
  const { steps } = evidence;
  const moves = track.kinds.map((_, racer) => judgeMoves(racer, reading, evidence));
  const stepFaults = moves.flatMap(({ findings }) => findings);
  const [drawing] =
    stepFaults.length > 0
      ? []
      : moves.flatMap((_, racer) => drawingFinding(racer, track, evidence) ?? []);
  const opening = stepFaults.length > 0 || drawing ? undefined : openingFinding(track, evidence);
  const isDistorted =
    drawing !== undefined || stepFaults.some(({ criterion }) => criterion !== "moves");
  const hasOtherMoves = stepFaults.some(({ criterion }) => criterion === "moves");
  const pairs = hasOtherMoves ? [] : independenceFindings(track, steps);
  // A generator that repeats itself makes the chances wrong too, so those are not reported as well.
  const [seed] = pairs.filter(({ kind }) => kind === "seed");
  const chances = moves.map((own, racer) =>
    judgeChances(
      racer,
      track,
      steps.of(racer).filter(({ fairness }) => fairness > Number(isDistorted)),
      own,
    ),
  );
  const findings = [
    ...stepFaults,
    ...(seed ? [seed] : [...chances.flatMap((each) => each.findings), ...pairs]),
    ...[opening, drawing].flatMap((each) => each ?? []),
  ];
  return { findings, moves, chances, seed, isDistorted, hasOtherMoves };
}

/** Things that are no fault, or that the exercise leaves open. */
function habitNotes({ track }: RaceReading, { steps }: Evidence): Reason[] {
  const all = [...track.kinds.keys()].flatMap((racer) => steps.of(racer));
  const wrongAt = (kind: string): typeof all =>
    all.filter(({ doubt, isLegal }) => doubt === kind && !isLegal);
  return [
    ...(wrongAt("turn").length > 0
      ? [
          reason(
            "turn",
            "At the turn, overshoot or a slip is carried round. Our own race stops it at the end square, and the exercise leaves that open.",
          ),
        ]
      : []),
    ...(recurs(wrongAt("meeting"), [])
      ? [
          reason(
            "meeting",
            "Where the racers meet, a mark is drawn a little off its square. Those steps were not judged.",
          ),
        ]
      : []),
  ];
}
