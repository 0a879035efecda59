// Judges a program for the tortoise and the hare. The text becomes a reading, the reading becomes
// evidence, and each criterion is judged from the evidence alone.
//
//   reading/   tokens > channels > candidates > racers > frames > track > races > reading
//   judging/   steps > evidence > movement (moves, chances, independence), finish and result

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import { namesOf } from "../../games/rules.ts";
import { counted, quote } from "../../input/plain-text.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import {
  type Criterion,
  type CriterionName,
  type Finding,
  type Judgement,
  judgement,
  type Output,
  passed,
  unreadable,
  untested,
} from "../verdict.ts";
import { type Evidence, gatherEvidence } from "./judging/evidence.ts";
import { finishFinding, sharesLastSquare } from "./judging/finish.ts";
import { judgeMovement, type Part } from "./judging/movement.ts";
import { bySize, RECURS, recurs } from "./judging/moves.ts";
import { judgeResult } from "./judging/result.ts";
import { total } from "./judging/steps.ts";
import { describeChannel } from "./reading/channels.ts";
import { type RaceReading, type RaceTask, readRace } from "./reading/reading.ts";

const PRINT_A_LINE = [
  "Print where the racers are after every tick. One line will do:",
  'Java:   System.out.println("T " + tortoise + " H " + hare);',
  'Python: print("T", tortoise, "H", hare)',
  'C:      printf("T %d H %d\\n", tortoise, hare);',
];

export function checkRace(outputs: readonly Output[], task: RaceTask): Judgement {
  const { reading, markup } = readRace(outputs, task);
  const evidence = reading && gatherEvidence(reading);
  if (!reading || !evidence?.games) {
    const summary = task.labels
      ? `No positions could be read from ${listed(task.labels.map(quote))}. Give the mark or the label that stands for each racer.`
      : `The positions of ${listed(namesOf(task.rules))} could not be found in this.`;
    return { ...unreadable("race", summary, PRINT_A_LINE), markup };
  }
  const { games, replay } = evidence;
  const read = {
    games,
    replay,
    finished: [...evidence.finished],
    markup,
    reading: readingText(reading, evidence),
  };
  const misreading = misreadingIn(reading, evidence);
  if (misreading)
    return judgement("race", { ...read, notes: PRINT_A_LINE.slice(1) }, misreading, "");
  const movement = judgeMovement(reading, evidence);
  const ending = judgeEnding(reading, evidence, movement.findings);
  const seen = {
    ...read,
    findings: [...movement.findings, ...ending.findings].sort(
      (a, b) => CAUSES.indexOf(causeOf(a)) - CAUSES.indexOf(causeOf(b)),
    ),
    criteria: [...movement.criteria, ...ending.criteria],
    notes: [...courseNotes(reading, task, evidence), ...movement.notes, ...ending.notes],
    untested: [...movement.untested, ...ending.untested],
    rates: movement.rates,
  };
  return judgement("race", seen, movement.doubt ?? ending.doubt, movement.praise);
}

/** What is likelier to be a cause comes before what may be its symptom. */
const CAUSES = ["seed", "moves", "start", "chances", "independence", "finish", "result", "drawing"];

function causeOf({ kind, criterion }: Finding): string {
  return kind === "seed" ? kind : criterion;
}

function readingText({ sources, track }: RaceReading, { games, steps }: Evidence): string {
  const racers = sources.map(
    ({ channel }, racer) => `${track.rules.racers[racer]?.name} as ${describeChannel(channel)}`,
  );
  return `Read ${listed(racers)}: ${counted(games, "race")}, ${counted(steps.ticks, "tick")}.`;
}

/** Signs that these are not the racers' squares, tick by tick. Nothing may be blamed on such a reading. */
function misreadingIn(
  { track, isDrawn, leavesTrail }: RaceReading,
  { steps, games }: Evidence,
): string | undefined {
  if (games > RECURS.times && steps.ticks < (games * track.finish) / track.reach / 2)
    return "The racers jump about too much for these to be their squares. Print the positions as numbers too.";
  if (leavesTrail)
    return "Old marks stay on the track, so a slip cannot be seen. Clear the track before each tick, or print the positions as numbers too.";
  const racers = track.kinds.map((kinds, racer) => {
    const clean = steps.of(racer).filter(({ doubt, to }) => doubt === "none" && to > 0);
    const sizes = bySize(clean).filter((some) => recurs(some, clean));
    return {
      isSmeared: sizes.length >= kinds.length + 2,
      isWrong: recurs(
        clean.filter(({ isLegal }) => !isLegal),
        clean,
      ),
      standsStill: total(clean.filter(({ from, to }) => from === to)) > 0.45 * total(clean),
    };
  });
  if (
    steps.halfTicks > 0.97 * steps.ticks &&
    racers.some(({ isWrong }) => isWrong) &&
    racers.every(({ standsStill }) => standsStill)
  )
    return "Only one racer moves between one printing and the next, so ticks cannot be told apart. Print once a tick, after all have moved.";
  if (isDrawn && racers.every(({ isSmeared }) => isSmeared))
    return "Every racer's steps come in many sizes. The track may be drawn to a smaller or larger scale, or your exercise may have other moves. Print the positions as numbers too, or give your own table as the rules.";
  return undefined;
}

function judgeEnding(reading: RaceReading, evidence: Evidence, earlier: readonly Finding[]): Part {
  const { track, isDrawn } = reading;
  const { ends } = evidence;
  const finish = finishFinding(track, ends, isDrawn);
  const result = judgeResult(reading, evidence);
  // A racer that is drawn in the wrong place seems to finish at the wrong time.
  const isBlurred = earlier.some(
    ({ kind, criterion }) =>
      criterion === "moves" || (isDrawn && (kind === "start" || criterion === "drawing")),
  );
  const [cause] = [finish, result.finding].flatMap((each) => each ?? []);
  const after = (name: CriterionName): Criterion =>
    untested(name, "How races end, until the fault above is mended.");
  const finished = ends.filter(({ ending }) => ending !== "short").length;
  const doubt =
    isDrawn && sharesLastSquare(track, ends)
      ? 'Races go on after a racer is drawn on the last square. If you count from 0, that is only the drawing. If not, the test for the finish may be ">" where it should be ">=". Print the positions as numbers too.'
      : undefined;
  return {
    doubt,
    findings: cause && !isBlurred ? [cause] : [],
    criteria: [
      finish
        ? after("finish")
        : doubt
          ? untested("finish", doubt)
          : finished > 0
            ? passed("finish", "Races stop when a racer reaches the finish.")
            : untested("finish", "No race was seen to its end."),
      result.finding ? after("result") : result.criterion,
    ],
    notes: result.notes,
    untested: result.sawTie
      ? []
      : [
          "What happens at a tie: none was seen. To force one, start every racer one square before the finish, and run it until they cross together.",
        ],
  };
}

function courseNotes(
  { track, isDrawn }: RaceReading,
  task: RaceTask,
  { repeats }: Evidence,
): string[] {
  const { length, laps } = track.rules;
  const usual = (task.courseIsGiven ? [task.rules] : [SPRINT, MOUNTAINS]).find(
    (each) => each.laps === laps && [each.length, each.length + 1].includes(length),
  );
  const notes: string[] = [];
  if (!usual)
    notes.push(
      `The course seems to be ${counted(length, "square")} and ${counted(laps, "lap")}, which is neither preset, and it is judged as that. To hold it to a course, state the length and the laps.`,
    );
  else if (!task.courseIsGiven)
    notes.push(
      `No course was given. It fits ${usual.name}: ${counted(usual.length, "square")} and ${counted(laps, "lap")}.`,
    );
  if (isDrawn ? usual?.length === length - 1 : itemAt(track.origins, 0) === 0)
    notes.push(
      "Squares are counted from 0, which the exercise leaves open. Here the start is called square 1.",
    );
  if (repeats > 0)
    notes.push(
      `${counted(repeats, "race")} repeated an earlier one, and counted once. Runs that start in the same second do that if they seed from the clock. If one run repeats itself, or runs on different days do, seed once from the clock at its start.`,
    );
  return notes;
}
