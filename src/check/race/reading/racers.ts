// Picks a candidate for each racer: the team that scores best, with no two that are one racer.

import type { Racer } from "../../../games/race/rules.ts";
import { appendTo, best, countBy, itemAt, sum } from "../../../lists.ts";
import { initialsOf } from "../words.ts";
import { answersTo, type Candidate, LEAST_SQUARES } from "./candidates.ts";

/** What a team's score is multiplied by, if its racers are printed in different ways. */
const UNLIKE = 0.9;

/** A candidate for each racer, in the table's order. `labels` overrules the score, and the names. */
export function findRacers(
  candidates: readonly Candidate[],
  racers: readonly Racer[],
  labels?: readonly string[],
): Candidate[] | undefined {
  const usable = candidates.filter((each) => !isLagging(each, candidates));
  const families = new Map<string, Candidate[]>();
  for (const each of usable) appendTo(families, familyOf(each), each);
  const scoreOf = (each: Candidate, racer: number): number =>
    !labels
      ? itemAt(each.scores, racer)
      : answersTo(each, itemAt(labels, racer))
        ? Math.max(...each.scores)
        : 0;
  const unlike = [true, false].map((isDrawn) =>
    usable.filter(
      ({ channel, wanders }) => (channel.way === "mark") === isDrawn && (wanders || labels),
    ),
  );
  const teams = [...families.values(), ...unlike]
    .map((family) => bestOf(family, racers.length, scoreOf))
    .filter((team) => team.length > 0 && (labels || isCredible(team)));
  const team = best(
    teams,
    (each) =>
      sum(each.map(scoreOf).map(Math.log)) / each.length +
      (new Set(each.map(familyOf)).size > 1 ? Math.log(UNLIKE) : 0),
  );
  return team && !labels ? inOrderOfNames(team, racers) : team;
}

/** Each must be shown about as often and must move. If all are named, only one need move. */
function isCredible(team: readonly Candidate[]): boolean {
  const timesShown = team.map(({ tokens }) => tokens.length);
  const moving = team.filter(({ wanders }) => wanders).length;
  const mayRace = moving === team.length || (moving > 0 && team.every(({ isNamed }) => isNamed));
  return mayRace && Math.min(...timesShown) > Math.max(...timesShown) / 3;
}

/** A program nearly always prints every racer in the same way. */
function familyOf({ channel, cell }: Candidate): string {
  const { lines, way } = channel;
  const detail =
    way === "mark"
      ? channel.measure
      : way === "column"
        ? channel.of
        : way === "nth" || way === "nth from the end"
          ? channel.nth
          : "";
  return `${lines} ${way} ${detail} ${cell}`;
}

/** Whether it repeats another number a tick late, as the first does in "from 63 to 70". */
function isLagging(candidate: Candidate, all: readonly Candidate[]): boolean {
  const { channel, squares, wanders } = candidate;
  if (channel.way === "mark" || !wanders) return false;
  const lines = [...squares.keys()];
  return all.some((other) => {
    if (
      other.channel.label !== channel.label ||
      other.named !== candidate.named ||
      other.squares.size !== squares.size
    )
      return false;
    const share = (lag: number): number =>
      lines
        .slice(1)
        .filter((line, at) => squares.get(line) === other.squares.get(itemAt(lines, at + 1 - lag)))
        .length /
      (lines.length - 1);
    return share(1) > 0.8 && share(0) < 0.5;
  });
}

/** The racer and the candidate that suit each other best are paired first. Empty if one is left over. */
function bestOf(
  family: readonly Candidate[],
  racers: number,
  scoreOf: (each: Candidate, racer: number) => number,
): Candidate[] {
  const team = new Map<number, Candidate>();
  const pairs = family.flatMap((each) =>
    each.scores.map((_, racer) => ({ each, racer, score: scoreOf(each, racer) })),
  );
  for (const { each, racer, score } of pairs.sort((a, b) => b.score - a.score))
    if (
      score > 0 &&
      !team.has(racer) &&
      ![...team.values()].some((other) => isSameRacer(each, other))
    )
      team.set(racer, each);
  return team.size < racers ? [] : [...team].sort(([a], [b]) => a - b).map(([, each]) => each);
}

function isSameRacer(a: Candidate, b: Candidate): boolean {
  const half = Math.min(a.tokens.length, b.tokens.length) / 2;
  const taken = new Set(a.tokens);
  if (b.tokens.filter((token) => taken.has(token)).length > half) return true;
  if (a.named !== undefined && b.named !== undefined) return a.named === b.named;
  if (a.channel.way === "mark" && a.channel.label !== "" && a.channel.label === b.channel.label)
    return true;
  if ([...a.squares.values()].join() === [...b.squares.values()].join()) return true;
  // In a bar such as "===>", the last "=" moves with the ">", and is not a second racer.
  const gaps = [...a.squares.keys()]
    .filter((line) => b.squares.has(line))
    .map((line) => (a.squares.get(line) ?? 0) - (b.squares.get(line) ?? 0));
  return gaps.length > LEAST_SQUARES && Math.max(...countBy(gaps).values()) > 1.6 * half;
}

/** Names say who is who where every racer has one. Otherwise the moves do. */
function inOrderOfNames(team: Candidate[], racers: readonly Racer[]): Candidate[] {
  const byName = racers.map((_, racer) => team.find(({ named }) => named === racer));
  const byInitial = initialsOf(racers).map((initials) =>
    initials.map((initial) => team.find((each) => answersTo(each, initial))),
  );
  const orders = [byName, ...byInitial].filter(
    (order): order is Candidate[] =>
      !order.includes(undefined) && new Set(order).size === team.length,
  );
  // T and R are a turtle and a rabbit in English, and the other way round in Vietnamese.
  const [first = team] = orders;
  return first === byName || orders.every((order) => order.every((each, at) => each === first[at]))
    ? first
    : team;
}
