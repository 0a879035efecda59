// Judges the race itself, once it is known which fields hold the racers' squares.

import type { RaceRules } from "../../games/race/rules.ts";
import { reason } from "../../input/parsed.ts";
import { type Message, msg, t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName as racerName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { type Assessment, type Fault, type Outcome, untested } from "../assessment.ts";
import { assessRace } from "../race/check.ts";
import type { Output } from "../verdict.ts";
import { endingOf, judgeFinish, judgeResult } from "./ending.ts";
import { isSquare, type RacerField, shownName } from "./fields.ts";
import { eventsOf, type ProbePlan, type Report } from "./report.ts";
import { asPrinted, beforeLeap, hasMissedTicks, lapsOf, type Tick, ticksIn } from "./ticks.ts";

export const OF_MOVES = ["moves", "chances", "start", "independence"];

export type Verdict = Outcome | Fault;

export const isFault = (each: Verdict): each is Fault => "criterion" in each;

/** Longer than anyone gets in one of the short races. */
const SHORT_COURSE = 150;

const UNSURE = reason(
  "fields-unsure",
  "The racers' fields do not move as they should, but they may have been misread. Look at the source.",
);

export async function judgeRaces(
  race: Report,
  fields: RacerField[],
  rules: RaceRules,
  raceAgain: (more: Partial<ProbePlan>) => Promise<Report>,
): Promise<{ verdicts: Verdict[]; outputs: Output[]; assessment: Assessment }> {
  // What the fields hold before Start may not be where the race begins.
  const { ticks, isPieced } = ticksIn(race, fields, rules, eventsOf(race, "pressed")[0]?.at);
  const ending = endingOf(race, ticks, rules);
  const starts = fields.map(({ start }) => start);
  // The winner is held back in the next race. After a tie, each racer is in turn.
  const held =
    ending.kind === "finished" && ending.winner === undefined
      ? fields
      : [itemAt(fields, ending.winner ?? 0)];
  const others = await Promise.all(held.map(({ name }) => raceAgain({ held: name, starts })));
  const endings = others.map((other) =>
    endingOf(
      other,
      ticksIn(other, fields, rules, eventsOf(other, "restart").at(-1)?.at).ticks,
      rules,
    ),
  );
  const whole = beforeLeap(ticks.slice(0, ending.near), rules);
  const laps = lapsOf(whole, rules);
  const outputs = [...laps, ...(isPieced ? [] : shortRaces(itemAt(others, 0), fields, rules))].map(
    (each, at) => ({
      name: t("run {number}", { number: at + 1 }),
      text: asPrinted(each, rules),
    }),
  );
  const moved = assessMoves(outputs.slice(0, laps.length), rules, 3 * rules.length);
  const started =
    outputs.length > laps.length
      ? assessMoves(outputs.slice(laps.length), rules, SHORT_COURSE)
      : moved;
  const verdicts = [
    ...OF_MOVES.flatMap((name) => verdictsOn(name, name === "start" ? started : moved)),
    judgeFinish(race, ticks, ending, rules),
    judgeResult([ending, ...endings], rules),
  ];
  const areMovesSure = !isPieced && !hasMissedTicks(whole, rules);
  // Where a race starts and ends is not sure if its squares were worked out from pixels.
  const isSure = (name: string): boolean =>
    (areMovesSure || !OF_MOVES.includes(name)) &&
    (fields.every(isSquare) || !["start", "finish", "result"].includes(name));
  return {
    verdicts: verdicts.map((each) =>
      isFault(each) && !isSure(each.criterion) ? untested(each.criterion, UNSURE) : each,
    ),
    outputs,
    assessment: { games: 1, reading: readingOf(fields, rules, ticks.length), rates: moved.rates },
  };
}

/** The checker of printed races is given one straight course, whose end nobody reaches. */
function assessMoves(outputs: Output[], rules: RaceRules, length: number): Assessment {
  const straight = { ...rules, length, laps: 1 };
  return assessRace(outputs, {
    rules: straight,
    courseIsGiven: true,
    labels: rules.racers.map(({ name }) => name),
  });
}

function verdictsOn(name: string, { findings = [], criteria = [] }: Assessment): Verdict[] {
  // The short races begin where the probe put them, so a fault in where races begin would be ours.
  const faults = findings.filter(
    ({ criterion, racer }) => criterion === name && (name !== "start" || racer),
  );
  return faults.length > 0
    ? faults
    : [criteria.find((each) => each.name === name) ?? untested(name, UNSURE)];
}

/** The stretches between restarts. If the fields are only copies, putting them back did nothing, and there are none. */
function shortRaces(report: Report, fields: RacerField[], rules: RaceRules): Tick[][] {
  const restarts = eventsOf(report, "restart").map(({ at }) => at);
  const start = { at: 0, squares: fields.map(() => 1) };
  const races = restarts
    .slice(1)
    .map((to, at) => [start, ...ticksIn(report, fields, rules, restarts[at], to).ticks]);
  return races.every((ticks) => beforeLeap(ticks, rules).length === ticks.length) ? races : [];
}

function readingOf(fields: RacerField[], { racers }: RaceRules, ticks: number): Message {
  const sources = fields.map((field, at) =>
    t("{racer} as {source}", {
      racer: racerName(itemAt(racers, at).name),
      source: shownName(field),
    }),
  );
  return msg(
    "Read {racers}: {games, plural, one {# race} other {# races}}, {ticks, plural, one {# tick} other {# ticks}}.",
    {
      racers: listed(sources),
      games: 1,
      ticks,
    },
  );
}
