// Judges each step of a race: whether any move explains it.

import { appendTo, itemAt, without } from "../../chance/lists.ts";
import { spotAt } from "../../games/race/course.ts";
import { lapDistance } from "../../games/race/rules.ts";
import { counted, listed } from "../../input/plain-text.ts";
import { type Course, landingFrom } from "../../odds/landings.ts";
import { type Finding, finding, type Output, type Place } from "../verdict.ts";
import type { Layout } from "./frames.ts";
import type { Placing, SeenRace, Tick } from "./races.ts";

export function leadsTo(
  { racers, finish }: Course,
  racer: number,
  from: number,
  to: number,
): boolean {
  return itemAt(racers, racer).some(
    (move) => move.chance > 0 && landingFrom(from, move) === Math.min(to, finish),
  );
}

export function landingsFrom({ racers }: Course, racer: number, from: number): number[] {
  const moves = itemAt(racers, racer).filter(({ chance }) => chance > 0);
  return [...new Set(moves.map((move) => landingFrom(from, move)))].sort((a, b) => a - b);
}

export interface BadStep {
  racer: number;
  /** Not a number where the racer is not drawn. */
  from: number;
  to: number;
  /** How many frames between did not show where it was. */
  hidden: number;
  place: Place;
  /** Whether another racer was off the track or astray too, which may have pushed this one's mark. */
  pushed: boolean;
}

/** A racer that is not drawn may be under another. A meeting's mark is believed only where it fits. */
export function resolveHidden({ ticks }: SeenRace, { course }: Placing, layout: Layout): void {
  ticks.forEach(({ distances, at, meeting }, index) => {
    const fits = (racer: number, distance: number): boolean => {
      const from = ticks[index - 1]?.distances[racer] ?? Number.NaN;
      const to = ticks[index + 1]?.distances[racer] ?? Number.NaN;
      const arrives = !Number.isFinite(from) || leadsTo(course, racer, from, distance);
      return (
        arrives &&
        (!Number.isFinite(to) || distance >= course.finish || leadsTo(course, racer, distance, to))
      );
    };
    at.forEach((shown, racer) => {
      if (Number.isFinite(shown)) return;
      const before = ticks[index - 1]?.distances[racer] ?? 0;
      // A racer past the finish is often not drawn, and a line of numbers may leave out one that stays.
      const finished = index === ticks.length - 1 && meeting === undefined ? [course.finish] : [];
      const guesses =
        meeting !== undefined
          ? [itemAt(distances, racer)]
          : layout.order
            ? [...finished, before]
            : [...finished, ...distances];
      distances[racer] =
        guesses.find((guess) => Number.isFinite(guess) && fits(racer, guess)) ?? Number.NaN;
    });
  });
}

/** Frames after a racer has finished, and steps at a turn, which the exercise leaves open, are not judged. */
export function badSteps(
  ticks: readonly Tick[],
  placing: Placing,
  output: Output,
  fromStart: boolean,
): BadStep[] {
  const { course, rules } = placing;
  const bad: BadStep[] = [];
  const startsThere = ticks[0]?.distances.every(
    (distance) => distance === 0 || Number.isNaN(distance),
  );
  rules.racers.forEach((_, racer) => {
    let from = fromStart && !startsThere && !ticks[0]?.followsDoubt ? 0 : Number.NaN;
    let first = ticks[0]?.line ?? 0;
    let hidden = 0;
    ticks.forEach(({ distances, line, meeting }, index) => {
      const to = itemAt(distances, racer);
      const vanishes =
        Number.isNaN(to) &&
        meeting === undefined &&
        index < ticks.length - 1 &&
        hidden === 0 &&
        Number.isFinite(from);
      // Some programs stop in the middle of a tick, as soon as one racer has finished.
      const leftStanding =
        index === ticks.length - 1 &&
        to === from &&
        distances.some((each) => each >= course.finish);
      const judged =
        Number.isFinite(from + to) && from >= 0 && !leftStanding && !isAtTurn(placing, racer, from);
      if (vanishes || to < 0 || (judged && !reaches(course, racer, from, to, hidden + 1))) {
        bad.push({ racer, from, to, hidden, place: { output, first, last: line }, pushed: false });
      }
      hidden = Number.isNaN(to) ? hidden + 1 : 0;
      if (hidden > 0 && !vanishes) return;
      from = to;
      first = line;
    });
  });
  for (const each of bad) {
    const index = ticks.findIndex(({ line }) => line === each.place.last);
    const others = ticks
      .slice(Math.max(0, index - 1), index + 1)
      .flatMap(({ distances }) => without(distances, each.racer));
    each.pushed = others.some((distance) => !(distance > 0 && distance < course.finish));
    if (bad.indexOf(each) > MOST_EXAMINED) break;
  }
  return bad;
}

const MOST_EXAMINED = 200;

function reaches(course: Course, racer: number, from: number, to: number, steps: number): boolean {
  if (steps === 1) return leadsTo(course, racer, from, to);
  // After a few hidden frames, nearly anything is possible.
  return (
    steps > 3 ||
    landingsFrom(course, racer, from).some((via) => reaches(course, racer, via, to, steps - 1))
  );
}

/** Whether a move from here could cross the end of a lap, other than the start and the finish. */
export function isAtTurn({ rules }: Placing, racer: number, from: number): boolean {
  if (rules.laps === 1) return false;
  const lap = lapDistance(rules);
  const turn = Math.min(Math.max(Math.round(from / lap), 1), rules.laps - 1) * lap;
  return itemAt(rules.racers, racer).moves.some(
    ({ squares }) => Math.abs(from - turn) <= Math.abs(squares),
  );
}

/** One finding for each racer and each way of going wrong, the commonest first. */
export function stepFindings(
  bad: readonly BadStep[],
  { rules, course }: Placing,
  unseen: (racer: number) => string | undefined,
): Finding[] {
  const kinds = new Map<string, BadStep[]>();
  // A racer that is drawn on square 1 while it is really further back then seems to make short hops.
  const onlyFromStart = (racer: number): boolean =>
    bad.filter((each) => each.racer === racer && each.from > 0).length <
    bad.filter((each) => each.racer === racer).length / 4;
  const startsBadly = rules.racers.map((_, racer) => onlyFromStart(racer));
  const isStart = ({ racer, from, to }: BadStep): boolean =>
    to < 0 ||
    (from === 0 && startsBadly[racer]) ||
    itemAt(rules.racers, racer).moves.some(
      ({ squares }) => from + squares < 0 && (Number.isNaN(to) || to === 0 || to === from),
    );
  for (const each of bad)
    appendTo(kinds, `${each.racer} ${isStart(each) ? "start" : each.to - each.from}`, each);
  const square = (distance: number): number =>
    distance < 0 || distance > course.finish ? distance + 1 : spotAt(rules, distance).square;
  const groups = [...kinds.values()].sort((a, b) => b.length - a.length).slice(0, MOST_FINDINGS);
  return groups.map((group) => {
    const step = group.find(({ hidden, from }) => hidden === 0 && from >= 0) ?? itemAt(group, 0);
    const { racer, from, to, hidden, place } = step;
    const { name } = itemAt(rules.racers, racer);
    const times = counted(group.length, "time");
    if (Number.isNaN(to))
      return finding(
        isStart(step) ? "start" : "moves",
        isStart(step) ? "start" : "step",
        `${name} vanishes from the track after square ${square(from)} (${times}). Its position may have gone below 1, or past the end of the line.`,
        place,
        { racer: name },
      );
    if (to < 0)
      return finding(
        "start",
        "start",
        `${name} reaches square ${square(to)} (${times}), and a slip should stop on square 1. The test after a slip may be "< 0" where it should be "< 1", or may be missing.`,
        place,
        { racer: name },
      );
    const allowed = listed(
      landingsFrom(course, racer, from).map((landing) => `${square(landing)}`),
      "or",
    );
    if (hidden > 0)
      return finding(
        "moves",
        "step",
        `${name} goes from square ${square(from)} to ${square(to)} in ${hidden + 1} ticks, which no moves explain (${times}).`,
        place,
        { racer: name },
      );
    if (isStart(step))
      return finding(
        "start",
        "start",
        `${name} goes from square ${square(from)} to ${square(to)} (${times}), where its moves lead only to ${allowed}. The race should start on square 1, and a slip should stop there.`,
        place,
        { racer: name },
      );
    const move = unseen(racer);
    const cause = move
      ? `Its ${move} is hardly ever seen, so that may have the wrong size or sign, or lack a "break".`
      : 'A move may have the wrong size or sign, or lack a "break".';
    return finding(
      "moves",
      "step",
      `${name} goes from square ${square(from)} to ${square(to)}, a step of ${to > from ? "+" : ""}${to - from} that no move explains (${times}). Its moves lead only to ${allowed}. ${cause}`,
      place,
      { racer: name, move },
    );
  });
}

const MOST_FINDINGS = 4;
