// Finds where the start is among the program's columns or numbers, and which course it runs.

import { LENGTH } from "../../../formats/rules/limits.ts";
import { MOUNTAINS, SPRINT } from "../../../games/race/presets.ts";
import type { RaceRules } from "../../../games/race/rules.ts";
import { best, itemAt, sum } from "../../../lists.ts";
import { onCourseOf } from "../course.ts";
import { longestMove } from "../kinds.ts";
import { endingOf, isClosed } from "./endings.ts";
import { type Frame, leapFor } from "./frames.ts";
import { isAtTurn, isLegal, leadOf, type ReadRace, racesIn, Track } from "./races.ts";

/** The start is where slips stop, and where first moves come from. Lanes may each have their own. */
function findOrigins(
  frames: readonly Frame[],
  rules: RaceRules,
  startsAnywhere: boolean,
): number[] {
  const reach = Math.min(longestMove(rules.racers), 20);
  const leap = leapFor(rules.racers);
  const lows = rules.racers.map((_, racer) => {
    const own = frames
      .map(({ at }) => itemAt(at, racer))
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    return own[Math.floor(own.length / 200)] ?? 0;
  });
  const around = (low: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, at) => low + (at % 2 ? -(at + 1) / 2 : at / 2));
  const origins = startsAnywhere
    ? [...new Set([...lows].sort((a, b) => a - b).flatMap(around))]
    : [1, 0];
  const firsts = new Set(
    frames.filter(({ at, output }, index) => {
      const before = frames[index - 1];
      return (
        before?.output !== output || before.at.some((from, each) => from - itemAt(at, each) > leap)
      );
    }),
  );
  const fits = rules.racers.map(({ moves }, racer) => {
    const sizes = moves.map(({ squares }) => squares);
    // Only a step that ends near the lowest square can tell one origin from another.
    const highest = Math.max(itemAt(lows, racer), 0) + reach;
    const steps = frames
      .map((frame, index) => ({
        from: firsts.has(frame) ? undefined : frames[index - 1]?.at[racer],
        to: itemAt(frame.at, racer),
      }))
      .filter(({ from, to }) => from === undefined || to <= highest);
    return origins.map(
      (origin) => steps.filter(({ from, to }) => fitsOrigin(origin, sizes, from, to)).length,
    );
  });
  const hasLanes =
    startsAnywhere &&
    (Math.max(...lows) - Math.min(...lows) > 2 * reach ||
      frames.every(({ rows }) => rows[0] !== rows[1]));
  const score = (racer: number, at: number): number =>
    sum(fits.map((own, each) => itemAt(own, at) * (hasLanes && each !== racer ? 0.01 : 1)));
  return fits.map((_, racer) =>
    itemAt(origins, best(origins.keys(), (at) => score(racer, at)) ?? 0),
  );
}

/** A race's first frame has no frame before it. It may show the start, or the first move from it. */
function fitsOrigin(
  origin: number,
  sizes: number[],
  from: number | undefined,
  to: number,
): boolean {
  const start = from ?? origin;
  if (!(start >= origin && to >= origin)) return false;
  if (to > origin) return sizes.includes(to - start);
  return from === undefined || start + Math.min(...sizes) <= origin;
}

/** A course this near to a usual one is that one, with a fault at the finish. */
const NEAR_MISS = 2;
const ORIGIN_FRAMES = 1000;

/** `startsAnywhere` says that the start is some column or number, and not just 0 or 1. */
export function findTrack(
  frames: readonly Frame[],
  given: RaceRules,
  courseIsGiven: boolean,
  startsAnywhere: boolean,
): Fit {
  const origins = findOrigins(frames.slice(0, ORIGIN_FRAMES), given, startsAnywhere);
  const usual = courseIsGiven
    ? [given]
    : [SPRINT, MOUNTAINS].map((preset) => onCourseOf(preset, given));
  // Counting from 0 up to the length makes one square more. It is the student's choice.
  const mayCountFromZero = startsAnywhere || origins[0] === 0;
  const courses = usual.flatMap((rules) =>
    mayCountFromZero ? [rules, { ...rules, length: rules.length + 1 }] : [rules],
  );
  const likeliest = bestFit(courses, frames, origins);
  if (courseIsGiven || likeliest.misfit === 0) return likeliest;
  const others = otherCourses(frames, given, origins).filter(
    ({ length, laps }) =>
      !usual.some((each) => each.laps === laps && Math.abs(each.length - length) <= NEAR_MISS),
  );
  if (others.length === 0) return likeliest;
  const other = bestFit(others, frames, origins);
  // One wrong step can look like a finish or a turn, so another course needs more evidence.
  const isBorneOut = other.races.some(
    (race) =>
      endingOf(race, other.track, 0).ending !== "short" &&
      (isClosed(race) || (other.track.rules.laps > 1 && race.ticks.length > 20)),
  );
  return isBorneOut && other.misfit < likeliest.misfit / 2 ? other : likeliest;
}

/** Meetings can hide enough ticks to make this share of steps look impossible. */
const HIDDEN_SHARE = 0.25;

interface Fit {
  track: Track;
  races: ReadRace[];
  misfit: number;
}

/** The first of those that fit best. */
function bestFit(courses: readonly RaceRules[], frames: readonly Frame[], origins: number[]): Fit {
  const fits: Fit[] = [];
  for (const rules of courses)
    for (const numbering of rules.laps === 1
      ? (["on"] as const)
      : (["back", "on", "again"] as const)) {
      const track = new Track(rules, origins, numbering);
      const races = [...racesIn(frames, track)];
      const fit = {
        track,
        races,
        misfit: sum(races.map((race) => misfitOf(race, track) * race.ticks.length)),
      };
      if (fit.misfit === 0) return fit;
      fits.push(fit);
    }
  return itemAt(
    fits.sort((a, b) => a.misfit - b.misfit),
    0,
  );
}

/** Whether it ends in the wrong place. Impossible steps count as well, since they may be an unseen turn. */
function misfitOf(race: ReadRace, track: Track): number {
  const { ending } = endingOf(race, track, 0);
  const { ticks } = race;
  const impossible = ticks.slice(1).filter(({ distances }, before) =>
    distances.some((to, racer) => {
      const from = itemAt(itemAt(ticks, before).distances, racer);
      return (
        Number.isFinite(from + to) &&
        !isLegal(track, racer, from, to) &&
        !isAtTurn(track, racer, from)
      );
    }),
  );
  // A racer that waits on the square before the finish has really finished.
  const lastSquare = track.finish - 1;
  const waits = track.kinds.some(
    (_, racer) =>
      !isLegal(track, racer, lastSquare, lastSquare) &&
      ticks
        .slice(0, -2)
        .some(
          ({ distances }, at) =>
            distances[racer] === lastSquare && ticks[at + 1]?.distances[racer] === lastSquare,
        ),
  );
  const misplaced =
    ending === "runs on"
      ? 1
      : waits
        ? 3
        : ending === "short" && (isClosed(race) || isStalled(race))
          ? 1.5
          : 0;
  const share = impossible.length / ticks.length;
  return misplaced + (track.rules.laps > 1 || share > HIDDEN_SHARE ? share / 2 : 0);
}

/** On a longer course, somebody would have got much further in this many ticks. */
function isStalled({ ticks }: ReadRace): boolean {
  const lowest = ticks.length / 4;
  return (
    lowest > SPRINT.length && !ticks.some(({ distances }) => distances.some((at) => at > lowest))
  );
}

/** Courses to try: round lengths near the furthest square reached, with one lap or several. */
function otherCourses(frames: readonly Frame[], rules: RaceRules, origins: number[]): RaceRules[] {
  const races = [
    ...racesIn(frames, new Track({ ...rules, length: LENGTH.most, laps: 1 }, origins, "on")),
  ];
  const furthest = (less: number): number =>
    1 +
    races
      .flatMap(({ ticks }) => ticks.slice(0, ticks.length - less))
      .reduce((most, tick) => Math.max(most, leadOf(tick)), 0);
  const [top, least] = [furthest(0), furthest(1) + 1];
  const lengths = [
    ...[50, 10, 5, 1].map((unit) => Math.ceil(least / unit) * unit),
    Math.ceil((least - 1) / 10) * 10 + 1,
  ];
  const turns = [Math.floor(top / 10) * 10, top];
  return [...new Set([1, 2, rules.laps])].flatMap((laps) =>
    [...new Set(laps === 1 ? [...lengths, ...turns] : turns)]
      // On a course of a move or two, any numbers would make sense.
      .filter((length) => length > leapFor(rules.racers) && length <= LENGTH.most)
      .map((length) => ({ ...rules, length, laps })),
  );
}
