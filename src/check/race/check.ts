// Judges a program for the tortoise and the hare, from the positions that it prints.

import { appendTo } from "../../chance/lists.ts";
import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { counted, listed } from "../../input/plain-text.ts";
import { type Judgement, judgement, type Output, unreadable } from "../verdict.ts";
import type { Layout } from "./frames.ts";
import { findLayout } from "./layout.ts";
import { findPlacing } from "./placing.ts";
import type { Placing } from "./races.ts";
import { readRaces } from "./reading.ts";
import { type BadStep, stepFindings } from "./steps.ts";

/** Four or five short races. With fewer, a wrong chance would too easily go unseen. */
const ENOUGH_TICKS = 250;
/** It takes this many wrong steps to see a pattern in them. */
const SEVERAL = 5;
/** One draw in ten that goes to the wrong move. */
const USUAL_FAULT_POINTS = 10;
/** The shares of steps beyond which a pattern in them is believed. */
const SHARE = { halfTicks: 0.97, pushed: 0.7, otherMoves: 0.25, tooWrongToPair: 0.1 };
/** A race over 70 squares is a little longer than this. */
const TICKS_A_RACE = 50;

const PRINT_A_LINE = [
  "Print where the racers are after every tick. One line will do:",
  'Java:   System.out.println("T " + tortoise + " H " + hare);',
  'Python: print("T", tortoise, "H", hare)',
  'C:      printf("T %d H %d\\n", tortoise, hare);',
];

export function checkRace(
  outputs: readonly Output[],
  { rules, courseIsGiven }: { rules: RaceRules; courseIsGiven: boolean },
): Judgement {
  const layout = findLayout(outputs, rules.racers);
  if (!layout)
    return unreadable(
      "race",
      `The positions of ${listed(namesOf(rules))} could not be found in this.`,
      PRINT_A_LINE,
    );
  const placing = findPlacing(outputs, layout, rules, courseIsGiven);
  const seen = readRaces(outputs, layout, placing);
  const { counts, bad, ticks, games } = seen;
  const endings = seen.endings.judge(layout.kind === "track" && seen.hasBanner && games > 1);
  const { blamed, distortion } = sortOutBlame(
    bad,
    layout,
    seen.halfTicks > SHARE.halfTicks * ticks && bad.length >= SEVERAL,
  );
  const steps = stepFindings(blamed, placing, (racer) => counts.unseenMove(racer));
  // Where many steps are impossible, those that happen to fit say nothing about the generator.
  const pairs = blamed.length > SHARE.tooWrongToPair * ticks ? [] : counts.pairs.findings();
  const seeds = pairs.filter(({ kind }) => kind === "seed");
  // Wrong steps or a stuck generator would put the rates out too, and those are not told twice.
  const sound = [...rules.racers.keys()].filter(
    (racer) => seeds.length === 0 && !bad.some((each) => each.racer === racer && each.to >= 0),
  );
  const chance = distortion
    ? []
    : [
        ...sound.flatMap((racer) => counts.rateFindings(racer)),
        ...pairs.filter(({ kind }) => kind === "linked"),
      ];
  const findings = [
    ...(distortion ? [] : seeds.slice(0, 1)),
    ...steps.slice(0, distortion ? 1 : undefined),
    // Any step that was seen to be wrong says more, and would explain this.
    ...(bad.length === 0 && seen.meeting ? [seen.meeting] : []),
    ...chance,
    ...(distortion ? [] : endings.findings),
  ];
  const notes = [...readingNotes(layout, placing, rules, courseIsGiven), ...endings.notes];
  if (seen.repeats > 0)
    notes.push(
      `${counted(seen.repeats, "race")} repeated an earlier one, and counted once. Runs that start in the same second do that if they seed from the clock. If one run repeats itself, seed once at its start.`,
    );
  if (seen.carries)
    notes.push(
      "At the turn, overshoot or a slip is carried round. Our own race stops it at the end square, and the exercise leaves that open.",
    );
  if (blamed.length > SHARE.otherMoves * ticks)
    notes.push(
      "So many steps are wrong that your exercise may have other moves. If so, give its table as the rules.",
    );
  if (distortion && findings.length > 0) notes.push(distortion);
  const more = Math.ceil((ENOUGH_TICKS - ticks) / Math.max(TICKS_A_RACE, ticks / games));
  const tooLittle =
    ticks < ENOUGH_TICKS
      ? `Nothing is wrong so far, but ${counted(ticks, "tick")} cannot show whether the chances are right. Bring ${ENOUGH_TICKS}: about ${counted(more, "more race")}.`
      : undefined;
  const passed = `Every step in ${counted(games, "race")} (${counted(ticks, "tick")}) is possible, and the moves come as often as they should. A chance that is ${counted(counts.detectable(), "point")} off would have shown.`;
  const mayMissUsualFault =
    !tooLittle && findings.length === 0 && counts.detectable() > USUAL_FAULT_POINTS;
  const untested = [
    ...(mayMissUsualFault
      ? [
          `Whether a chance is ${USUAL_FAULT_POINTS} points off, which is the commonest fault. More races would make sure: about ${counted(Math.ceil(games * (counts.detectable() / USUAL_FAULT_POINTS) ** 2), "race")} in all.`,
        ]
      : []),
    ...endings.untested,
    ...(layout.kind === "track" ? [] : ["How the race is drawn: only its numbers were read."]),
  ];
  return judgement(
    "race",
    { games, findings, notes, untested, rates: counts.rates(), replay: seen.replay },
    distortion ?? tooLittle,
    passed,
  );
}

/** Only the racer at fault is blamed, and nobody where the drawing is too distorted to tell. */
function sortOutBlame(
  bad: BadStep[],
  layout: Layout,
  printsHalfTicks: boolean,
): { blamed: BadStep[]; distortion?: string } {
  if (printsHalfTicks) {
    return {
      blamed: [],
      distortion:
        "Only one racer moves between one printing and the next, so ticks cannot be told apart. Print once a tick, after all have moved.",
    };
  }
  if (layout.kind === "numbers") return { blamed: bad };
  const byRacer = new Map<number, BadStep[]>();
  for (const each of bad) appendTo(byRacer, each.racer, each);
  const pushed = [...byRacer]
    .filter(
      ([, steps]) =>
        byRacer.size > 1 &&
        bad.length >= SEVERAL &&
        steps.filter((each) => each.pushed).length > SHARE.pushed * steps.length,
    )
    .map(([racer]) => racer);
  if (pushed.length === 0) return { blamed: bad };
  return {
    blamed: bad.filter(({ racer }) => !pushed.includes(racer)),
    distortion:
      "The drawing is distorted when a racer is at an end of the track, so some steps cannot be judged. A position may be going below 1 or past the finish. Print the positions as numbers too.",
  };
}

function readingNotes(
  layout: Layout,
  { rules, origin }: Placing,
  given: RaceRules,
  courseIsGiven: boolean,
): string[] {
  const course = `${counted(rules.length, "square")} and ${counted(rules.laps, "lap")}`;
  const usual = courseIsGiven ? [given] : [SPRINT, MOUNTAINS];
  const preset = usual.find(
    ({ length, laps }) =>
      laps === rules.laps &&
      (length === rules.length || (origin === 0 && length === rules.length - 1)),
  );
  const notes = [
    layout.kind === "track" ? "This was read as a drawn track." : "This was read as numbers.",
  ];
  if (!preset)
    notes.push(
      `The course seems to be ${course}, which is neither preset, and it is judged as that. To hold it to a course, state the length and the laps.`,
    );
  else if (!courseIsGiven)
    notes.push(
      `No course was given. It fits ${preset.name}: ${counted(preset.length, "square")} and ${counted(preset.laps, "lap")}.`,
    );
  if (origin === 0 && (layout.kind === "numbers" || preset?.length === rules.length - 1))
    notes.push(
      "Squares are counted from 0, which the exercise leaves open. Here the start is called square 1.",
    );
  return notes;
}
