// Judges a program for the tortoise and the hare. The text becomes a reading, the reading becomes
// evidence, and each criterion is judged from the evidence alone.
//
//   reading/   tokens > channels > candidates > racers > frames > track > races > reading
//   judging/   steps > evidence > movement (moves, chances, independence), finish,
//              and result (closings, claims, announcements, ties)

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import { namesOf } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Message, msg, t, verbatim } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import {
  type Assessment,
  type Fault,
  nothingRead,
  type Outcome,
  passed,
  type Remarks,
  untested,
} from "../assessment.ts";
import type { CriterionName, Output } from "../verdict.ts";
import { type Evidence, gatherEvidence } from "./judging/evidence.ts";
import { finishFinding, sharesLastSquare } from "./judging/finish.ts";
import { judgeMovement } from "./judging/movement.ts";
import { judgeResult } from "./judging/result.ts";
import { total } from "./judging/steps.ts";
import { bySize, RECURS, recurs } from "./judging/wrong-steps.ts";
import { describeChannel } from "./reading/channels.ts";
import { type RaceReading, type RaceTask, readRace } from "./reading/reading.ts";

const EXAMPLES = [
  'Java:   System.out.println("T " + tortoise + " H " + hare);',
  'Python: print("T", tortoise, "H", hare)',
  'C:      printf("T %d H %d\\n", tortoise, hare);',
].map(verbatim);
const PRINT_A_LINE = reason(
  "print-positions",
  "Print where the racers are after every tick. One line will do:",
);

export function assessRace(outputs: readonly Output[], task: RaceTask): Assessment {
  const { reading, markup } = readRace(outputs, task);
  const evidence = reading && gatherEvidence(reading);
  if (!reading || !evidence?.games) {
    const why = task.labels
      ? reason(
          "labels-unread",
          "No positions could be read from {labels}. Give the mark or the label that stands for each racer.",
          { labels: listed(task.labels.map(quote)) },
        )
      : reason("no-positions", "The positions of {racers} could not be found in this.", {
          racers: listed(namesOf(task.rules).map(shownName)),
        });
    return { ...nothingRead("race", why, [PRINT_A_LINE, ...EXAMPLES]), markup };
  }
  const { games, replay } = evidence;
  const read: Assessment = {
    game: "race",
    games,
    replay,
    finished: [...evidence.finished],
    markup,
    reading: readingText(reading, evidence),
  };
  const misreading = misreadingIn(reading, evidence);
  if (misreading) return { ...read, notes: EXAMPLES, doubt: misreading };
  const movement = judgeMovement(reading, evidence);
  const ending = judgeEnding(reading, evidence, movement.findings);
  return {
    ...read,
    findings: [...movement.findings, ...ending.findings].sort(
      (a, b) => CAUSES.indexOf(causeOf(a)) - CAUSES.indexOf(causeOf(b)),
    ),
    criteria: [...movement.criteria, ...ending.criteria],
    notes: [...courseNotes(reading, task, evidence), ...movement.notes, ...ending.notes],
    untested: [...movement.untested, ...ending.untested],
    rates: movement.rates,

    doubt: movement.doubt ?? ending.doubt,
    praise: movement.praise,
  };
}

/** What is likelier to be a cause comes before what may be its symptom. */
const CAUSES = ["seed", "moves", "start", "chances", "independence", "finish", "result", "drawing"];

function causeOf({ kind, criterion }: Fault): string {
  return kind === "seed" ? kind : criterion;
}

function readingText({ sources, track }: RaceReading, { games, steps }: Evidence): Message {
  const racers = sources.map(({ channel }, racer) =>
    // Translators: an item of a list. {source} is where its position was found, such as "the last number".
    t("{racer} as {source}", { racer: track.shownName(racer), source: describeChannel(channel) }),
  );
  // Translators: {racers} is a list of items such as "Hare as the last number".
  return msg(
    "Read {racers}: {games, plural, one {# race} other {# races}}, {ticks, plural, one {# tick} other {# ticks}}.",
    { racers: listed(racers), games, ticks: steps.ticks },
  );
}

/** Signs that these are not the racers' squares, tick by tick. Nothing may be blamed on such a reading. */
function misreadingIn(
  { track, isDrawn, leavesTrail, lostMargin }: RaceReading,
  { steps, games }: Evidence,
): Reason | undefined {
  if (lostMargin)
    return reason(
      "lost-margin",
      "For long stretches, whoever is behind stays in the first column. It may have slipped back beyond the start, or the spaces that begin each line may have been lost in pasting. Print the positions as numbers too, and save the output straight to a file.",
    );
  if (games > RECURS.times && steps.ticks < (games * track.finish) / track.reach / 2)
    return reason(
      "jumps",
      "The racers jump about too much for these to be their squares. Print the positions as numbers too.",
    );
  if (leavesTrail)
    return reason(
      "trail",
      "Old marks stay on the track, so a slip cannot be seen. Clear the track before each tick, or print the positions as numbers too.",
    );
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
    return reason(
      "half-ticks",
      "Only one racer moves between one printing and the next, so ticks cannot be told apart. Print once a tick, after all have moved.",
    );
  if (isDrawn && racers.every(({ isSmeared }) => isSmeared))
    return reason(
      "scaled",
      "Every racer's steps come in many sizes. The track may be drawn to a smaller or larger scale, or your exercise may have other moves. Print the positions as numbers too, or give your own table as the rules.",
    );
  return undefined;
}

function judgeEnding(reading: RaceReading, evidence: Evidence, earlier: readonly Fault[]): Remarks {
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
  const after = (name: CriterionName): Outcome =>
    untested(name, reason("ending-hidden", "How races end, until the fault above is mended."));
  const finished = ends.filter(({ ending }) => ending !== "short").length;
  const doubt =
    isDrawn && sharesLastSquare(track, ends)
      ? reason(
          "last-square",
          'Races go on after a racer is drawn on the last square. If you count from 0, that is only the drawing. If not, the test for the finish may be ">" where it should be ">=". Print the positions as numbers too.',
        )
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
            ? passed("finish", msg("Races stop when a racer reaches the finish."))
            : untested("finish", reason("no-end", "No race was seen to its end.")),
      result.finding ? after("result") : result.criterion,
    ],
    notes: result.notes,
    untested: result.sawTie
      ? []
      : [
          reason(
            "no-tie",
            "What happens at a tie: none was seen. To force one, start every racer one square before the finish, and run it until they cross together.",
          ),
        ],
  };
}

function courseNotes(
  { track, isDrawn }: RaceReading,
  task: RaceTask,
  { repeats }: Evidence,
): Reason[] {
  const { length, laps } = track.rules;
  const usual = (task.courseIsGiven ? [task.rules] : [SPRINT, MOUNTAINS]).find(
    (each) => each.laps === laps && [each.length, each.length + 1].includes(length),
  );
  const notes: Reason[] = [];
  if (!usual)
    notes.push(
      reason(
        "other-course",
        "The course seems to be {length, plural, one {# square} other {# squares}} and {laps, plural, one {# lap} other {# laps}}, which is neither preset, and it is judged as that. To hold it to a course, state the length and the laps.",
        { length, laps },
      ),
    );
  else if (!task.courseIsGiven)
    notes.push(
      reason(
        "course-guessed",
        "No course was given. It fits {preset}: {length, plural, one {# square} other {# squares}} and {laps, plural, one {# lap} other {# laps}}.",
        { preset: usual.name, length: usual.length, laps },
      ),
    );
  if (isDrawn ? usual?.length === length - 1 : itemAt(track.origins, 0) === 0)
    notes.push(
      reason(
        "from-zero",
        "Squares are counted from 0, which the exercise leaves open. Here the start is called square 1.",
      ),
    );
  if (repeats > 0)
    notes.push(
      reason(
        "repeats",
        "{repeats, plural, one {# race} other {# races}} repeated an earlier one, and counted once. Runs that start in the same second do that if they seed from the clock. If one run repeats itself, or runs on different days do, seed once from the clock at its start.",
        { repeats },
      ),
    );
  return notes;
}
