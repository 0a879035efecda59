// Learns the lines that close a race, and which winner each belongs to. It needs no vocabulary.

import { quote } from "../../../input/plain-text.ts";
import type { Message } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { appendTo, countBy, itemAt } from "../../../lists.ts";
import { shapeOf } from "../../output/lines.ts";
import type { Row } from "../reading/frames.ts";
import type { RaceReading } from "../reading/reading.ts";
import type { EndedRace, Evidence } from "./evidence.ts";

export interface ClosedRace extends EndedRace {
  /** Everyone who finished or may have. */
  winners: number[];
  isSure: boolean;
  /** Its closing lines, less any numbers that vary. */
  said: string[];
  /** Those lines, less the next race's banner. */
  own: Row[];
}

export interface WrongResult {
  races: readonly ClosedRace[];
  message: Message;
}

export function closedRaces(
  { track: { kinds }, sharesTrack }: RaceReading,
  { ends, banner }: Evidence,
): ClosedRace[] {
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
    // A racer that goes missing just as another finishes is on the same square or past the end.
    // One that was missing before may be anywhere.
    const hasJustGone = (racer: number): boolean =>
      Number.isNaN(race.distances[racer]) && Number.isFinite(race.previous[racer]);
    const isSure =
      finishers.length > 0
        ? mayHave.every((racer) => sharesTrack && hasJustGone(racer))
        : drawsFinish && endsHidden && mayHave.length === kinds.length;
    const own = race.closing.filter(({ text }) => !opening.has(shapeOf(text)));
    return { ...race, winners: [...finishers, ...mayHave], isSure, said: own.map(keyOf), own };
  });
}

/** For each closing line, the sole winners after whom it came. */
export function linesOfWinners(sole: readonly ClosedRace[]): Map<string, Set<number>> {
  const wins = countBy(sole.map(({ winners }) => itemAt(winners, 0)));
  const seen = new Map<string, number[]>();
  for (const { said, winners } of sole)
    for (const line of new Set(said)) appendTo(seen, line, itemAt(winners, 0));
  // A line that follows only a few of a racer's wins, as a run's last line does, announces no winner.
  const isOwn = (winners: number[]): boolean =>
    winners.length > (wins.get(itemAt(winners, 0)) ?? 0) / 2;
  return new Map(
    Array.from(seen, ([line, winners]) => [line, new Set(isOwn(winners) ? winners : [])]),
  );
}

/** The racers whose own lines this race has, in order. */
export function announcedIn({ said }: ClosedRace, lines: Map<string, Set<number>>): number[] {
  return [
    ...new Set(
      said.flatMap((line) => (lines.get(line)?.size === 1 ? [...(lines.get(line) ?? [])] : [])),
    ),
  ];
}

export function saidText({ own }: ClosedRace): string {
  return listed(own.slice(0, 2).map(({ text }) => quote(text.trim())));
}
