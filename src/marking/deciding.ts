// What a person can do to a mark. Each function gives the student's next decision.

import { type Decision, type Given, isOutdated } from "./decision.ts";
import { type Filed, markOf } from "./mark.ts";
import type { Points } from "./points.ts";

/** Only settling or reopening takes off the flag of a decision that was about other work. */
function changed({ record, decision }: Filed, change: Partial<Decision>): Decision {
  const isFlagged = isOutdated(decision, record) && change.isSettled === undefined;
  const about = isFlagged ? decision.about : { work: record.work, task: record.task };
  return { ...decision, ...change, about };
}

/** `scores` are by criterion. One that is undefined goes back to the proposal. */
export function withScores(
  filed: Filed,
  points: Points,
  scores: Record<string, number | undefined>,
): Decision {
  const all = { ...filed.decision.scores };
  for (const [name, score] of Object.entries(scores))
    if (score === undefined) delete all[name];
    else all[name] = { points: score, of: points[name] ?? 0 };
  return changed(filed, { scores: all });
}

export function withComment(filed: Filed, comment: string): Decision {
  return changed(filed, { comment: comment.trim() });
}

/** Accepts the mark as it stands. It is undefined while a criterion is open. */
export function settled(filed: Filed, points: Points): Decision | undefined {
  const { score, criteria } = markOf(filed.record, points, { ...filed.decision, isSettled: true });
  if (score === null) return undefined;
  // A criterion that is worth nothing has no share to keep, if it is given a worth later.
  const accepted = criteria.flatMap(({ name, score, most }): [string, Given][] =>
    score === null || most === 0 ? [] : [[name, { points: score, of: most }]],
  );
  const scores = { ...Object.fromEntries(accepted), ...filed.decision.scores };
  return changed(filed, { scores, isSettled: true });
}

/** Keeps the points that differ from the proposal, since a person chose those. */
export function reopened(filed: Filed, points: Points): Decision {
  const { criteria } = markOf(filed.record, points, filed.decision);
  const agreed = criteria
    .filter(({ score, proposed }) => score === proposed)
    .map(({ name }) => name);
  const own = Object.entries(filed.decision.scores).filter(([name]) => !agreed.includes(name));
  return changed(filed, { scores: Object.fromEntries(own), isSettled: false });
}

/** For a student who has handed in new work: the comment stays, and all the points are proposed afresh. */
export function startedAfresh(filed: Filed): Decision {
  return changed(filed, { scores: {}, isSettled: false });
}

/** Decides one finding for a student who shares it. They are settled if no other lost point is left to accept. */
export function withShared(
  filed: Filed,
  points: Points,
  scores: Record<string, number>,
  comment: string,
): Decision {
  const earlier = filed.decision.comment;
  const scored = { ...filed, decision: withScores(filed, points, scores) };
  const text = earlier.includes(comment.trim()) ? earlier : `${earlier}\n${comment}`;
  const decision = withComment(scored, text);
  const { criteria, outdated } = markOf(filed.record, points, decision);
  const isLeft = criteria.some(
    ({ name, score, most, isAbsent }) => (score ?? 0) < most && !isAbsent && !decision.scores[name],
  );
  return isLeft || outdated ? decision : (settled({ ...filed, decision }, points) ?? decision);
}
