// Judges a race in a window, from four runs: a whole race, a race in which the other racer wins, the buttons, and the keys.

import type { RaceRules } from "../../games/race/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { msg, t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName as racerName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { type Assessment, type Fault, nothingRead, type Outcome, untested } from "../assessment.ts";
import type { Probed } from "../exercise.ts";
import { assessRace } from "../race/check.ts";
import type { Output } from "../verdict.ts";
import { judgeButtons, judgeKeys, judgePace } from "./controls.ts";
import { endingOf, judgeFinish, judgeResult } from "./ending.ts";
import { fieldsIn, isSquare, type RacerField, racersAmong, shownName } from "./fields.ts";
import {
  eventsOf,
  type Probe,
  type ProbePlan,
  picturesIn,
  type Report,
  reportOf,
} from "./report.ts";
import { asPrinted, beforeLeap, hasMissedTicks, type Tick, ticksIn } from "./ticks.ts";

/** A race of 17 minutes takes four seconds. Keys are tried more slowly, so that the race does not end meanwhile. */
const SPEED = { race: 300, keys: 30, buttons: 1 };
const OF_MOVES = ["moves", "chances", "start", "independence"];
const OF_FIELDS = [...OF_MOVES, "finish", "result"];
const MOST_LISTED = 8;

type Verdicts = (Outcome | Fault)[];

const isFault = (each: Outcome | Fault): each is Fault => "criterion" in each;

export async function probeRace(
  rules: RaceRules,
  labels: readonly string[] | undefined,
  probe: Probe,
): Promise<Probed> {
  const watch = async (run: ProbePlan["run"], more: Partial<ProbePlan> = {}): Promise<Report> =>
    reportOf(await probe({ run, speed: SPEED[run], ...more }));
  const [race, buttons] = await Promise.all([watch("race", { pictures: true }), watch("buttons")]);
  const errors = race.errors || buttons.errors;
  if (eventsOf(race, "window").length === 0)
    return {
      assessment: nothingRead(reason("no-window", "It did not open a window.")),
      outputs: [],
      pictures: [],
      errors,
    };
  const all = fieldsIn(race);
  const fields = racersAmong(all, rules.racers, labels);
  const racers = fields?.map(({ name }) => name);
  const paints = race.samples.slice(1).every(({ changes }) => changes.size === 0);
  const [keys, read] = await Promise.all([
    watch("keys", { racers, paints }),
    fields
      ? readRaces(race, fields, rules, (more) => watch("race", { racers, ...more }))
      : undefined,
  ]);
  const controls = [
    judgeButtons(buttons, racers),
    judgeKeys(keys, fields !== undefined),
    judgePace(buttons, racers),
  ];
  const unknown = whyUnknown(all);
  const verdicts = [
    ...(read?.verdicts ?? OF_FIELDS.map((name) => untested(name, unknown))),
    ...controls,
  ];
  const open = verdicts.flatMap((each) =>
    !isFault(each) && each.verdict === "untested" ? each.message : [],
  );
  const assessment: Assessment = {
    ...read?.assessment,
    findings: verdicts.filter(isFault),
    criteria: verdicts.filter((each): each is Outcome => !isFault(each)),
    doubt: open[0],
    praise: msg(
      "The race, its buttons, its keys and its pace are right. The picture is for a person to judge.",
    ),
  };
  return { assessment, outputs: read?.outputs ?? [], pictures: picturesIn(race), errors };
}

function whyUnknown(fields: readonly RacerField[]): Reason {
  return fields.length > 1
    ? reason(
        "fields-in-doubt",
        "It is not clear which fields hold the racers' squares. They could be {names}.",
        {
          names: listed(fields.slice(0, MOST_LISTED).map(shownName), "or"),
        },
      )
    : reason(
        "no-fields",
        "No field was found that holds a racer's square. It may be a local variable, or the race may not have started.",
      );
}

async function readRaces(
  race: Report,
  fields: RacerField[],
  rules: RaceRules,
  raceAgain: (more: Partial<ProbePlan>) => Promise<Report>,
): Promise<{ verdicts: Verdicts; outputs: Output[]; assessment: Assessment }> {
  // What the fields hold before Start may not be where the race begins.
  const { ticks, isPieced } = ticksIn(race, fields, rules, eventsOf(race, "pressed")[0]?.at);
  const ending = endingOf(race, ticks, rules);
  const second = await raceAgain({
    held: itemAt(fields, ending.winner ?? 0).name,
    starts: fields.map(({ start }) => start),
  });
  const restarts = eventsOf(second, "restart").map(({ at }) => at);
  const other = endingOf(second, ticksIn(second, fields, rules, restarts.at(-1)).ticks, rules);
  const whole = beforeLeap(ticks.slice(0, ending.finish < 0 ? undefined : ending.finish), rules);
  const outputs = [whole, ...shortRaces(second, restarts, fields, rules)].map((each, at) => ({
    name: t("run {number}", { number: at + 1 }),
    text: asPrinted(each, rules),
  }));
  const moved = assessRace(outputs, {
    rules,
    courseIsGiven: true,
    labels: rules.racers.map(({ name }) => name),
  });
  const verdicts = [
    // The short races begin where the probe put them, so a fault in where races begin would be ours.
    ...(moved.findings ?? []).filter(
      ({ criterion, racer }) => OF_MOVES.includes(criterion) && (criterion !== "start" || racer),
    ),
    ...OF_MOVES.map(
      (name) =>
        moved.criteria?.find((each) => each.name === name) ?? untested(name, moved.doubt ?? UNSURE),
    ),
    judgeFinish(race, ticks, ending, rules),
    judgeResult([ending, other], rules),
  ];
  const isSure = (name: string): boolean =>
    OF_MOVES.includes(name)
      ? !isPieced && !hasMissedTicks(whole, rules) && (name !== "start" || fields.every(isSquare))
      : fields.every(isSquare);
  const reading = msg(
    "Read {racers}: {games, plural, one {# race} other {# races}}, {ticks, plural, one {# tick} other {# ticks}}.",
    {
      racers: listed(
        fields.map((field, at) =>
          t("{racer} as {source}", {
            racer: racerName(itemAt(rules.racers, at).name),
            source: shownName(field),
          }),
        ),
      ),
      games: 1,
      ticks: ticks.length,
    },
  );
  return {
    verdicts: verdicts.map((each) =>
      isFault(each) && !isSure(each.criterion) ? untested(each.criterion, UNSURE) : each,
    ),
    outputs,
    assessment: { games: 1, reading, rates: moved.rates },
  };
}

const UNSURE = reason(
  "fields-unsure",
  "The racers' fields do not move as they should, but they may have been misread. Look at the source.",
);

/** The stretches between restarts. If the fields are only copies, putting them back did nothing, and there are none. */
function shortRaces(
  report: Report,
  restarts: number[],
  fields: RacerField[],
  rules: RaceRules,
): Tick[][] {
  const start = { at: 0, squares: fields.map(() => 1) };
  const races = restarts
    .slice(1)
    .map((to, at) => [start, ...ticksIn(report, fields, rules, restarts[at], to).ticks]);
  return races.every((ticks) => beforeLeap(ticks, rules).length === ticks.length) ? races : [];
}
