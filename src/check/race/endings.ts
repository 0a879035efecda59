// Gathers how each race ends, and what the program says of it.

import { appendTo, countBy, itemAt } from "../../chance/lists.ts";
import { spotAt } from "../../games/race/course.ts";
import { counted, listed, withCommas } from "../../input/plain-text.ts";
import { shapeOf } from "../lines.ts";
import { type Finding, finding, type Line, type Output, type Place } from "../verdict.ts";
import { claimIn } from "./claims.ts";
import {
  type Announced,
  type EndingFault,
  endingFault,
  tieNotes,
  untestedIn,
} from "./ending-faults.ts";
import { WIN_WORDS } from "./frames.ts";
import { mentionsIn, namePattern } from "./numbers.ts";
import type { Placing, SeenRace } from "./races.ts";

export interface Ending {
  /** "undrawn" stops where the next tick could finish it, and "short" where it could not. */
  ending: "drawn" | "undrawn" | "short" | "runs on";
  /** The frame in which somebody finishes, or else the last. */
  last: number;
  /** Those that finished or, if that is not drawn, those that might have. */
  finishers: number[];
}

export function endingOf({ ticks }: SeenRace, { course, rules }: Placing): Ending {
  const { finish } = course;
  const places = [...rules.racers.keys()];
  const over = ticks.findIndex(({ distances }) => distances.some((distance) => distance >= finish));
  if (over >= 0) {
    const { distances } = itemAt(ticks, over);
    // The final positions may be printed again, beside the result.
    const goesOn = ticks
      .slice(over + 1)
      .some((later) =>
        later.distances.some(
          (distance, racer) =>
            Math.abs(Math.min(distance, finish) - Math.min(itemAt(distances, racer), finish)) > 0,
        ),
      );
    return {
      ending: goesOn ? "runs on" : "drawn",
      last: over,
      finishers: places.filter((racer) => itemAt(distances, racer) >= finish),
    };
  }
  const finishers = places.filter((racer) => {
    const seen = ticks.findLastIndex(({ distances }) => Number.isFinite(distances[racer]));
    const reach = Math.max(...itemAt(rules.racers, racer).moves.map(({ squares }) => squares));
    return (ticks[seen]?.distances[racer] ?? 0) + reach * (ticks.length - seen) >= finish;
  });
  return { ending: finishers.length > 0 ? "undrawn" : "short", last: ticks.length - 1, finishers };
}

export interface Seen extends Ending {
  place: Place;
  /** Each racer's last square, for a message. */
  squares: string;
  /** The lines around its last frame, each with its shape. */
  said: (Line & { shape: string; follows: boolean })[];
  /** Whether the text may have been cut short here. */
  mayBeCut: boolean;
}

/** Enough endings to find any fault that is not very rare, and to bound the memory. */
const MOST_KEPT = 20_000;
const MOST_SHAPES = 2000;

export class Endings {
  private readonly placing: Placing;
  private readonly races: Seen[] = [];
  /** The shapes of lines that come before a race or during one, which announce nothing. */
  private readonly ordinary = new Set<string>();

  constructor(placing: Placing) {
    this.placing = placing;
  }

  add(race: SeenRace, ending: Ending, output: Output, isFirst: boolean, mayBeCut: boolean): void {
    const { rules } = this.placing;
    const { distances, line, said } = itemAt(race.ticks, ending.last);
    if (this.races.length < MOST_SHAPES / 100 || isFirst) {
      const during = race.ticks.slice(isFirst ? 0 : 1, ending.last).flatMap((tick) => tick.said);
      for (const { text } of during)
        if (this.ordinary.size < MOST_SHAPES) this.ordinary.add(shapeOf(text));
    }
    if (this.races.length >= MOST_KEPT) return;
    const shaped = (lines: Line[], follows: boolean): Seen["said"] =>
      lines.map((each) => ({ ...each, shape: shapeOf(each.text), follows }));
    const later = race.ticks.slice(ending.last + 1).flatMap((tick) => tick.said);
    const squares = rules.racers.map(({ name }, racer) => {
      const distance = Math.min(itemAt(distances, racer), this.placing.course.finish);
      return Number.isNaN(distance)
        ? `${name} not shown`
        : `${name} on ${spotAt(rules, Math.max(0, distance)).square}`;
    });
    const last = ending.ending === "runs on" ? itemAt(race.ticks, ending.last + 1).line : line;
    this.races.push({
      ...ending,
      place: { output, first: line, last },
      squares: listed(squares),
      said: [
        ...shaped(ending.last > 0 ? said : [], false),
        ...shaped([...later, ...race.after].slice(0, 40), true),
      ],
      mayBeCut,
    });
  }

  /** `isConsole` says that the program must announce its winner, since it does not only print data. */
  judge(isConsole: boolean): { findings: Finding[]; notes: string[]; untested: string[] } {
    const { rules } = this.placing;
    const all = this.announcements();
    // A list of every race's winner, at the very end, cannot be matched to the races.
    const isList = ({ claims }: Announced): boolean => claims.length > rules.racers.length + 1;
    const races = all.map((race) => (isList(race) ? { ...race, claims: [] } : race));
    const drawn = races.filter(({ ending }) => ending === "drawn").length;
    const habits = {
      announces: !all.some(isList) && (isConsole || races.some(({ announced }) => announced)),
      drawsFinish: drawn > races.length / 2,
    };
    const faults = new Map<string, EndingFault[]>();
    for (const race of races) {
      const fault = endingFault(race, rules, habits);
      if (fault) appendTo(faults, fault.kind, fault);
    }
    const findings = Array.from(faults.values(), (same) => {
      const { message, place } = itemAt(same, 0);
      const howOften = `${counted(same.length, "race")} of ${withCommas(races.length)}`;
      return finding("result", "ending", `${message} (${howOften}.)`, place);
    });
    return { findings, notes: tieNotes(races, rules), untested: untestedIn(races, rules) };
  }

  private announcements(): Announced[] {
    const { racers } = this.placing.rules;
    const routine = this.routineShapes();
    const names = namePattern(racers, false);
    const races = this.races.map((race) => {
      const own = race.said.filter(({ shape }) => !this.ordinary.has(shape) && !routine.has(shape));
      const claims = own.flatMap((line) => {
        const claim = claimIn(line.text, names, racers.length);
        return claim === undefined ? [] : [{ claim, line }];
      });
      const saysMore = own.some(({ follows, text }) => follows && /\p{L}/u.test(text));
      return { ...race, claims, announced: claims.length > 0 || saysMore };
    });
    // A line that only ever follows another result is about something else, such as the whole match.
    const firsts = new Set(races.map(({ claims }) => claims[0]?.line.shape));
    return races.map((race) => ({
      ...race,
      claims: race.claims.filter(
        ({ claim, line }) =>
          firsts.has(line.shape) ||
          claim === "tie" ||
          (race.finishers.length > 1 && race.finishers.includes(claim) && race.ending === "drawn"),
      ),
    }));
  }

  /** Lines that follow every race, whoever wins it, such as "It took 58 seconds". */
  private routineShapes(): Set<string> {
    const drawn = this.races.filter(({ ending, mayBeCut }) => ending === "drawn" && !mayBeCut);
    if (new Set(drawn.map(({ finishers }) => finishers.join())).size < 2) return new Set();
    const seen = countBy(drawn.flatMap(({ said }) => [...new Set(said.map(({ shape }) => shape))]));
    const won = (shape: string): number =>
      new Set(
        drawn
          .filter(
            ({ said, finishers }) =>
              finishers.length === 1 && said.some((line) => line.shape === shape),
          )
          .map(({ finishers }) => finishers.join()),
      ).size;
    return new Set(
      [...seen]
        .filter(
          ([shape, count]) =>
            count > 0.8 * drawn.length &&
            won(shape) > 1 &&
            !(
              WIN_WORDS.test(shape) &&
              mentionsIn(shape, namePattern(this.placing.rules.racers, false)).length === 1 &&
              !shape.includes("#")
            ),
        )
        .map(([shape]) => shape),
    );
  }
}
