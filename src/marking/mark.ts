// The mark that a proposal comes to, with what a person has decided laid over it.

import type { Criterion } from "../check/verdict.ts";
import { type Message, msg } from "../language/messages.ts";
import { sum } from "../lists.ts";
import { type Basis, type Decision, type Given, isOutdated, UNDECIDED } from "./decision.ts";
import type { Points } from "./points.ts";
import type { Proposal, Status } from "./proposal.ts";
import type { StudentRecord } from "./records.ts";

export interface Scored extends Criterion<Message> {
  /** Null for a criterion that is open: one that could not be judged, and waits for a person. */
  score: number | null;
  /** What running the program came to, whatever a person gave. */
  proposed: number | null;
  isByHand: boolean;
  most: number;
}

export interface Mark {
  status: Status;
  score: number | null;
  most: number;
  criteria: Scored[];
  /** Whether it needs nobody to look at it. */
  settled: boolean;
  /** Whether a decision was made about other work, or other rules. */
  outdated: boolean;
}

/** One student as their folder has them. */
export interface Filed {
  folder: string;
  record: StudentRecord;
  decision: Decision;
}

/** A student's record with its mark. */
export type Row = Omit<StudentRecord, "criteria"> & Mark & { folder: string; comment: string };

const BY_HAND = msg("Your instructor marks this.");
const BY_INSTRUCTOR = msg("Your instructor gave these points.");

/** A point is given only for what was seen to be right. While a criterion is open, there is no total. */
export function markOf(
  proposal: Proposal & Basis,
  points: Points,
  decision: Decision = UNDECIDED,
): Mark {
  const { trouble } = proposal;
  const criteria = criteriaOf(proposal, points).map((each) =>
    decided(each, decision.scores[each.name]),
  );
  const outdated = isOutdated(decision, proposal);
  const needsLook = (trouble === "look" || trouble === "no build") && !decision.isSettled;
  const { score, most } = asFirstFormatGave(proposal, criteria) ?? {
    score: needsLook || openAmong(criteria).length > 0 ? null : earnedBy({ criteria }),
    most: total(criteria.map((each) => (each.isExtra ? 0 : each.most))),
  };
  const hasEnded = trouble !== undefined && trouble !== "look";
  const isJudged =
    !needsLook && (score !== null || openAmong(criteria).every(({ isByHand }) => isByHand));
  const status: Status = hasEnded ? trouble : isJudged ? "marked" : "look";
  const mark = { status, score, most, criteria };
  const settled = score !== null && !outdated && (decision.isSettled || isFull(mark));
  return { ...mark, settled, outdated };
}

/** Extra credit does not hide a lost point, and extra credit that was failed is a lost point too. */
export function isFull({
  status,
  score,
  most,
  criteria,
}: Omit<Mark, "settled" | "outdated">): boolean {
  const extras = criteria.filter(({ isExtra }) => isExtra);
  return (
    status === "marked" &&
    score !== null &&
    score >= total([most, earnedBy({ criteria: extras })]) &&
    // More than a criterion is worth may be a slip of the finger.
    criteria.every((each) => (each.score ?? 0) <= each.most) &&
    !extras.some((each) => each.verdict === "fail" && each.most > 0)
  );
}

/** Those that were judged, and then those that are marked by hand. */
function criteriaOf({ criteria, given }: Proposal, points: Points): Scored[] {
  const byHand: Criterion<Message>[] = Object.keys(points)
    .filter((name) => !criteria.some((each) => each.name === name))
    .map((name) => ({ name, verdict: "untested", message: BY_HAND }));
  return [...criteria, ...byHand].map((criterion) => {
    const most = points[criterion.name] ?? 0;
    const earned = { pass: most, fail: 0, untested: criterion.isAbsent ? 0 : null }[
      criterion.verdict
    ];
    const proposed = given ? (given.cells[criterion.name] ?? null) : earned;
    return {
      ...criterion,
      score: proposed,
      proposed,
      most,
      isByHand: criterion.message === BY_HAND,
    };
  });
}

function decided(criterion: Scored, given: Given | undefined): Scored {
  if (!given) return criterion;
  const { most, proposed } = criterion;
  const score = given.of > 0 ? total([(given.points * most) / given.of]) : given.points;
  if (score === proposed) return criterion;
  const { isAbsent, ...rest } = criterion;
  if (criterion.isExtra && score === 0)
    return { ...rest, score, verdict: "untested", isAbsent: true, message: BY_INSTRUCTOR };
  return { ...rest, score, verdict: score >= most ? "pass" : "fail", message: BY_INSTRUCTOR };
}

/** A total from a folder of the first format may have been typed in, so decisions only add to it or take from it. */
function asFirstFormatGave(
  { given }: Proposal,
  criteria: Scored[],
): Pick<Mark, "score" | "most"> | undefined {
  if (!given || given.score === null) return undefined;
  const byHand = criteria.filter(({ isByHand }) => isByHand);
  const changes = criteria.map(({ score, proposed }) => (score ?? 0) - (proposed ?? 0));
  return {
    score: openAmong(byHand).length > 0 ? null : total([given.score, ...changes]),
    most: total([given.most, ...byHand.map(({ most }) => most)]),
  };
}

/** A fault that a person has overruled is no longer held against the student. */
export function rowOf({ folder, record, decision }: Filed, points: Points): Row {
  const mark = markOf(record, points, decision);
  const findings = record.findings.filter(({ criterion }) =>
    mark.criteria.some(({ name, verdict }) => name === criterion && verdict === "fail"),
  );
  return { ...record, ...mark, findings, folder, comment: decision.comment };
}

/** Whether running it lost no point, and left nothing open but what is marked by hand. */
export function isFaultless({ trouble, criteria }: Proposal, points: Points): boolean {
  return (
    !trouble &&
    criteria.every(({ name, verdict, isAbsent }) => verdict === "pass" || isAbsent || !points[name])
  );
}

/** Those that are worth points, and have none yet. */
export function openAmong(criteria: readonly Scored[]): Scored[] {
  return criteria.filter(({ score, most }) => score === null && most > 0);
}

/** The points that it has earned so far, whatever is open. */
export function earnedBy({ criteria }: Pick<Mark, "criteria">): number {
  return total(criteria.map(({ score }) => score ?? 0));
}

function total(points: number[]): number {
  return Math.round(100 * sum(points)) / 100;
}
