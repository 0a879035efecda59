import { pairsOf, turnsIn } from "../../chance/counts.ts";
import { itemAt, sum } from "../../lists.ts";
import { keyOf, type Tally } from "./reading.ts";
import type { Subject } from "./subject.ts";
import { type Group, pooled, sizeOf } from "./tally.ts";

export type Scored = Tally & { points: number };

/** A reading is ruled out by one that has this many points more. */
export const MARGIN = 2;

/** Points that a reading loses once it is counted: for running across, and for cells that do not fit it. */
export function costOf({ reading, rows, problems }: Tally): number {
  const misfits =
    problems.length / (problems.length + sum(rows.map(({ results }) => results.length)));
  return Number(reading.across) + 5 * misfits;
}

/** Impossible, or less likely than one in a million. Likelier counts must not decide the reading. */
function isAbsurd(all: Group, { rules, chances }: Subject): boolean {
  const size = sizeOf(all);
  const found = pairsOf(all.counts);
  // These are Chernoff's bounds, as the logarithm of one over the chance.
  const limit = Math.log(1e6);
  if (rules.game === "dice") {
    const usual = rules.ordered || rules.targets[0] === rules.targets[1] ? 36 : 18;
    const ratio = turnsIn(all.counts) / size / usual;
    return size * (ratio - 1 - Math.log(ratio)) > limit;
  }
  const strayed = sum(
    found.map(
      ([outcome, count]) => count * Math.log(count / size / (chances[outcome] ?? Number.NaN)),
    ),
  );
  return found.some(([outcome]) => chances[outcome] === 0) || strayed > limit + chances.length;
}

/** If the best reading meets a mistake, the sheet needs mending: a worse reading must not hide that. */
export function nearBest(all: Scored[], subject: Subject): Scored[] {
  const absurd = all.filter(({ groups }) => isAbsurd(pooled(groups), subject));
  const hasOrdinary = all.some(
    (each) => !absurd.includes(each) && each.problems.length + each.doubts.length === 0,
  );
  const scored = all.map((each) =>
    hasOrdinary && absurd.includes(each) ? { ...each, points: each.points - 2 * MARGIN } : each,
  );
  const best = itemAt(
    scored.sort((a, b) => b.points - a.points),
    0,
  );
  if (best.problems.length > 0) return [best];
  const near = scored.filter(({ points }) => points > best.points - MARGIN);
  // Dice may be unfair, so a reading that fits the layout is offered even if its counts are unlikely.
  const favoured = absurd.filter(
    ({ points, reading }) => points > best.points && reading.roles.includes("racer"),
  );
  return [...near, ...favoured].filter(({ problems }) => problems.length === 0);
}

/** Readings that come to the same counts are one. */
export function distinct(readings: Scored[]): Scored[] {
  const keys = readings.map(({ groups, problems }) =>
    JSON.stringify([pooled(groups).counts, problems.map(({ message }) => keyOf(message))]),
  );
  return readings.filter((_, at) => keys.indexOf(itemAt(keys, at)) === at);
}
