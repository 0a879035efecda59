// What each criterion is worth, and the mark that a student's record comes to.

import type { Criterion } from "../check/verdict.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import type { Message } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { itemAt, sum } from "../lists.ts";
import type { Proposal, Status } from "./proposal.ts";

export type Points = Record<string, number>;

export interface Mark {
  status: Status;
  score: number | null;
  most: number;
  /** `score` is null for a criterion that is open: one that could not be judged, and waits for a person. */
  criteria: (Criterion<Message> & { score: number | null; most: number })[];
  /** Whether it needs nobody to look at it. */
  settled: boolean;
}

/** As in "moves=8,drawing=0". The others stay as they were. */
export function parsePoints(text: string, before: Points): Parsed<Points> {
  const points: Points = { ...before };
  const names = Object.keys(before);
  for (const part of text.split(",")) {
    const [, given, value] = /^\s*(\w+)\s*=\s*(\d{1,4}(?:\.\d{1,2})?)\s*$/.exec(part) ?? [];
    if (!given)
      // Translators: {name} is a criterion, which is typed in English, and so is the point in 2.5.
      return refuse(
        "points-unread",
        "Give a criterion and its points, as in {name}=5 or {name}=2.5, not {given}.",
        { name: itemAt(names, 0), given: quote(part) },
      );
    const name = names.find((each) => each === given.toLowerCase());
    if (!name)
      return refuse("points-criterion", "The criteria are {names}, not {given}.", {
        names: listed(names),
        given: quote(given),
      });
    points[name] = Number(value);
  }
  return accept(points);
}

/** A point is given only for what was seen to be right. While a criterion is open, there is no total. */
export function markOf({ criteria: judged, trouble, given }: Proposal, points: Points): Mark {
  const criteria = judged.map((criterion) => {
    const most = points[criterion.name] ?? 0;
    const score = { pass: most, fail: 0, untested: null }[criterion.verdict];
    return { ...criterion, score: given ? (given.cells[criterion.name] ?? null) : score, most };
  });
  const isOpen = trouble === "look" || trouble === "no build" || openAmong(criteria).length > 0;
  const { score, most } = given ?? {
    score: isOpen ? null : total(criteria.map((each) => each.score ?? 0)),
    most: total(criteria.map((each) => each.most)),
  };
  const status = trouble ?? (score === null ? "look" : "marked");
  return { status, score, most, criteria, settled: status === "marked" && score === most };
}

/** Those that are worth points, and were not judged. */
export function openAmong(criteria: Mark["criteria"]): Mark["criteria"] {
  return criteria.filter(({ score, most }) => score === null && most > 0);
}

/** The points that it has earned so far, whatever is open. */
export function earnedBy({ criteria }: Mark): number {
  return total(criteria.map(({ score }) => score ?? 0));
}

function total(points: number[]): number {
  return Math.round(100 * sum(points)) / 100;
}
