// Judges what is announced. Announcements are learnt, and not parsed: a right program closes with
// different lines for different winners, in whatever language.

import { judge } from "../../../games/race/referee.ts";
import { quote } from "../../../input/plain-text.ts";
import { listed } from "../../../language/numbers.ts";
import { appendTo, countBy, itemAt } from "../../../lists.ts";
import { shapeOf } from "../../lines.ts";
import { type Criterion, type Finding, finding, passed, untested } from "../../verdict.ts";
import type { Row } from "../reading/frames.ts";
import type { Track } from "../reading/races.ts";
import type { RaceReading } from "../reading/reading.ts";
import { claimIn } from "../words.ts";
import type { EndedRace, Evidence } from "./evidence.ts";
import { howOften, squaresText } from "./finish.ts";

interface Closed extends EndedRace {
  /** Everyone who finished or may have. */
  winners: number[];
  isSure: boolean;
  /** Its closing lines, less any numbers that vary. */
  said: string[];
  /** Those lines, less the next race's banner. */
  own: Row[];
}

export interface ResultJudged {
  finding?: Finding;
  criterion: Criterion;
  notes: string[];
  sawTie: boolean;
}

export function judgeResult(reading: RaceReading, evidence: Evidence): ResultJudged {
  const { track } = reading;
  // A program that prints a table of data and nothing else is not expected to announce anything.
  const mayBeSilent = !reading.isDrawn && evidence.banner.length <= 1;
  const races = closedRaces(reading, evidence);
  const sole = races.filter(({ winners }) => winners.length === 1);
  const ties = races.filter(({ winners, isSure }) => winners.length > 1 && isSure);
  const leave = (message: string): ResultJudged => ({
    criterion: untested("result", message),
    notes: [],
    sawTie: ties.length > 0,
  });
  if (races.length === 0)
    return leave("Whether the winner is announced: no race was seen to its end.");
  if (
    races.length > 2 &&
    itemAt(races, races.length - 1).own.length >= Math.min(races.length, 40) &&
    races.slice(0, -1).every(({ own }) => own.length < races.length / 2)
  )
    return leave(
      "Whether the right winners are named: they seem to be listed at the end, and not race by race.",
    );
  if (mayBeSilent && races.every(({ own }) => own.length === 0))
    return leave("Whether the winner is announced: only positions are printed.");
  const lines = linesOfWinners(sole);
  const fault =
    untoldFault(track, races, sole) ??
    swappedFault(track, sole, lines) ??
    tieFault(track, races, lines);
  if (!fault && new Set(sole.map(({ winners }) => winners[0])).size < 2)
    return leave("Whether the right winner is named: that takes races with different winners.");
  const namesOnlyLosers = ({ own, winners }: Closed): boolean => {
    const named = namedIn(track, own);
    return named.length > 0 && !named.includes(itemAt(winners, 0));
  };
  if (!fault && sole.every(namesOnlyLosers))
    return leave(
      "Whether the right winner is named: each race closes by naming the loser, in words that we do not know.",
    );
  const takers = ties.flatMap((race) =>
    race.said.some((line) => !lines.has(line)) ? [] : announcedIn(race, lines),
  );
  const names = track.rules.racers
    .filter((_, racer) => takers.includes(racer))
    .map(({ name }) => name);
  return {
    finding: fault && faultFinding(fault, races),
    criterion: passed("result", "Each winner has an announcement of its own."),
    notes:
      !fault && names.length > 0 && track.rules.ties === undefined
        ? [`Ties go to ${listed(names, "or")}. The exercise leaves that open.`]
        : [],
    sawTie: ties.length > 0,
  };
}

function closedRaces(
  { track: { kinds }, sharesTrack }: RaceReading,
  { ends, banner }: Evidence,
): Closed[] {
  const ended = ends.filter(
    ({ ending, isClosed }) => isClosed && (ending === "drawn" || ending === "undrawn"),
  );
  const drawsFinish = ended.filter(({ ending }) => ending === "drawn").length > 0.8 * ended.length;
  // In "Racer 2 wins in 58 ticks", a number with few values may name the winner. One with many cannot.
  const values = new Map<string, Set<string>>();
  const numbersOf = ({ text }: Row): [string, string][] =>
    (text.match(/\d+/g) ?? []).map((number, nth) => [`${nth} ${shapeOf(text)}`, number]);
  for (const [slot, number] of ended.flatMap(({ closing }) => closing.flatMap(numbersOf)))
    values.set(slot, (values.get(slot) ?? new Set()).add(number));
  const keyOf = (row: Row): string =>
    [
      shapeOf(row.text),
      ...numbersOf(row)
        .filter(([slot]) => (values.get(slot)?.size ?? 0) <= kinds.length + 1)
        .map(([, number]) => number),
    ].join(" ");
  const opening = new Set(banner.map(({ text }) => shapeOf(text)));
  return ended.map((race) => {
    const { finishers, mayHave, endsHidden } = race;
    // Where the finish is always drawn, a race that ends on a meeting is a tie.
    // One that is not drawn beside a finisher is under it, or past the end.
    const isSure =
      finishers.length > 0
        ? mayHave.every((racer) => sharesTrack && Number.isNaN(race.distances[racer]))
        : drawsFinish && endsHidden && mayHave.length === kinds.length;
    const own = race.closing.filter(({ text }) => !opening.has(shapeOf(text)));
    return { ...race, winners: [...finishers, ...mayHave], isSure, said: own.map(keyOf), own };
  });
}

/** For each closing line, the sole winners after whom it came. */
function linesOfWinners(sole: readonly Closed[]): Map<string, Set<number>> {
  const wins = countBy(sole.map(({ winners }) => itemAt(winners, 0)));
  const seen = new Map<string, number[]>();
  for (const { said, winners } of sole)
    for (const line of new Set(said)) appendTo(seen, line, itemAt(winners, 0));
  // A line that follows only a few of a racer's wins, as a run's last line does, is nobody's own.
  const isOwn = (winners: number[]): boolean =>
    winners.length > (wins.get(itemAt(winners, 0)) ?? 0) / 2;
  return new Map(
    Array.from(seen, ([line, winners]) => [line, new Set(isOwn(winners) ? winners : [])]),
  );
}

/** The racers whose own lines this race has, in order. */
function announcedIn({ said }: Closed, lines: Map<string, Set<number>>): number[] {
  return [
    ...new Set(
      said.flatMap((line) => (lines.get(line)?.size === 1 ? [...(lines.get(line) ?? [])] : [])),
    ),
  ];
}

interface Fault {
  races: readonly Closed[];
  message: string;
}

function faultFinding({ races, message }: Fault, all: readonly Closed[]): Finding {
  const { passage, own } = itemAt(races, 0);
  const last = Math.max(passage.last, own[0]?.number ?? 0);
  return finding("result", "ending", `${message} ${howOften(races, all)}`, {
    output: passage.output,
    first: passage.last,
    last,
  });
}

function saidText({ own }: Closed): string {
  return listed(own.slice(0, 2).map(({ text }) => quote(text.trim())));
}

/** One race is believed if its finish is in plain sight. Otherwise it takes two. */
function isBelieved(races: readonly Closed[]): boolean {
  return races.length > 1 || races.some(({ isSure }) => isSure);
}

const MOST_CLOSINGS = 200;

/** A result is untold if all that is said of it is also said, in that order, when another racer wins. */
function untoldFault(
  track: Track,
  races: readonly Closed[],
  sole: readonly Closed[],
): Fault | undefined {
  if (races.length > 1 && races.every(({ own }) => own.length === 0))
    return { races, message: untoldText(track, itemAt(races, 0), false) };
  const closings = new Map<string, Closed[]>();
  for (const race of sole) appendTo(closings, `${race.winners} ${race.said}`, race);
  const usual = [...closings.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_CLOSINGS)
    .filter(isBelieved)
    .map((same) => itemAt(same, 0));
  const twinsOf = ({ said }: Closed): Closed[] =>
    usual.filter((other) => isWithin(said, other.said));
  const untold = sole.filter((race) =>
    twinsOf(race).some(({ winners }) => winners[0] !== race.winners[0]),
  );
  if (untold.length > 0 && isBelieved(untold)) {
    // The lines belong to whoever has them most often, so it is the others' races that are wrong.
    const mistold = untold.filter((race) => {
      const claims = claimsIn(track, race.own);
      return claims.length > 0
        ? !claims.includes(itemAt(race.winners, 0))
        : race.winners[0] !== twinsOf(race)[0]?.winners[0];
    });
    const wrong = mistold.length > 0 ? mistold : untold;
    return { races: wrong, message: untoldText(track, itemAt(wrong, 0), mistold.length > 0) };
  }
  const ties = races.filter(
    (race) =>
      race.winners.length > 1 &&
      (race.isSure || race.endsHidden) &&
      new Set(twinsOf(race).map(({ winners }) => winners[0])).size > 1,
  );
  return (
    ties[0] && {
      races: ties,
      message:
        "Nothing is announced at a tie. The tests for a winner may leave out the case where both finish.",
    }
  );
}

function untoldText(track: Track, race: Closed, isMistold: boolean): string {
  const squares = squaresText(track, race);
  if (race.own.length === 0) return `No winner is announced, with ${squares}.`;
  return !isMistold && claimsIn(track, race.own).length > 0
    ? `The program says ${saidText(race)} whoever wins, so it sometimes announces more than one result. Separate "if"s may need to be one "if ... else".`
    : `With ${squares}, the program says ${saidText(race)}. It says that when another racer wins too, so it gives the wrong result or none.`;
}

function isWithin(some: readonly string[], all: readonly string[]): boolean {
  let found = 0;
  for (const line of all) if (line === some[found]) found++;
  return found === some.length;
}

/** What these lines plainly claim, clause by clause. A question claims nothing. */
function claimsIn({ racerNamed }: Track, rows: readonly Row[]): (number | "tie")[] {
  return rows
    .flatMap(({ text }) => text.replace(/[^.!]*\?/g, "").split(/[.!,;(]|\s\s/))
    .flatMap((clause) => claimIn(wordsIn(clause), racerNamed) ?? []);
}

function namedIn({ racerNamed }: Track, rows: readonly Row[]): number[] {
  return rows.flatMap(({ text }) => wordsIn(text)).flatMap((word) => racerNamed(word) ?? []);
}

function wordsIn(text: string): string[] {
  return text.match(/\p{sc=Han}|\p{Emoji_Presentation}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? [];
}

/** Lines that differ by winner may still be the wrong way round, which only their words can show. */
function swappedFault(
  track: Track,
  sole: readonly Closed[],
  lines: Map<string, Set<number>>,
): Fault | undefined {
  for (const winner of track.kinds.keys()) {
    const won = sole.filter(({ winners }) => winners[0] === winner).slice(0, MOST_CLOSINGS);
    const wrong = won.filter(({ own, said }) => {
      const claims = claimsIn(
        track,
        own.filter((_, at) => lines.get(itemAt(said, at))?.size === 1),
      );
      return claims.includes("tie") || (claims.length > 0 && !claims.includes(winner));
    });
    const [race] = wrong;
    if (race && wrong.length > won.length / 2 && isBelieved(wrong))
      return {
        races: wrong,
        message: `With ${squaresText(track, race)}, the program says ${saidText(race)}, which is the wrong result.`,
      };
  }
  return undefined;
}

function tieFault(
  track: Track,
  races: readonly Closed[],
  lines: Map<string, Set<number>>,
): Fault | undefined {
  const { rules, finish } = track;
  const ties = races.filter(({ winners }) => winners.length > 1);
  const hasTieLine = ({ said }: Closed): boolean => said.some((line) => !lines.has(line));
  // "A tie" beside the first racer's line is how the textbook favours the underdog, so that is let pass.
  const doubled = ties.filter((race) => {
    const [first, second] = announcedIn(race, lines);
    // What follows the last race may be a farewell.
    const isAfter =
      (!race.isLast || races.every(({ isLast }) => isLast)) &&
      race.said.findIndex((line) => lines.get(line)?.size === 1) <
        race.said.findIndex((line) => !lines.has(line));
    return (
      second !== undefined ||
      (first !== undefined && first > 0 && isAfter && rules.ties === undefined)
    );
  });
  const steady = races.filter(({ winners }) => winners.length === 1).map(({ said }) => said.join());
  if (doubled[0] && new Set(steady).size <= 2 * track.kinds.length && steady.length >= 5)
    return {
      races: doubled,
      message: `At a tie, the program announces more than one result (${saidText(doubled[0])}). Separate "if"s may need to be one "if ... else if", with the tie tested first.`,
    };
  const wrong = ties.filter((race) => {
    if (rules.ties === undefined || !race.isSure) return false;
    const [taker, ...others] = judge(
      rules,
      track.kinds.map((_, racer) => (race.winners.includes(racer) ? finish : 0)),
    );
    const announced = announcedIn(race, lines);
    if (others.length > 0) return announced.length > 0 && !hasTieLine(race);
    const names = ({ own }: Closed): boolean => namedIn(track, own).includes(taker ?? -1);
    return announced.length > 0
      ? !announced.includes(taker ?? -1)
      : !names(race) && races.some(names);
  });
  return (
    wrong[0] && {
      races: wrong,
      message: `At a tie, the program says ${saidText(wrong[0])}, but the rule for ties is ${quote(rules.ties ?? "")}.`,
    }
  );
}
