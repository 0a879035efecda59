// Counts each racer's steps, by where they go and by why each might be a misreading.

import { addTo, itemAt } from "../../../lists.ts";
import type { Passage } from "../../verdict.ts";
import type { Row } from "../reading/frames.ts";
import { isAtTurn, isLegal, leadOf, type Tick } from "../reading/races.ts";
import type { RaceReading } from "../reading/reading.ts";

/** Why a step may not be the move that it seems to be. */
const DOUBTS = [
  "none",
  // Among a race's first or last frames, where a program often prints something else.
  "edge",
  "turn",
  // An odd line, or a frame without this racer, lies between its two ends.
  "hidden",
  // The frame leaves the racer out, so it may have stood still.
  "unmentioned",
  // On a shared track, the marks touch, change places, or one is held at the start.
  "meeting",
  "passing",
  "pushed",
  // It is off the track, or far along it, just when a slip could have taken it past the start.
  "vanished",
] as const;

export interface Step {
  from: number;
  to: number;
  isLegal: boolean;
  doubt: (typeof DOUBTS)[number];
  /**
   * Whether it may be counted for chances: 1 if it could not have ended unseen, and 2 if no fault in the
   * drawing or at the start could touch it either. This rests only on what was known before the step.
   * If it rested on how the step turned out, a right program's counts would be biased.
   */
  fairness: 0 | 1 | 2;
  /** Whether it is between two usual lines, on which every other racer's step is legal. */
  isAlone: boolean;
  /** Whether the racer is back in sight, after a slip near the start may have taken it off the track. */
  isReturn: boolean;
  count: number;
  /** The two lines that show the first of these `count` steps. */
  rows: (Row | undefined)[];
}

/** Marks this near may be a meeting, drawn as "TH" or "T&H". */
const TOUCHING = 2;
const EDGE_TICKS = 2;

/** A tick, with its number and how many lines so far in its race may have hidden a tick. */
interface CountedTick extends Tick {
  index: number;
  oddLines: number;
  isAtEdge: boolean;
}

export class StepCounts {
  private readonly reading: RaceReading;
  private readonly steps: Map<number, Step>[];
  /** `pairs[a][b]` counts the size of a's step against b's on one tick, or against its own next. */
  readonly pairs: Map<number, Map<number, number>>[][];
  ticks = 0;
  /** Ticks in which at most one racer moves. */
  halfTicks = 0;
  /** Whether the text seems to have been cut, so that a lone wrong step might be another cut. */
  isBroken = false;

  constructor(reading: RaceReading) {
    const { kinds } = reading.track;
    this.reading = reading;
    this.steps = kinds.map(() => new Map());
    this.pairs = kinds.map(() => kinds.map(() => new Map()));
  }

  of(racer: number): Step[] {
    return [...itemAt(this.steps, racer).values()];
  }

  add(ticks: readonly Tick[], isFirst: boolean): void {
    const { track, asides } = this.reading;
    this.isBroken ||= !isFirst && leadOf(itemAt(ticks, 0)) > 3 * track.reach;
    this.ticks += ticks.length - 1;
    // For each racer: where it was last seen, and the size of its last step.
    let seen: CountedTick[] = [];
    let sizes = track.kinds.map(() => Number.NaN);
    let oddLines = 0;
    ticks.forEach(({ frame, distances }, index) => {
      const odd = frame.before.filter(({ form }) => !asides.get(form)).length;
      oddLines += odd;
      const isAtEdge = index <= EDGE_TICKS || index >= ticks.length - EDGE_TICKS;
      const now = { frame, distances, index, oddLines, isAtEdge };
      if (index === 0) seen = distances.map(() => now);
      else sizes = this.addTick(seen, now, sizes, odd > 0);
    });
  }

  /** Counts each racer's step and moves `seen` on. Gives the sizes that say something of independence. */
  private addTick(
    seen: CountedTick[],
    now: CountedTick,
    earlier: number[],
    isOdd: boolean,
  ): number[] {
    const { track } = this.reading;
    const from: number[] = [];
    let [legal, moved] = [0, 0];
    for (let racer = 0; racer < seen.length; racer++) {
      const start = itemAt(itemAt(seen, racer).distances, racer);
      const to = itemAt(now.distances, racer);
      from.push(start);
      if (isLegal(track, racer, start, to)) legal++;
      if (to !== start) moved++;
    }
    if (moved < 2) this.halfTicks++;
    if (legal === 0 && !isOdd && now.index > 1)
      this.isBroken ||= [...from, ...now.distances].every((at) => at > 0);
    const fairness = now.index === 1 ? 0 : fairnessOf(this.reading, from);
    const sizes = seen.map((then, racer) => this.addStep(racer, then, now, fairness, legal));
    seen.forEach((_, racer) => {
      if (Number.isFinite(now.distances[racer])) seen[racer] = now;
    });
    this.countPairs(earlier, sizes);
    return sizes;
  }

  /** `legal` is how many racers make a legal step on this tick. */
  private addStep(
    racer: number,
    then: CountedTick,
    now: CountedTick,
    fairness: Step["fairness"],
    legal: number,
  ): number {
    const { track } = this.reading;
    const from = itemAt(then.distances, racer);
    const shown = itemAt(now.distances, racer);
    if (Number.isNaN(from)) return Number.NaN;
    const to = Number.isNaN(shown) ? from : shown;
    const doubt = doubtOf(this.reading, racer, then, now);
    const isAlone =
      legal === track.kinds.length - 1 &&
      !isLegal(track, racer, from, shown) &&
      isInPlainSight(this.reading, racer, then, now);
    const isReturn =
      now.index > then.index + 1 && shown >= 0 && track.landings(racer, from).includes(0);
    const flags =
      ((DOUBTS.indexOf(doubt) * 3 + fairness) * 2 + Number(isAlone)) * 2 + Number(isReturn);
    const key = (from * 4096 + to - from) * 128 + flags;
    const steps = itemAt(this.steps, racer);
    const known = steps.get(key);
    if (known) known.count++;
    else
      steps.set(key, {
        from,
        to,
        isLegal: isLegal(track, racer, from, to),
        doubt,
        fairness,
        isAlone,
        isReturn,
        count: 1,
        rows: rowsOf(racer, then, now),
      });
    // Near the start, a step's size depends on the step before.
    const isFree = fairness > 0 && from >= track.reach && doubt !== "hidden";
    return isFree && Math.abs(shown - from) <= 2 * track.reach ? shown - from : Number.NaN;
  }

  private countPairs(earlier: readonly number[], sizes: readonly number[]): void {
    sizes.forEach((second, b) => {
      for (let a = 0; a <= b; a++) {
        const first = itemAt(a === b ? earlier : sizes, a);
        if (Number.isNaN(first + second)) continue;
        const table = itemAt(itemAt(this.pairs, a), b);
        const row = table.get(first) ?? new Map<number, number>();
        addTo(row, second, 1);
        table.set(first, row);
      }
    });
  }
}

function rowsOf(racer: number, then: Tick, { frame }: Tick): Step["rows"] {
  return [then.frame.rows[racer], frame.rows[racer] ?? frame.rows.find(Boolean)];
}

/** Whether a step is safe to judge: its lines have the usual wording, and the tick is whole. */
function isInPlainSight(
  { track, usual }: RaceReading,
  racer: number,
  then: CountedTick,
  now: CountedTick,
): boolean {
  // Some programs stop in the middle of a tick, as soon as one racer has finished.
  const isCutShort = now.distances[racer] === then.distances[racer] && leadOf(now) >= track.finish;
  return (
    !isCutShort &&
    (now.index > 1 || then.distances.every((at) => at === 0)) &&
    rowsOf(racer, then, now).every((row) => row && usual.has(row.wording))
  );
}

function doubtOf(
  reading: RaceReading,
  racer: number,
  then: CountedTick,
  now: CountedTick,
): Step["doubt"] {
  const { track, isDrawn, sharesTrack } = reading;
  if (isDrawn && hasVanished(reading, racer, then, now)) return "vanished";
  if (Number.isNaN(now.distances[racer])) return "unmentioned";
  if (now.oddLines > then.oddLines || now.index > then.index + 1) return "hidden";
  if (isAtTurn(track, racer, itemAt(then.distances, racer))) return "turn";
  if (now.isAtEdge) return "edge";
  return sharesTrack ? doubtAmongRivals(racer, then.distances, now.distances) : "none";
}

function hasVanished(
  { track }: RaceReading,
  racer: number,
  then: CountedTick,
  now: CountedTick,
): boolean {
  const from = itemAt(then.distances, racer);
  const to = itemAt(now.distances, racer);
  const frames = now.index - then.index;
  const oddLines = now.oddLines - then.oddLines;
  const furthest =
    oddLines > 0
      ? (frames + oddLines) * itemAt(track.forward, racer) + TOUCHING
      : (frames + 1) * track.reach;
  if (!(to - from > furthest || (Number.isNaN(to) && frames === 1))) return false;
  const landings = track.landings(racer, from);
  const mayBeCovered = now.distances.some(
    (theirs, other) => other !== racer && !landings.every((at) => Math.abs(at - theirs) > 1),
  );
  return landings.includes(0) && (to > 0 || !mayBeCovered);
}

function doubtAmongRivals(racer: number, before: number[], after: number[]): Step["doubt"] {
  for (let other = 0; other < before.length; other++) {
    if (other === racer) continue;
    const leadBefore = itemAt(before, racer) - itemAt(before, other);
    const leadAfter = itemAt(after, racer) - itemAt(after, other);
    if (!(Math.abs(leadBefore) > TOUCHING && Math.abs(leadAfter) > TOUCHING)) return "meeting";
    if (!(itemAt(before, other) > 0 && itemAt(after, other) > 0)) return "pushed";
    if (leadBefore * leadAfter < 0) return "passing";
  }
  return "none";
}

function fairnessOf(
  { track, showsMeetings, sharesTrack }: RaceReading,
  from: readonly number[],
): Step["fairness"] {
  let isApart = true;
  for (let racer = 0; racer < from.length; racer++) {
    const at = itemAt(from, racer);
    if (!(at >= 0) || isAtTurn(track, racer, at)) return 0;
    const own = track.landings(racer, at);
    // The last tick of a race is often not drawn.
    if (own.includes(track.finish)) return 0;
    isApart &&= !own.includes(0);
    for (let rival = 0; rival < racer; rival++) {
      const lead = at - itemAt(from, rival);
      if (Math.abs(lead) > 2 * track.reach) continue;
      const theirs = track.landings(rival, itemAt(from, rival));
      if (!showsMeetings && own.some((landing) => theirs.includes(landing))) return 0;
      if (sharesTrack)
        isApart &&= lead > 0 ? staysAhead(lead, own, theirs) : staysAhead(-lead, theirs, own);
    }
  }
  return isApart ? 2 : 1;
}

function staysAhead(lead: number, leader: number[], follower: number[]): boolean {
  return lead > TOUCHING && Math.min(...leader) > Math.max(...follower);
}

/** From the first of these lines to the last. */
export function passageOf(rows: readonly (Row | undefined)[]): Passage {
  const shown = [...new Set(rows)].flatMap((row) => row ?? []);
  const numbers = shown.map(({ number }) => number);
  return {
    output: itemAt(shown, 0).output,
    first: Math.min(...numbers),
    last: Math.max(...numbers),
    drawings: shown.length > 1 ? shown.map(({ text }) => text) : undefined,
  };
}

export function total(steps: readonly Step[]): number {
  return steps.reduce((sum, { count }) => sum + count, 0);
}
