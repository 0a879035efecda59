// Judges a program for the tortoise and the hare. The text becomes a reading, the reading becomes
// evidence, and each criterion is judged from the evidence alone.
//
//   reading/   tokens > channels > candidates > racers > frames > track > races > reading
//   judging/   steps > evidence > movement (moves, chances, independence),
//              and ending (finish, result)

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Message, msg, t, verbatim } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { type Assessment, type Fault, nothingRead } from "../assessment.ts";
import type { Output } from "../verdict.ts";
import type { Course } from "./course.ts";
import { judgeEnding } from "./judging/ending.ts";
import { type Evidence, gatherEvidence } from "./judging/evidence.ts";
import { excuseIn, misreadingIn } from "./judging/misreadings.ts";
import { judgeMovement } from "./judging/movement.ts";
import { describeChannel } from "./reading/channels.ts";
import { type RaceReading, type RaceTask, readRace } from "./reading/reading.ts";
import { unreadRaces } from "./unread.ts";

const EXAMPLES = [
  'Java:   System.out.println("T " + tortoise + " H " + hare);',
  'Python: print("T", tortoise, "H", hare)',
  'C:      printf("T %d H %d\\n", tortoise, hare);',
].map(verbatim);
const PRINT_A_LINE = reason(
  "print-positions",
  "Print where the racers are after every tick. One line will do:",
);

/**
 * One fault should hide no other. So a program with a wrong size of move, or a wrong course, is read
 * again by its own rules, and the other criteria are judged from that.
 */
export function assessRace(outputs: readonly Output[], task: RaceTask): Assessment {
  const { ownRacers, ...first } = assessBy(outputs, task);
  const ownTask = { ...task, rules: { ...task.rules, racers: ownRacers ?? task.rules.racers } };
  const moved = ownRacers ? keeping("moves", first, assessBy(outputs, ownTask)) : first;
  const hidesResult =
    verdictOn("finish", moved) === "fail" && verdictOn("result", moved) === "untested";
  if (!(task.courseIsGiven && hidesResult)) return moved;
  return keeping("finish", moved, assessBy(outputs, { ...ownTask, courseIsGiven: false }));
}

function verdictOn(name: string, { findings, criteria }: Assessment): string {
  if (findings?.some(({ criterion }) => criterion === name)) return "fail";
  return criteria?.find((each) => each.name === name)?.verdict ?? "untested";
}

/** Combines the first reading's faults in `name` with the second reading, if that passes `name`. */
function keeping(name: string, first: Assessment, second: Assessment): Assessment {
  if (verdictOn(name, second) !== "pass") return first;
  const isKept = ({ criterion }: Fault): boolean => criterion === name || criterion === "moves";
  const kept = (first.findings ?? []).filter(isKept);
  const others = (second.findings ?? []).filter((each) => !isKept(each));
  return {
    ...first,
    findings: inOrder([...kept, ...others]),
    criteria: second.criteria,
    untested: second.untested,
    finished: second.finished,
    unseen: second.unseen,
  };
}

function assessBy(
  outputs: readonly Output[],
  task: RaceTask,
): Assessment & { ownRacers?: RaceRules["racers"] } {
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
    return { ...nothingRead(why, [PRINT_A_LINE, ...EXAMPLES]), markup };
  }
  const { games, replay } = evidence;
  const read: Assessment = {
    games,
    replay,
    finished: [...evidence.finished],
    course: courseOf(reading),
    markup,
    reading: readingText(reading, evidence),
  };
  const unread = unreadRaces(outputs, evidence.read, task);
  // Nothing is judged, since an unread race's result would be blamed on the race before it.
  if (unread.doubt) return { ...read, ...unread };
  const misreading = misreadingIn(reading, evidence);
  const unsure = (doubt: Reason): Assessment => ({ ...read, notes: EXAMPLES, doubt });
  if (misreading) return unsure(misreading);
  const movement = judgeMovement(reading, evidence);
  const ending = judgeEnding(reading, evidence, movement.findings);
  const findings = inOrder([...movement.findings, ...ending.findings]);
  const excuse = findings.length > 0 && excuseIn(reading, evidence);
  if (excuse) return unsure(excuse);
  return {
    ...read,
    findings,
    unseen: ending.unseen,
    ownRacers: movement.ownRacers,
    criteria: [...movement.criteria, ...ending.criteria],
    advice: courseAdvice(reading, task),
    notes: [
      ...unread.notes,
      ...habitNotes(reading, task, evidence),
      ...movement.notes,
      ...ending.notes,
    ],
    untested: [...movement.untested, ...ending.untested],
    rates: movement.rates,
    doubt: movement.doubt ?? ending.doubt,
    praise: movement.praise,
  };
}

/** The order of findings. A likely cause, such as a fixed seed, comes before its symptoms. */
const CAUSES = ["seed", "moves", "start", "chances", "independence", "finish", "result", "drawing"];

function inOrder(findings: Fault[]): Fault[] {
  const rank = ({ kind, criterion }: Fault): number =>
    CAUSES.indexOf(kind === "seed" ? kind : criterion);
  return findings.sort((a, b) => rank(a) - rank(b));
}

/** A program that counts from 0 to 70 has 71 squares. That is reported as a course of 70. */
function courseOf({ track }: RaceReading): Course {
  const { length, laps } = track.rules;
  return { length: length % 10 === 1 ? length - 1 : length, laps };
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

/** The given course or the preset that the races were read on, counted from 0 or from 1. */
function usualCourse({ track }: RaceReading, task: RaceTask): RaceRules | undefined {
  const { length, laps } = track.rules;
  return (task.courseIsGiven ? [task.rules] : [SPRINT, MOUNTAINS]).find(
    (each) => each.laps === laps && [each.length, each.length + 1].includes(length),
  );
}

function courseAdvice(reading: RaceReading, task: RaceTask): Reason[] {
  if (task.courseIsGiven) return [];
  const { length, laps } = reading.track.rules;
  const usual = usualCourse(reading, task);
  return [
    usual
      ? reason(
          "course-guessed",
          "No course was given. It fits {preset}: {length, plural, one {# square} other {# squares}} and {laps, plural, one {# lap} other {# laps}}.",
          { preset: usual.name, length: usual.length, laps },
        )
      : reason(
          "other-course",
          "The course seems to be {length, plural, one {# square} other {# squares}} and {laps, plural, one {# lap} other {# laps}}, which is neither preset, and it is judged as that. To hold it to a course, state the length and the laps.",
          { length, laps },
        ),
  ];
}

function habitNotes(reading: RaceReading, task: RaceTask, { repeats }: Evidence): Reason[] {
  const { track, isDrawn } = reading;
  const { length } = track.rules;
  const usual = usualCourse(reading, task);
  const notes: Reason[] = [];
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
