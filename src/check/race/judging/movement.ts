// Judges how the racers move: gathers the faults, so that each is told once, and gives the criteria.

import { counted } from "../../../input/plain-text.ts";
import {
  type Criterion,
  type CriterionName,
  type Finding,
  type Judgement,
  passed,
  untested,
} from "../../verdict.ts";
import type { RaceReading } from "../reading/reading.ts";
import { type ChancesJudged, judgeChances } from "./chances.ts";
import type { Evidence } from "./evidence.ts";
import { independenceFindings } from "./independence.ts";
import {
  drawingFinding,
  judgeMoves,
  type MovesJudged,
  openingFinding,
  recurs,
  stepText,
} from "./moves.ts";
import { passageOf } from "./steps.ts";

/** Four or five short races. With fewer, a wrong chance would too easily go unseen. */
const ENOUGH_TICKS = 250;
/** A race over 70 squares is a little longer than this. */
const TICKS_A_RACE = 50;
/** One draw in ten that goes to the wrong move. */
const USUAL_FAULT_POINTS = 10;

export type Part = Pick<Judgement, "findings" | "criteria" | "notes" | "untested"> & {
  doubt?: string;
};

export function judgeMovement(
  reading: RaceReading,
  evidence: Evidence,
): Part & Pick<Judgement, "rates"> & { praise: string } {
  const { track, isDrawn } = reading;
  const { steps, games } = evidence;
  const { findings, moves, chances, seed, drawing, isDistorted } = faultsIn(reading, evidence);
  const ticks = counted(steps.ticks, "tick");
  const more = Math.ceil(
    (ENOUGH_TICKS - steps.ticks) / Math.max(TICKS_A_RACE, steps.ticks / games),
  );
  const detectable = Math.max(...chances.map((each) => each.detectable));
  const isEnough = steps.ticks >= ENOUGH_TICKS;
  const [suspect] = moves.flatMap((own, racer) =>
    own.suspect && !isDistorted
      ? `One step looks impossible, at line ${passageOf(own.suspect.rows).last}, but it may have been misread: ${stepText(racer, track, own.suspect)} Print more races, or print the positions as plain numbers, to make sure.`
      : [],
  );
  const tooFew = `${ticks} are too few to test chances by.`;
  const ifEnough = (name: CriterionName, message: string, doubt?: string | false): Criterion =>
    doubt ? untested(name, doubt) : isEnough ? passed(name, message) : untested(name, tooFew);
  const criteria = [
    suspect
      ? untested("moves", suspect)
      : passed("moves", `Every step in ${ticks} is one of that racer's moves.`),
    ifEnough(
      "chances",
      `The moves come as often as they should. A chance that is ${counted(detectable, "point")} off would have shown.`,
      (seed !== undefined || !chances.every(({ isRight }) => isRight)) &&
        "How often each move comes, until the fault above is mended.",
    ),
    ifEnough("start", "Races begin on the first square, and slips stop there."),
    ifEnough(
      "independence",
      "No move depends on another racer's, or on the one before.",
      drawing && "Whether the moves are independent, until the drawing is mended.",
    ),
    isDrawn
      ? passed("drawing", "Each racer is drawn on its square.")
      : untested("drawing", "How the race is drawn: only its numbers were read."),
  ];
  const mayMissUsualFault = isEnough && findings.length === 0 && detectable > USUAL_FAULT_POINTS;
  return {
    findings,
    criteria,
    rates: chances.flatMap(({ rates }) => rates),
    notes: [
      ...chances.flatMap(({ notes }) => notes),
      ...(findings.length === 0 ? habitNotes(reading, evidence) : []),
    ],
    untested: mayMissUsualFault
      ? [
          `Whether a chance is ${USUAL_FAULT_POINTS} points off, which is the commonest fault. More races would make sure: about ${counted(Math.ceil(games * (detectable / USUAL_FAULT_POINTS) ** 2), "race")} in all.`,
        ]
      : [],
    doubt:
      suspect ??
      (isEnough
        ? undefined
        : `Nothing is wrong so far, but ${ticks} cannot show whether the chances are right. Bring ${ENOUGH_TICKS}: about ${counted(more, "more race")}.`),
    praise: `Every step in ${counted(games, "race")} (${ticks}) is possible, and the moves come as often as they should. A chance that is ${counted(detectable, "point")} off would have shown.`,
  };
}

interface Faults {
  findings: Finding[];
  moves: MovesJudged[];
  chances: ChancesJudged[];
  seed?: Finding;
  drawing?: Finding;
  /** Whether a fault in the drawing or at the start puts some steps out. */
  isDistorted: boolean;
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
  const pairs = drawing ? [] : independenceFindings(track, steps);
  // A stuck generator puts the chances out too, and that is not told twice.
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
  return { findings, moves, chances, seed, drawing, isDistorted };
}

/** Things that are no fault, or that the exercise leaves open. */
function habitNotes({ track }: RaceReading, { steps }: Evidence): string[] {
  const all = [...track.kinds.keys()].flatMap((racer) => steps.of(racer));
  const wrongAt = (kind: string): typeof all =>
    all.filter(({ doubt, isLegal }) => doubt === kind && !isLegal);
  return [
    ...(wrongAt("turn").length > 0
      ? [
          "At the turn, overshoot or a slip is carried round. Our own race stops it at the end square, and the exercise leaves that open.",
        ]
      : []),
    ...(recurs(wrongAt("meeting"), [])
      ? [
          "Where the racers meet, a mark is drawn a little off its square. Those steps were not judged.",
        ]
      : []),
  ];
}
