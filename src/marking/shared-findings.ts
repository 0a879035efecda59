// Students who have the same fault, or the same crash, so that a person can decide once for them all.

import type { Fault } from "../check/assessment.ts";
import type { Message } from "../language/messages.ts";
import { appendTo } from "../lists.ts";
import type { Filed } from "./mark.ts";

export interface Sharer {
  filed: Filed;
  /** As this student has it, with their own numbers. */
  message: Message;
  /** The criteria that it bears on. */
  criteria: string[];
  fault?: Fault;
}

export interface SharedFinding {
  key: string;
  sharers: Sharer[];
}

/** The commonest first. */
export function sharedFindings(students: readonly Filed[]): SharedFinding[] {
  const byKey = new Map<string, Sharer[]>();
  for (const filed of students)
    for (const [key, sharer] of findingsOf(filed)) appendTo(byKey, key, sharer);
  return Array.from(byKey, ([key, sharers]) => ({ key, sharers })).sort(
    (a, b) => b.sharers.length - a.sharers.length,
  );
}

function findingsOf(filed: Filed): Map<string, Sharer> {
  const { lead, findings, criteria, given } = filed.record;
  const found = new Map<string, Sharer>();
  if (given) return found;
  const open = criteria.filter(({ verdict, isAbsent }) => verdict === "untested" && !isAbsent);
  const why = lead ?? (findings.length > 0 ? undefined : open[0]?.message);
  if (why) found.set(kindOf(why), { filed, message: why, criteria: open.map(({ name }) => name) });
  for (const fault of findings) {
    const { criterion, kind, racer, move, message } = fault;
    const key = JSON.stringify([criterion, kind, racer, move, complaintIn(message)]);
    if (!found.has(key)) found.set(key, { filed, message, criteria: [criterion], fault });
  }
  return found;
}

/** The same for the same reason, whatever the file's name and the counts. */
function kindOf(message: Message): string {
  const inner = Object.values(message.values ?? {}).filter((value) => typeof value === "object");
  const own = "code" in message ? message.code : message.pattern;
  return JSON.stringify([own, complaintIn(message), inner.map(kindOf)]);
}

/** The error that a compiler or a crash reported, without its file and numbers. */
function complaintIn({ values }: Message): string {
  return `${values?.complaint ?? ""}`.replace(/^\S+:\d+:|\d+/g, "");
}
