// The reader takes one layout for all of a program's text, and passes over every other line.
// This finds the races among those lines, so that a verdict on some is not taken for one on all.

import { type Reason, reason } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { appendTo, sum } from "../../lists.ts";
import type { Output, Passage } from "../verdict.ts";
import { type Evidence, gatherEvidence } from "./judging/evidence.ts";
import { misreadingIn } from "./judging/misreadings.ts";
import { type RaceReading, type RaceTask, readRace } from "./reading/reading.ts";

/** A quick race takes about this many lines. */
const LEAST_LINES = 8;
/** More than a banner or a summary takes. */
const MANY_LINES = 60;
/** Each gap is read afresh, which takes time, so only the longest are. */
const MOST_GAPS = 8;

/**
 * `read` has the lines of each race that was read, in order. Races elsewhere give a doubt. A long
 * gap in which none is found gives a note, since it may be in a layout that we cannot read at all.
 */
export function unreadRaces(
  outputs: readonly Output[],
  read: readonly Passage[],
  task: RaceTask,
): { doubt?: Reason; notes: Reason[] } {
  const byOutput = new Map<Output, Passage[]>();
  for (const race of read) appendTo(byOutput, race.output, race);
  const gaps = outputs.flatMap((output) => gapsIn(output, byOutput.get(output) ?? []));
  const longest = [...gaps].sort((a, b) => b.text.length - a.text.length).slice(0, MOST_GAPS);
  const tried = gaps.filter((gap) => longest.includes(gap));
  const races = tried.filter(({ text }) => holdsRaces(text, task));
  // Where a tick takes many lines, so does a race, and a gap must be longer to hold one.
  const usual = sum(read.map(({ first, last }) => last - first)) / (read.length || 1);
  const long = Math.max(MANY_LINES, usual / 2);
  const others = tried.filter((gap) => gap.last - gap.first >= long && !races.includes(gap));
  return {
    doubt: races.length > 0 ? racesUnread(races) : undefined,
    notes: others.length > 0 ? [linesUnread(others)] : [],
  };
}

function racesUnread(gaps: Passage[]): Reason {
  // Translators: {places} is a list of items such as "lines 12 to 90".
  return reason(
    "unread-races",
    "Some races seem to be printed in another way, and were not read: {places}. Check them and the other races separately.",
    { places: listed(gaps.map(placeOf)) },
  );
}

function linesUnread(gaps: Passage[]): Reason {
  // Translators: {places} is a list of items such as "lines 12 to 90".
  return reason(
    "unread-lines",
    "No race could be read in these lines, so the verdict does not cover them: {places}.",
    {
      places: listed(gaps.map(placeOf)),
    },
  );
}

type Gap = Passage & { text: string };

/** The lines before, between and after the races, where there are enough to hold another. */
function gapsIn(output: Output, races: readonly Passage[]): Gap[] {
  const count = lineCount(output.text.trimEnd());
  const firsts = [1, ...races.map(({ last }) => last + 1)];
  const gaps = firsts
    .map((first, place) => ({ output, first, last: (races[place]?.first ?? count + 1) - 1 }))
    .filter(({ first, last }) => last - first + 1 >= LEAST_LINES);
  // Splitting a long text takes much memory, and most have no gap.
  const lines = gaps.length > 0 ? output.text.trimEnd().split("\n") : [];
  return gaps.map((gap) => ({ ...gap, text: lines.slice(gap.first - 1, gap.last).join("\n") }));
}

function lineCount(text: string): number {
  let count = 1;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) count++;
  return count;
}

/** Labels that the user gave are for the layout that was read, so they are left out. */
function holdsRaces(text: string, task: RaceTask): boolean {
  const { reading } = readRace([{ text }], { ...task, labels: undefined });
  if (!reading) return false;
  const evidence = gatherEvidence(reading);
  // A table of final squares jumps about. Races that are hard to read in other ways are still races.
  if (evidence.games === 0 || misreadingIn(reading, evidence)?.code === "jumps") return false;
  return reading.isDrawn || !onlyCounts(reading, evidence);
}

/** Racers slip back now and then. The numbers in a list such as "Race 7: Hare won" only go up. */
function onlyCounts({ track }: RaceReading, { steps }: Evidence): boolean {
  const canSlip = track.kinds.flat().some(({ squares }) => squares < 0);
  const slips = track.kinds.some((_, racer) => steps.of(racer).some(({ from, to }) => to < from));
  return canSlip && !slips;
}

function placeOf({ output: { name }, first, last }: Passage): string {
  return name === undefined
    ? t("lines {first} to {last}", { first, last })
    : t("lines {first} to {last} ({name})", { first, last, name });
}
