// Finds where the start is among the program's columns or numbers, and which course it runs.

import { best, itemAt, reversed, sum } from "../../chance/lists.ts";
import { LENGTH } from "../../formats/limits.ts";
import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import { step } from "../../games/race/referee.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { compileCourse } from "../../odds/landings.ts";
import { sampleOf } from "../lines.ts";
import type { Output } from "../verdict.ts";
import { onCourseOf } from "./course.ts";
import { endingOf } from "./endings.ts";
import {
  type Frame,
  framesIn,
  type Layout,
  longestMove,
  positionsIn,
  TIE_WORDS,
  WIN_WORDS,
} from "./frames.ts";
import { type Placing, racesIn, type SeenRace, type Tick } from "./races.ts";
import { isAtTurn, leadsTo } from "./steps.ts";

/** Several short races, which is usually enough; and a whole race over the mountains. */
const SAMPLE_LINES = { first: 2000, most: 25_000 };
/** A race's first frame says much about the start, and there are few of them. */
const FIRST_FRAME_WEIGHT = 5;

export function findPlacing(
  outputs: readonly Output[],
  layout: Layout,
  rules: RaceRules,
  courseIsGiven: boolean,
): Placing {
  const opening = [...framesIn(sampleOf(outputs, SAMPLE_LINES.first), layout)];
  const positions = opening.map((frame) => positionsIn(frame, layout));
  const origin = findOrigin(positions, layout, rules);
  const likeliest = courseIsGiven ? rules : onCourseOf(SPRINT, rules);
  if (likeliest.laps === 1) {
    const placing: Placing = {
      rules: likeliest,
      course: compileCourse(likeliest),
      origin,
      laps: "on",
    };
    if (misfitOf([...racesIn(opening, layout, placing)], placing) === 0) return placing;
  }
  return searchCourses(outputs, layout, { rules, origin, courseIsGiven });
}

function searchCourses(
  outputs: readonly Output[],
  layout: Layout,
  { rules, origin, courseIsGiven }: { rules: RaceRules; origin: number; courseIsGiven: boolean },
): Placing {
  const frames = [...framesIn(sampleOf(outputs, SAMPLE_LINES.most), layout)];
  const peak =
    frames.reduce((most, { at }) => Math.max(most, ...at.filter(Number.isFinite)), origin) -
    origin +
    1;
  // In this many ticks over the mountains, somebody would have got much further.
  const staysLow =
    frames.length > MOUNTAINS.length / 2 &&
    peak < Math.min(frames.length, 2 * MOUNTAINS.length) / 4;
  const courses = courseIsGiven
    ? [rules]
    : [SPRINT, ...(staysLow ? [] : [MOUNTAINS])].map((preset) => onCourseOf(preset, rules));
  // Counting from 0 up to the length makes one square more. It is the student's choice.
  const counted = origin === 0 ? courses.map((each) => ({ ...each, length: each.length + 1 })) : [];
  const placings = (all: RaceRules[]): Placing[] =>
    all.flatMap((each) => {
      const course = compileCourse(each);
      const numberings = each.laps === 1 ? (["on"] as const) : (["back", "on", "again"] as const);
      return numberings.map((laps) => ({ rules: each, course, origin, laps }));
    });
  const misfit = (placing: Placing): number =>
    misfitOf([...racesIn(frames, layout, placing)], placing);
  const usual = best(
    placings([...courses, ...counted]).map((placing) => ({ placing, misfit: misfit(placing) })),
    (each) => -each.misfit,
  );
  const { placing, misfit: least } = usual ?? { placing: itemAt(placings([rules]), 0), misfit: 0 };
  if (courseIsGiven || least === 0) return placing;
  // On a course of a move or two, any numbers would make sense.
  const shortest =
    2 * Math.max(...rules.racers.flatMap(({ moves }) => moves.map(({ squares }) => squares)), 1);
  const lengths = likelyLengths(frames, layout, placing);
  // With laps, racers turn at the furthest square, unless they are shown overshooting it.
  const turns = [Math.floor(peak / 10) * 10, peak];
  const others = placings(
    [...new Set([1, 2, rules.laps])].flatMap((laps) =>
      [...new Set(laps === 1 ? [...lengths, ...turns] : [...turns, ...lengths])]
        .filter((length) => length > shortest && length <= LENGTH.most)
        .map((length) => ({ ...rules, length, laps })),
    ),
  );
  const other = best(
    others.filter((each) => isBorneOut([...racesIn(frames, layout, each)], each)),
    (each) => -misfit(each),
  );
  if (!other) return placing;
  const ownMisfit = misfit(other);
  if (ownMisfit >= least / 2) return placing;
  // A course within two squares of a preset is that preset, with a fault at the finish.
  const near = courses.find(({ length }) => Math.abs(length - other.rules.length) <= 2);
  // Races that run on past the finish look a little like laps, so laps must fit all but perfectly.
  const isOwn = !near || (near.laps !== other.rules.laps && ownMisfit < SLIGHT_MISFIT);
  return isOwn ? other : placing;
}

const SLIGHT_MISFIT = 0.02;
const LEAST_TICKS_OF_LAPS = 20;

/** Any wrong last step could be excused as a finish or a turn, so a course of its own needs more than that. */
function isBorneOut(races: readonly SeenRace[], placing: Placing): boolean {
  return races.some(
    (race) =>
      endingOf(race, placing).finishers.length > 0 &&
      (!race.isLast ||
        isAnnounced(race) ||
        (placing.rules.laps > 1 && race.ticks.length > LEAST_TICKS_OF_LAPS)),
  );
}

function findOrigin(frames: readonly number[][], layout: Layout, rules: RaceRules): number {
  const long = { ...rules, length: Number.MAX_SAFE_INTEGER, laps: 1 };
  const reach = longestMove(rules.racers);
  const shown = frames.filter((at) => at.length > 0 && at.every(Number.isFinite));
  const lowest = shown.reduce((least, at) => Math.min(least, ...at), Number.POSITIVE_INFINITY);
  const columns = Array.from(
    { length: Math.min(reach, 20) + 2 },
    (_, below) => lowest + 1 - below,
  ).filter((column) => column >= 0);
  const score = (origin: number): number =>
    sum(
      frames.map((at, index) => {
        const before = frames[index - 1] ?? [];
        if (at.length === 0) return 0;
        if (
          !at.every(Number.isFinite) ||
          (at.some((each) => each > lowest + reach + 1) &&
            before.every((each) => each > lowest + reach))
        )
          return 0;
        const isFirst =
          before.length === 0 || before.some((each, racer) => each - itemAt(at, racer) > reach + 1);
        if (isFirst && at.every((each) => each === origin)) return FIRST_FRAME_WEIGHT * at.length;
        const explained = at.filter((to, racer) => {
          const from = isFirst ? 0 : itemAt(before, racer) - origin;
          return (
            from >= 0 &&
            itemAt(rules.racers, racer).moves.some(
              ({ squares }) => step(long, from, squares) === to - origin,
            )
          );
        });
        return explained.length * (isFirst ? FIRST_FRAME_WEIGHT : 1);
      }),
    );
  return best(layout.kind === "numbers" ? [1, 0] : reversed(columns), score) ?? 0;
}

/** How many races end in the wrong place. Its last step, or with laps all its steps, count as well. */
function misfitOf(races: readonly SeenRace[], placing: Placing): number {
  return sum(
    races.map((race) => {
      const { ending } = endingOf(race, placing);
      const wrong =
        ending === "runs on" || (ending === "short" && (!race.isLast || isAnnounced(race)));
      const lastSteps = { ...race, ticks: race.ticks.slice(placing.rules.laps > 1 ? 0 : -2) };
      return Number(wrong) + shareImpossible(lastSteps, placing);
    }),
  );
}

function shareImpossible({ ticks }: SeenRace, placing: Placing): number {
  const impossible = ticks.filter(({ distances }, index) =>
    distances.some((to, racer) => {
      const from = ticks[index - 1]?.distances[racer] ?? Number.NaN;
      return (
        Number.isFinite(from + to) &&
        !isAtTurn(placing, racer, from) &&
        !leadsTo(placing.course, racer, from, to)
      );
    }),
  );
  return impossible.length / ticks.length;
}

/** The roundest lengths between the furthest that any race went on from and where races ended. */
function likelyLengths(frames: readonly Frame[], layout: Layout, near: Placing): number[] {
  const open = { ...near.rules, length: LENGTH.most, laps: 1 };
  const races = [...racesIn(frames, layout, { ...near, rules: open, laps: "on" })];
  const furthest = (ticks: readonly Tick[]): number =>
    ticks.reduce((most, { distances }) => Math.max(most, ...distances.filter(Number.isFinite)), 0) +
    1;
  const least = Math.max(...races.map(({ ticks }) => furthest(ticks.slice(0, -1)))) + 1;
  const rounded = [50, 10, 5, 1].map((unit) => Math.ceil(least / unit) * unit);
  return [...rounded, Math.ceil((least - 1) / 10) * 10 + 1];
}

function isAnnounced({ after }: SeenRace): boolean {
  return after.some(({ text }) => WIN_WORDS.test(text) || TIE_WORDS.test(text));
}
