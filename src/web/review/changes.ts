// The changes that a person makes, each of which can be undone.

import type { Signal } from "@preact/signals";
import { type Message, msg, t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import type { Decision } from "../../marking/decision.ts";
import type { Points } from "../../marking/points.ts";
import type { Stamped } from "../../marking/review.ts";
import { inTab } from "../visit/storage.ts";
import { call } from "./calls.ts";
import { done, inTurn, points, students, take, unsaved, version } from "./state.ts";

interface Step {
  label: Message;
  decisions: { folder: string; from: Decision; to: Decision }[];
  points?: { from: Points; to: Points };
  /** Whether its one student is marked again. */
  runsAgain?: boolean;
}

const MOST_STEPS = 200;

export const history: Signal<{ past: Step[]; undone: Step[] }> = inTab(
  `history ${location.pathname}`,
  { past: [], undone: [] },
);

function studentIn(folder: string): Stamped {
  const student = students.value.find((each) => each.folder === folder);
  if (!student) throw new Error(t("That student is no longer in the folder."));
  return student;
}

const isSame = (a: object, b: object): boolean => JSON.stringify(a) === JSON.stringify(b);

async function save({ decisions, points, runsAgain }: Step): Promise<void> {
  const changes = decisions.map(({ folder, from, to }) => {
    const { stamp, decision } = studentIn(folder);
    if (!isSame(decision, from)) throw new Error(t("That has been changed since, in another tab."));
    return { folder, stamp, decision: to };
  });
  if (points) take(await call("setPoints", version(), points.from, points.to));
  else if (runsAgain) take(await call("markAgain", version(), itemAt(changes, 0)));
  else take(await call("decide", version(), changes));
  unsaved.value = "";
}

async function make(step: Step): Promise<void> {
  await save(step);
  history.value = { past: [...history.value.past, step].slice(-MOST_STEPS), undone: [] };
  done.value = step.label;
}

/** `next` gives a student's new decision, or undefined to leave them as they are. */
export function decide(
  label: Message,
  folders: readonly string[],
  next: (student: Stamped, points: Points) => Decision | undefined,
  runsAgain = false,
): Promise<boolean> {
  return inTurn(async () => {
    const decisions = folders.flatMap((folder) => {
      const student = studentIn(folder);
      const to = next(student, points.value);
      return to && (runsAgain || !isSame(to, student.decision))
        ? { folder, from: student.decision, to }
        : [];
    });
    if (decisions.length > 0) await make({ label, decisions, runsAgain });
  });
}

export function changePoints(label: Message, next: (points: Points) => Points): Promise<boolean> {
  return inTurn(() =>
    make({ label, decisions: [], points: { from: points.value, to: next(points.value) } }),
  );
}

function reversed(step: Step): Step {
  const back = <T extends { from: object; to: object }>(each: T): T => ({
    ...each,
    from: each.to,
    to: each.from,
  });
  return { ...step, decisions: step.decisions.map(back), points: step.points && back(step.points) };
}

/** It gives the student whom the step was about, if it was about one. */
export async function undo(): Promise<string | undefined> {
  let step: Step | undefined;
  await inTurn(async () => {
    const { past, undone } = history.value;
    step = past.at(-1);
    if (!step) return;
    // A step that another tab has overtaken can never be undone, and must not block those before it.
    const isOvertaken = step.points
      ? !isSame(step.points.to, points.value)
      : step.decisions.some(({ folder, to }) => !isSame(to, studentIn(folder).decision));
    if (isOvertaken) history.value = { past: past.slice(0, -1), undone };
    await save(reversed(step));
    history.value = { past: past.slice(0, -1), undone: [...undone, step] };
    done.value = msg("Undone: {change}", { change: step.label });
  });
  return step?.decisions.length === 1 ? step.decisions[0]?.folder : undefined;
}

export function redo(): Promise<boolean> {
  return inTurn(async () => {
    const { past, undone } = history.value;
    const step = undone.at(-1);
    if (!step) return;
    await save(step);
    history.value = { past: [...past, step], undone: undone.slice(0, -1) };
    done.value = step.label;
  });
}
