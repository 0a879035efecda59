// Judges a race in a window, from four runs: a whole race, a race in which the other racer wins, the buttons, and the keys.

import type { RaceRules } from "../../games/race/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { type Assessment, nothingRead, type Outcome, untested } from "../assessment.ts";
import type { Probed } from "../exercise.ts";
import { judgeButtons, judgeKeys, judgePace } from "./controls.ts";
import { fieldsIn, type RacerField, racersAmong, shownName } from "./fields.ts";
import { isFault, judgeRaces, OF_MOVES } from "./races.ts";
import {
  eventsOf,
  type Probe,
  type ProbePlan,
  picturesIn,
  type Report,
  reportOf,
} from "./report.ts";

/** A race of 17 minutes takes four seconds. Keys are tried more slowly, so that the race does not end meanwhile. */
const SPEED = { race: 300, keys: 30, buttons: 1 };
const OF_FIELDS = [...OF_MOVES, "finish", "result"];
const MOST_LISTED = 8;

export async function probeRace(
  rules: RaceRules,
  labels: readonly string[] | undefined,
  probe: Probe,
): Promise<Probed> {
  const watch = async (run: ProbePlan["run"], more: Partial<ProbePlan> = {}): Promise<Report> =>
    reportOf(await probe({ run, speed: SPEED[run], ...more }));
  // The buttons take longest, since they are tried on the real clock, so the other runs go on beside them.
  const pressing = watch("buttons");
  const race = await watch("race", { pictures: true });
  const { errors } = race;
  if (eventsOf(race, "window").length === 0) {
    await pressing;
    const assessment = nothingRead(reason("no-window", "It did not open a window."));
    return { assessment, outputs: [], pictures: [], errors };
  }
  const all = fieldsIn(race);
  const fields = racersAmong(all, rules.racers, labels);
  const racers = fields?.map(({ name }) => name);
  const paints = race.samples.slice(1).every(({ changes }) => changes.size === 0);
  const [buttons, keys, read] = await Promise.all([
    pressing,
    watch("keys", { racers, paints }),
    fields
      ? judgeRaces(race, fields, rules, (more) => watch("race", { racers, ...more }))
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
