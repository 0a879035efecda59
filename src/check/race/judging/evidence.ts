// Goes through a program's races once, and counts what they show. Nothing is judged here.

import { hash } from "../../../chance/seeds.ts";
import { itemAt, sum } from "../../../lists.ts";
import { numbersIn } from "../../output/lines.ts";
import type { Judgement, Passage } from "../../verdict.ts";
import { type Ending, endingOf, isClosed } from "../reading/endings.ts";
import type { Row } from "../reading/frames.ts";
import { isLegal, leadOf, type ReadRace, type Track } from "../reading/races.ts";
import type { RaceReading } from "../reading/reading.ts";
import { passageOf, StepCounts } from "./steps.ts";

export interface EndedRace extends Ending {
  /** The racers' final distances. `wentOnFrom` is the furthest that did not end the race. */
  distances: number[];
  wentOnFrom: number;
  /** Where they were in the frame before that. */
  previous: number[];
  passage: Passage;
  /** Whether its last tick seems to be behind a line such as "OUCH!!!". */
  endsHidden: boolean;
  /** The lines at its end that never come during a race. */
  closing: Row[];
  isClosed: boolean;
  isLast: boolean;
}

export interface Evidence {
  steps: StepCounts;
  ends: EndedRace[];
  /** Each race's first frame, where nothing can hide a tick before it. */
  openings: { distances: number[]; passage: Passage }[];
  /** What the first text says before its first frame. */
  banner: Row[];
  /** The lines from each race's first frame to its last, repeats included. */
  read: Passage[];
  games: number;
  repeats: number;
  /** Of the impossible steps that pass over a line, how many a number on that line would explain. */
  passedOver: { wrongSteps: number; positions: number };
  /** The outputs in which a race came to its end, and something was said of it. */
  finished: Set<string>;
  replay?: Judgement["replay"];
}

/** A race with this much entropy, in nats, does not come twice by chance. */
const UNIQUE_ENTROPY = 25;
const FINGERPRINT_TICKS = 60;
/** Enough to find any fault that is not very rare, and few enough to bound the memory. */
const MOST_KEPT = 10_000;

export function gatherEvidence(reading: RaceReading): Evidence {
  const { track, asides } = reading;
  const evidence: Evidence = {
    steps: new StepCounts(reading),
    ends: [],
    openings: [],
    banner: [],
    read: [],
    games: 0,
    repeats: 0,
    passedOver: { wrongSteps: 0, positions: 0 },
    finished: new Set(),
  };
  const entropy = -sum(track.kinds.flat().map(({ chance }) => chance * Math.log(chance)));
  const known = new Set<string>();
  for (const race of reading.races) {
    const { ticks } = race;
    if (hasMovement(race)) evidence.read.push(linesOf(race));
    const ended = endOf(race, reading);
    if (ended.closing.length > 0 && ["drawn", "undrawn"].includes(ended.ending))
      evidence.finished.add(ended.passage.output.name ?? "");
    const key = `${ticks.length} ${hash(
      ticks
        .slice(0, FINGERPRINT_TICKS)
        .map(({ distances }) => distances)
        .join(),
    )}`;
    if (known.has(key) && ticks.length * entropy > UNIQUE_ENTROPY) {
      evidence.repeats++;
      continue;
    }
    known.add(key);

    const { frame, distances } = itemAt(ticks, 0);
    evidence.steps.add(ticks.slice(0, ended.last + 1), race.isFirst);
    if (evidence.games++ === 0) {
      evidence.banner = frame.before;
      evidence.replay = replayOf(race, reading, ended.last);
    }
    if (evidence.games > MOST_KEPT) continue;
    evidence.ends.push(ended);
    if (!reading.isDrawn) countPassedOver(evidence.passedOver, race, track);
    if (
      distances.every(Number.isFinite) &&
      !frame.before.some(({ form }) => asides.get(form) === false)
    )
      evidence.openings.push({ distances, passage: passageOf(frame.rows) });
  }
  return evidence;
}

/** A label shifts this far as the numbers before it grow. */
const LABEL_SHIFT = 2;

/** Below a track with T and H on it, lines such as "T 9 H 12" look like a race in which nobody moves. */
function hasMovement({ ticks }: ReadRace): boolean {
  const start = itemAt(ticks, 0).distances;
  return ticks.some(({ distances }) =>
    distances.some((at, racer) => Math.abs(at - (start[racer] || 0)) > LABEL_SHIFT),
  );
}

function linesOf({ ticks }: ReadRace): Passage {
  const ends = [itemAt(ticks, 0), itemAt(ticks, ticks.length - 1)];
  const { output, first, last } = passageOf(ends.flatMap(({ frame }) => frame.rows));
  return { output, first, last };
}

function countPassedOver(counts: Evidence["passedOver"], { ticks }: ReadRace, track: Track): void {
  track.origins.forEach((origin, racer) => {
    let from = Number.NaN;
    let between: Row[] = [];
    for (const { frame, distances } of ticks) {
      const to = itemAt(distances, racer);
      if (from >= 0 && to >= 0 && between.length > 0 && !isLegal(track, racer, from, to)) {
        const squares = between
          .flatMap(({ text }) => numbersIn(text))
          .map(({ value }) => value - origin);
        counts.wrongSteps++;
        if (squares.some((at) => isLegal(track, racer, from, at) && isLegal(track, racer, at, to)))
          counts.positions++;
      }
      if (Number.isFinite(to)) [from, between] = [to, []];
      between.push(...frame.after);
    }
  });
}

function endOf(race: ReadRace, { track, asides, usual }: RaceReading): EndedRace {
  const { ticks, isLast } = race;
  const { after } = itemAt(ticks, ticks.length - 1).frame;
  const opening = after.findIndex(({ form }) => !asides.has(form));
  const hidden = after
    .slice(0, opening < 0 ? undefined : opening)
    .filter(({ form }) => !asides.get(form));
  const ending = endingOf(race, track, hidden.length);
  const { distances, frame } = itemAt(ticks, ending.last);
  const later = ticks.slice(ending.last, ending.last + 3).map((tick) => tick.frame);
  // An empty lane, drawn after its racer has passed the end, is not an announcement.
  const says = ({ form, wording, text }: Row): boolean =>
    !asides.has(form) && !(usual.has(wording) && /(.{1,5})\1{12}/.test(text));
  return {
    ...ending,
    distances,
    previous: ticks[ending.last - 1]?.distances ?? [],
    wentOnFrom: ticks.slice(0, ending.last).reduce((most, tick) => Math.max(most, leadOf(tick)), 0),
    passage: passageOf([
      ...frame.rows,
      ...(ending.ending === "runs on" ? (later[1]?.rows ?? []) : []),
    ]),
    endsHidden: hidden.length > 0,
    // The result may be printed just before the last frame.
    closing: [
      ...(ending.last > 0 ? frame.before : []),
      ...later.flatMap((each) => each.after),
    ].filter(says),
    isClosed: isClosed(race),
    isLast,
  };
}

function replayOf({ ticks }: ReadRace, { track }: RaceReading, last: number): Judgement["replay"] {
  const distances = ticks
    .slice(0, Math.min(last + 1, 2 * MOST_KEPT))
    .filter((tick) => tick.distances.every(Number.isFinite))
    .map((tick) => tick.distances.map((distance) => Math.min(Math.max(distance, 0), track.finish)));
  return distances.length > 0 ? { rules: track.rules, distances } : undefined;
}
