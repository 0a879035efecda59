// Counts each racer's steps, by where they go and by how far each can be believed.

import { itemAt, without } from "../../chance/lists.ts";
import type { Place } from "../verdict.ts";
import type { Row } from "./frames.ts";
import { longestMove } from "./kinds.ts";
import { isAtTurn, isLegal, type Tick } from "./races.ts";
import type { Reading } from "./reading.ts";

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
  count: number;
  /** The two lines that show the first of them. */
  rows: (Row | undefined)[];
}

/** Marks this near may be a meeting, drawn as "TH" or "T&H". */
const TOUCHING = 2;
const EDGE_TICKS = 2;

export class StepCounts {
  private readonly reading: Reading;
  private readonly reach: number;
  private readonly forward: number[];
  private readonly rivals: number[][];
  private readonly steps: Map<number, Step>[];
  /** `pairs[a][b]` counts the size of a's step against b's on one tick, or against its own next. */
  readonly pairs: Map<number, Map<number, number>>[][];
  ticks = 0;
  /** Ticks in which at most one racer moves. */
  halfTicks = 0;
  /** Whether the text seems to have been cut, so that a lone wrong step might be another cut. */
  isBroken = false;

  constructor(reading: Reading) {
    const { kinds } = reading.track;
    this.reading = reading;
    this.steps = kinds.map(() => new Map());
    this.pairs = kinds.map(() => kinds.map(() => new Map()));
    this.rivals = kinds.map((_, racer) => without([...kinds.keys()], racer));
    this.forward = kinds.map((own) => Math.max(...own.map(({ squares }) => squares)));
    this.reach = longestMove(reading.track.rules.racers);
  }

  of(racer: number): Step[] {
    return [...itemAt(this.steps, racer).values()];
  }

  add(ticks: readonly Tick[], isFirst: boolean): void {
    const { track, asides } = this.reading;
    const opening = itemAt(ticks, 0).distances;
    this.isBroken ||= !isFirst && opening.some((at) => at > 3 * this.reach);
    this.ticks += ticks.length - 1;
    // For each racer: the tick in which it was last seen, and the size of its step then.
    const seen = opening.map(() => 0);
    let sizes = opening.map(() => Number.NaN);
    // For each tick, how many lines so far may have hidden another.
    const odd = [0];
    for (let index = 1; index < ticks.length; index++) {
      const { distances, frame } = itemAt(ticks, index);
      odd.push(
        itemAt(odd, index - 1) + frame.before.filter(({ form }) => !asides.get(form)).length,
      );
      const from = seen.map((tick, racer) => itemAt(itemAt(ticks, tick).distances, racer));
      const legal = distances.map((to, racer) => isLegal(track, racer, itemAt(from, racer), to));
      const fairness = index === 1 ? 0 : this.fairnessOf(from);
      const earlier = sizes;
      sizes = distances.map((to, racer) => {
        const start = itemAt(from, racer);
        const since = itemAt(seen, racer);
        if (Number.isFinite(to)) seen[racer] = index;
        if (Number.isNaN(start)) return Number.NaN;
        const doubt = this.doubtOf(
          ticks,
          racer,
          since,
          index,
          itemAt(odd, index) - itemAt(odd, since),
        );
        const rows = [
          itemAt(ticks, since).frame.rows[racer],
          frame.rows[racer] ?? frame.rows.find(Boolean),
        ];
        const isAlone =
          !legal[racer] &&
          legal.every((each, other) => each || other === racer) &&
          rows.every((row) => row && this.reading.usual.has(row.wording)) &&
          (index > 1 || opening.every((at) => at === 0)) &&
          // Some programs stop in the middle of a tick, as soon as one racer has finished.
          !(to === start && distances.some((at) => at >= track.finish));
        const end = Number.isNaN(to) ? start : to;
        const step = {
          from: start,
          to: end,
          isLegal: isLegal(track, racer, start, end),
          doubt,
          fairness,
          isAlone,
        };
        this.count(racer, step, rows);
        // Near the start, a step's size depends on the step before.
        const isFree = fairness > 0 && start >= this.reach && doubt !== "hidden";
        return isFree && Math.abs(to - start) <= 2 * this.reach ? to - start : Number.NaN;
      });
      this.countPairs(earlier, sizes);
      if (distances.filter((to, racer) => to !== from[racer]).length < 2) this.halfTicks++;
      this.isBroken ||=
        odd[index] === odd[index - 1] &&
        index > 1 &&
        !legal.includes(true) &&
        [...from, ...distances].every((at) => at > 0);
    }
  }

  private count(
    racer: number,
    step: Omit<Step, "count" | "rows">,
    rows: (Row | undefined)[],
  ): void {
    const flags = (DOUBTS.indexOf(step.doubt) * 3 + step.fairness) * 2 + Number(step.isAlone);
    const key = (step.from * 4096 + step.to - step.from) * 64 + flags;
    const known = itemAt(this.steps, racer).get(key);
    if (known) known.count++;
    else itemAt(this.steps, racer).set(key, Object.assign(step, { count: 1, rows }));
  }

  private countPairs(earlier: readonly number[], sizes: readonly number[]): void {
    sizes.forEach((second, b) => {
      for (let a = 0; a <= b; a++) {
        const first = itemAt(a === b ? earlier : sizes, a);
        if (Number.isNaN(first + second)) continue;
        const table = itemAt(itemAt(this.pairs, a), b);
        const row = table.get(first) ?? new Map<number, number>();
        table.set(first, row.set(second, (row.get(second) ?? 0) + 1));
      }
    });
  }

  private doubtOf(
    ticks: readonly Tick[],
    racer: number,
    since: number,
    index: number,
    oddLines: number,
  ): Step["doubt"] {
    const { track, isDrawn, sharesTrack, restsUnseen } = this.reading;
    const [before, after] = [itemAt(ticks, since).distances, itemAt(ticks, index).distances];
    const [from, to] = [itemAt(before, racer), itemAt(after, racer)];
    const rivals = itemAt(this.rivals, racer);
    const furthest =
      oddLines > 0
        ? (index - since + oddLines) * itemAt(this.forward, racer) + TOUCHING
        : (index - since + 1) * this.reach;
    const isTooFar = to - from > furthest;
    if (isDrawn && (isTooFar || (Number.isNaN(to) && since === index - 1))) {
      const landings = track.landings(racer, from);
      const mayBeCovered = rivals.some(
        (other) => !landings.every((at) => Math.abs(at - itemAt(after, other)) > 1),
      );
      if (landings.includes(0) && (to > 0 || !mayBeCovered)) return "vanished";
    }
    if (Number.isNaN(to)) return "unmentioned";
    if (oddLines > 0 || (since < index - 1 && (sharesTrack || !restsUnseen[racer])))
      return "hidden";
    if (isAtTurn(track, racer, from)) return "turn";
    if (index <= EDGE_TICKS || index >= ticks.length - EDGE_TICKS) return "edge";
    for (const other of sharesTrack ? rivals : []) {
      const leads = [from - itemAt(before, other), to - itemAt(after, other)] as const;
      if (!leads.every((lead) => Math.abs(lead) > TOUCHING)) return "meeting";
      if (!(itemAt(before, other) > 0 && itemAt(after, other) > 0)) return "pushed";
      if (leads[0] * leads[1] < 0) return "passing";
    }
    return "none";
  }

  private fairnessOf(from: readonly number[]): Step["fairness"] {
    const { track, showsMeetings, sharesTrack } = this.reading;
    if (!from.every((at, racer) => at >= 0 && !isAtTurn(track, racer, at))) return 0;
    const landings = from.map((at, racer) => track.landings(racer, at));
    // The last tick of a race is often not drawn.
    if (landings.some((own) => own.includes(track.finish))) return 0;
    let isApart = !landings.some((own) => own.includes(0));
    for (let racer = 1; racer < from.length; racer++)
      for (let rival = 0; rival < racer; rival++) {
        const [own, theirs] = [itemAt(landings, racer), itemAt(landings, rival)];
        const lead = itemAt(from, racer) - itemAt(from, rival);
        if (Math.abs(lead) > 2 * this.reach) continue;
        if (!showsMeetings && own.some((at) => theirs.includes(at))) return 0;
        if (sharesTrack)
          isApart &&=
            Math.abs(lead) > TOUCHING &&
            own.every((at) => theirs.every((other) => (at - other) * lead > 0));
      }
    return isApart ? 2 : 1;
  }
}

/** From the first of these lines to the last. */
export function placeOf(rows: readonly (Row | undefined)[]): Place {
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
