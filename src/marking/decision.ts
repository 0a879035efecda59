// What a person has decided about one student. It is stored apart from the proposal, so marking again keeps it.

import type { Task } from "../check/exercise.ts";

/** `of` is what the criterion was worth at the time, so that the points can follow a change in its worth. */
export interface Given {
  points: number;
  of: number;
}

/** How to run and read a program that was misread. */
export interface Overrule {
  program?: string;
  /** The text of each of the exercise's hints, by name. */
  hints?: Record<string, string>;
  answers?: string[];
}

export interface Decision {
  /** By criterion. Settling gives every criterion its points, so that no later run can change them. */
  scores: Record<string, Given>;
  comment: string;
  isSettled: boolean;
  /** The work and the rules that the person had in front of them. */
  about?: Basis;
  overrule?: Overrule;
}

export interface Basis {
  /** A hash of the files that were handed in. */
  work?: string;
  task?: Task;
}

export const UNDECIDED: Decision = { scores: {}, comment: "", isSettled: false };

/** Whether any of it shows in the mark or the feedback. */
function isDecided({ scores, comment, isSettled }: Decision): boolean {
  return isSettled || comment !== "" || Object.keys(scores).length > 0;
}

/** Whether the student has been marked again since, on other work or by other rules. */
export function isOutdated(decision: Decision, { work, task }: Basis): boolean {
  const { about } = decision;
  if (!about || !isDecided(decision)) return false;
  return about.work !== work || Boolean(about.task && task && !isSameTask(about.task, task));
}

/** What the rules are called, where they came from, and any hints make no difference. */
export function isSameTask(a: Task, b: Task): boolean {
  const essence = ({ rules, labels, way, ...rest }: Task): string =>
    JSON.stringify([{ ...rules, name: "", file: undefined }, rest]);
  return essence(a) === essence(b);
}
