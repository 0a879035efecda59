// A race's output as frames: where each racer is, each time that the program says.

import { countBy, itemAt, sum } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import { moveChances } from "../../odds/moves.ts";
import type { Line } from "../verdict.ts";

export interface Frame {
  line: number;
  /** A column or a printed number for each racer. Not a number where it is not shown. */
  at: number[];
  /** The column of a word or a mark that stands where racers meet. */
  meeting?: number;
  /** The other lines since the frame before. A text's last frame has these alone. */
  said: Line[];
  /** Whether one of those had positions that were not believed, and so may have been a frame. */
  followsDoubt?: boolean;
}

/** What one line shows, if it shows anything. */
export interface Sighting extends Pick<Frame, "at" | "meeting"> {
  /** A line in rare words may be a score or a summary. It is believed only if the racers are near. */
  isRare?: boolean;
}

/** One way to read a program's lines. */
export interface Layout {
  kind: "track" | "numbers";
  /** Whether the racers were found by their names or initials, and not only by how they move. */
  named: boolean;
  /** Multiplies its score, to settle a close call: numbers beat a drawing, which can hide a racer. */
  preference: number;
  read(text: string): Sighting | undefined;
  /** How near that is, in squares. */
  reach?: number;
  /** Where each racer has a line of its own, the order in which they come. */
  order?: number[];
  /** How far a meeting is from the column of its mark. "hidden" if the mark does not show it. */
  meetingShift: number | "hidden" | "ignored";
}

/** An ending and the next banner fit in this many lines. */
const MOST_SAID = 40;

export function* framesIn(
  lines: Iterable<Line>,
  { read, order, meetingShift, reach = 0 }: Layout,
): Generator<Frame> {
  let open: Frame | undefined;
  let said: Line[] = [];
  let rank = -1;
  let followsDoubt = false;
  const latest: number[] = [];
  const isFar = (at: number, racer: number): boolean =>
    Math.abs(at - (latest[racer] ?? at)) > reach;
  for (const line of lines) {
    const seen = read(line.text);
    const shown = seen?.at.findIndex((at) => !Number.isNaN(at)) ?? -1;
    const isDoubted = Boolean(seen?.isRare && seen.at.some(isFar));
    followsDoubt ||= isDoubted;
    if (!seen || isDoubted || (shown < 0 && meetingShift === "ignored")) {
      if (said.length < MOST_SAID && /\S/.test(line.text)) said.push(line);
      continue;
    }
    seen.at.forEach((at, racer) => {
      if (!Number.isNaN(at)) latest[racer] = at;
    });
    const nextRank = order?.indexOf(shown) ?? -1;
    if (open && rank >= 0 && nextRank > rank) {
      open.at = open.at.map((at, racer) => (Number.isNaN(at) ? itemAt(seen.at, racer) : at));
      open.line = line.number;
      open.said.push(...said);
    } else {
      if (open) yield open;
      open = { line: line.number, at: seen.at, meeting: seen.meeting, said, followsDoubt };
    }
    said = [];
    followsDoubt = false;
    rank = nextRank;
  }
  if (open) yield open;
  yield { line: 0, at: [], said };
}

/** The order in which racers' own lines come, or undefined if they mostly share a line. */
export function orderOf(lines: readonly Line[], read: Layout["read"]): number[] | undefined {
  const shown = lines.flatMap(({ text }) => {
    const racers = read(text)?.at.flatMap((at, racer) => (Number.isNaN(at) ? [] : [racer])) ?? [];
    return racers.length > 0 ? [racers] : [];
  });
  const alone = shown.filter((racers) => racers.length === 1).flat();
  return alone.length > 0.75 * shown.length ? [...new Set(alone)] : undefined;
}

/** Where a frame's racers are, with those at a meeting mark filled in if it shows where that is. */
export function positionsIn({ at, meeting }: Frame, { meetingShift }: Layout): number[] {
  if (meeting === undefined || typeof meetingShift !== "number") return at;
  // A word that ends at its square cannot show the first few squares.
  if (meeting === 0 && meetingShift > 0) return at;
  return at.map((each) => (Number.isNaN(each) ? meeting + meetingShift : each));
}

/** In squares, forward or back. */
export function longestMove(racers: readonly Racer[]): number {
  return Math.max(...racers.flatMap(({ moves }) => moves.map(({ squares }) => Math.abs(squares))));
}

const MOST_OVER_SHARE = 1.3;

/**
 * How many of a series' steps are this racer's moves. No move counts for much more than its share,
 * or a tick counter would pass for a racer that always plods.
 */
export function sensibleSteps(series: readonly number[], racer: Racer): number {
  const steps = countBy(series.slice(1).map((at, index) => at - (series[index] ?? 0)));
  const chances = new Map<number, number>();
  for (const { squares, chance } of moveChances(racer))
    chances.set(squares, (chances.get(squares) ?? 0) + chance);
  const counts = Array.from(chances, ([squares, chance]) =>
    Math.min(steps.get(squares) ?? 0, 1 + MOST_OVER_SHARE * chance * series.length),
  );
  return sum(counts);
}

/** The textbook's word for a meeting, however it is spelt. */
export const OUCH = /o+u*c+h/i;

export const WIN_WORDS =
  /\b(w[io]n(s|ner)?|victor\w*|champion|(finish\w*|line|c[ao]mes?( in)?|arrive[sd]|there) first|first place|beat\w*|defeat\w*|gan[aóo]\w*|gagn\w*|gewinnt|gewonnen|vence\w*)(?![a-z])/i;

export const TIE_WORDS = /\b(tied?|draw|drew|dead heat|both|empat\w*|unentschieden)\b|égalité/i;
