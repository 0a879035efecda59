// Goes through a program's races once, and gathers their steps, moves and endings.

import { itemAt, sum } from "../../chance/lists.ts";
import { hash } from "../../chance/seeds.ts";
import { printedLines, shapeOf } from "../lines.ts";
import type { Finding, Judgement, Output } from "../verdict.ts";
import { Endings, endingOf } from "./endings.ts";
import { framesIn, type Layout } from "./frames.ts";
import { impossibleMeeting } from "./meetings.ts";
import { type Placing, racesIn, type Tick } from "./races.ts";
import { MoveCounts } from "./rates.ts";
import { type BadStep, badSteps, isAtTurn, leadsTo, resolveHidden } from "./steps.ts";

/** A race with this much entropy, in nats, does not come twice by chance. */
const UNIQUE_ENTROPY = 25;
const FINGERPRINT_TICKS = 60;
const MOST_BAD_STEPS = 5000;
const MOST_REPLAYED = 20_000;

interface Reading {
  counts: MoveCounts;
  endings: Endings;
  bad: BadStep[];
  meeting?: Finding;
  games: number;
  repeats: number;
  ticks: number;
  /** Ticks in which at most one racer moves. */
  halfTicks: number;
  carries: boolean;
  hasBanner: boolean;
  replay?: Judgement["replay"];
}

export function readRaces(outputs: readonly Output[], layout: Layout, placing: Placing): Reading {
  const seen: Reading = {
    counts: new MoveCounts(placing),
    endings: new Endings(placing),
    bad: [],
    games: 0,
    repeats: 0,
    ticks: 0,
    halfTicks: 0,
    carries: false,
    hasBanner: false,
  };
  const known = new Set<string>();
  const entropy = -sum(
    placing.course.racers.flat().map(({ chance }) => (chance > 0 ? chance * Math.log(chance) : 0)),
  );
  const { meetingShift } = layout;
  const hiddenUpTo =
    meetingShift === "hidden"
      ? Number.POSITIVE_INFINITY
      : typeof meetingShift === "number" && meetingShift > 0
        ? meetingShift - placing.origin
        : -1;
  for (const output of outputs) {
    let isFirst = true;
    for (const race of racesIn(framesIn(printedLines(output.text), layout), layout, placing)) {
      const key = fingerprint(race.ticks);
      const hasBanner = itemAt(race.ticks, 0).said.length > 0;
      const isRepeat = race.ticks.length * entropy > UNIQUE_ENTROPY && known.has(key);
      known.add(key);
      seen.hasBanner ||= hasBanner;
      if (isRepeat) seen.repeats++;
      else {
        resolveHidden(race, placing, layout);
        const ending = endingOf(race, placing);
        const ticks = race.ticks.slice(0, ending.last + 1);
        // A paste may begin or end in the middle of a race.
        seen.endings.add(race, ending, output, isFirst, race.isLast && !output.isWhole);
        addSteps(
          seen,
          ticks,
          placing,
          output,
          !isFirst || output.isWhole || opensWithBanner(ticks),
        );
        seen.counts.add(ticks, output, hiddenUpTo);
      }
      isFirst = false;
    }
  }
  return seen;
}

function addSteps(
  seen: Reading,
  ticks: Tick[],
  placing: Placing,
  output: Output,
  fromStart: boolean,
): void {
  const { course, rules } = placing;
  seen.games++;
  seen.meeting ??= impossibleMeeting(ticks, placing, output);
  seen.ticks += ticks.length - 1;
  if (seen.bad.length < MOST_BAD_STEPS)
    seen.bad.push(...badSteps(ticks, placing, output, fromStart).slice(0, MOST_BAD_STEPS));
  ticks.forEach(({ distances }, index) => {
    const before = ticks[index - 1]?.distances;
    if (!before) return;
    if (distances.filter((to, racer) => to !== before[racer]).length < 2) seen.halfTicks++;
    seen.carries ||= distances.some(
      (to, racer) =>
        Number.isFinite(to + itemAt(before, racer)) &&
        isAtTurn(placing, racer, itemAt(before, racer)) &&
        !leadsTo(course, racer, itemAt(before, racer), to),
    );
  });
  const onCourse = (distance: number): number => Math.min(Math.max(distance, 0), course.finish);
  seen.replay ??= {
    rules,
    distances: ticks
      .slice(0, MOST_REPLAYED)
      .filter(({ distances }) => distances.every(Number.isFinite))
      .map(({ distances }) => distances.map(onCourse)),
  };
}

/** Words that come before a race's first frame, and never again, show that it starts there. */
function opensWithBanner([first, ...later]: readonly Tick[]): boolean {
  const ordinary = new Set(later.flatMap(({ said }) => said.map(({ text }) => shapeOf(text))));
  return (
    first?.said.some(({ text, number }) => number > 1 && !ordinary.has(shapeOf(text))) ?? false
  );
}

/** A short stand-in for a whole race's positions. */
function fingerprint(ticks: readonly Tick[]): string {
  return `${ticks.length} ${hash(
    ticks
      .slice(0, FINGERPRINT_TICKS)
      .map(({ distances }) => distances)
      .join(),
  )}`;
}
