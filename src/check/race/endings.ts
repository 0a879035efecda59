// Judges how each race ends: in the right place, and with the right announcement.

import { itemAt } from "../../chance/lists.ts";
import { spotAt } from "../../games/race/course.ts";
import { namesOf } from "../../games/rules.ts";
import { counted, listed, quote, withCommas } from "../../input/plain-text.ts";
import { countBy, shapeOf } from "../lines.ts";
import { type Finding, finding, type Line, type Output, type Place } from "../verdict.ts";
import { WIN_WORDS } from "./frames.ts";
import { mentionsIn, namePattern } from "./numbers.ts";
import type { Placing, SeenRace } from "./races.ts";

const LOSE_WORDS = /\b(los[et]s?|loser|beaten|defeated by)\b/i;
const TIE_WORDS = /\b(tied?|draw|drew|dead heat|both|empat\w*|unentschieden)\b|égalité/i;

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

interface Seen extends Ending {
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
  private readonly chatter = new Set<string>();

  constructor(placing: Placing) {
    this.placing = placing;
  }

  add(race: SeenRace, ending: Ending, output: Output, isFirst: boolean, mayBeCut: boolean): void {
    const { rules } = this.placing;
    const { distances, line, said } = itemAt(race.ticks, ending.last);
    if (this.races.length < MOST_SHAPES / 100 || isFirst) {
      const during = race.ticks.slice(isFirst ? 0 : 1, ending.last).flatMap((tick) => tick.said);
      for (const { text } of during)
        if (this.chatter.size < MOST_SHAPES) this.chatter.add(shapeOf(text));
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
  judge(isConsole: boolean): {
    findings: Finding[];
    notes: string[];
    untested: string[];
    ended: number;
  } {
    const { rules } = this.placing;
    const names = namesOf(rules);
    const faults = new Map<string, Finding[]>();
    const routine = this.routineShapes();
    const pattern = namePattern(rules.racers, false);
    const judged = this.races.map((race) => {
      const own = race.said.filter(({ shape }) => !this.chatter.has(shape) && !routine.has(shape));
      const claims = own.flatMap((line) =>
        claimIn(line.text, pattern, names.length).map((claim) => ({ claim, line })),
      );
      return {
        race,
        claims,
        announced:
          claims.length > 0 || own.some(({ follows, text }) => follows && /\p{L}/u.test(text)),
      };
    });
    const announces = judged.some(({ announced }) => announced);
    const drawn = this.races.filter(({ ending }) => ending === "drawn").length;
    const tieWinners = new Set<string>();
    const counts = new Map<string, number>();
    for (const { race, claims, announced } of judged) {
      const { ending, finishers, squares, place } = race;
      const fault = (key: string, message: string, line = claims.at(-1)?.line.number): void => {
        counts.set(key, (counts.get(key) ?? 0) + 1);
        if (!faults.has(key))
          faults.set(key, [
            finding("ending", message, { ...place, last: Math.max(place.last, line ?? 0) }),
          ]);
      };
      const distinct = [...new Set(claims.map(({ claim }) => claim))];
      const [claim] = distinct;
      const said = listed(claims.map(({ line }) => quote(line.text.trim())));
      const isTie = ending === "drawn" && finishers.length > 1;
      const stopsEarly =
        ending === "short" ||
        (ending === "undrawn" && drawn > this.races.length / 2 && finishers.length < names.length);
      if (ending === "runs on")
        fault(
          "on",
          `The race goes on with ${squares}, when it should be over. The test for the finish may be ">" or "==" where it should be ">=".`,
          0,
        );
      else if (stopsEarly && claim !== undefined)
        fault(
          "early",
          `The race stops with ${squares}, before anyone has finished its ${counted(rules.length, "square")}, and says ${said}.`,
        );
      else if (ending === "short" || (ending === "undrawn" && !announced)) continue;
      else if (distinct.length > 1)
        fault(
          "two",
          `With ${squares}, the program announces more than one result (${said}). Separate "if"s may need to be one "if ... else if", with the tie tested first.`,
        );
      else if (!announced && !race.mayBeCut && (announces || isConsole))
        fault(
          "none",
          isTie
            ? `Nothing is announced at a tie, with ${squares}. The tests for a winner may leave out the case where both finish.`
            : `No winner is announced, with ${squares}.`,
        );
      else if (claim === undefined) continue;
      else if (claim === "tie" ? finishers.length < 2 : !finishers.includes(claim))
        fault("wrong", `With ${squares}, the program says ${said}, which is the wrong result.`);
      else if (isTie) {
        const winner = claim === "tie" ? "share" : itemAt(names, claim);
        const due = finishers.some((racer) => names[racer] === rules.ties) ? rules.ties : "share";
        tieWinners.add(winner);
        if (rules.ties !== undefined && winner !== due)
          fault(
            "tie",
            `With ${squares}, the program says ${said}, but the rule for ties is ${quote(rules.ties)}.`,
          );
      }
    }
    const findings = [...faults].flatMap(([key, found]) =>
      found.map((each) => ({
        ...each,
        message: `${each.message} (${counted(counts.get(key) ?? 0, "race")} of ${withCommas(this.races.length)}.)`,
      })),
    );
    const takers = [...tieWinners].filter((winner) => winner !== "share");
    const ended = judged.filter(
      ({ race, claims }) => race.ending !== "short" || claims.length > 0,
    ).length;
    const understood = judged.some(({ claims }) => claims.length > 0);
    const sawTie = judged.some(
      ({ race, claims }) =>
        race.finishers.length > 1 &&
        (race.ending === "drawn" || claims.some(({ claim }) => claim === "tie")),
    );
    return {
      findings,
      ended,
      notes:
        takers.length > 0 && rules.ties === undefined
          ? [`Ties go to ${listed(takers, "or")}. The exercise leaves that open.`]
          : [],
      untested: [
        ...(ended === 0 ? ["No race was seen to its end."] : []),
        ...(ended > 0 && !understood
          ? [
              announces
                ? "Whether the right winner is named: the announcements are in words that we do not know."
                : "Whether the winner is announced: no announcement was printed.",
            ]
          : []),
        ...(sawTie || (rules.ties !== undefined && tieWinners.size > 0)
          ? []
          : [
              `What happens at a tie: there was none. To force one, start ${names.length > 2 ? "every racer" : "both racers"} one square before the finish, and run it until they cross together.`,
            ]),
      ],
    };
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

/** The result that a line announces, if it is in words that we know. */
function claimIn(text: string, names: RegExp, racers: number): (number | "tie")[] {
  const mentions = mentionsIn(text, names);
  const wins = WIN_WORDS.exec(text);
  const loses = LOSE_WORDS.exec(text);
  // A question, or a score such as "Hare wins: 3", is no announcement.
  if (/\?|\bwill\b|\b(wins|ties)\s*[:=]\s*\d/i.test(text)) return [];
  const named = new Set(mentions.map(({ racer }) => racer));
  if (TIE_WORDS.test(text) && !(wins && named.size === 1)) return ["tie"];
  const subject = (word: RegExpExecArray): number | undefined =>
    (mentions.findLast(({ index }) => index < word.index) ?? mentions[0])?.racer;
  const loser = loses && racers === 2 ? subject(loses) : undefined;
  if (loser !== undefined) return [1 - loser];
  // In "The hare napped, and the winner is the tortoise" the name comes after.
  const after =
    wins && /^\w+ ?(is|was|:)/i.test(text.slice(wins.index))
      ? mentions.find(({ index }) => index > wins.index)?.racer
      : undefined;
  const winner = after ?? (wins ? subject(wins) : undefined);
  return winner === undefined ? [] : [winner];
}
