// What the visits to a toy show about one criterion: a fault, or a doubt for a person to settle.

import { reason } from "../../input/parsed.ts";
import { joined, type Message } from "../../language/messages.ts";
import { untested } from "../assessment.ts";
import type { Part } from "../evidence.ts";
import { printedLines } from "../output/lines.ts";
import { finding } from "../verdict.ts";
import { linesIn, told } from "./replies.ts";
import type { Visit } from "./visits.ts";

/** At most this many of a toy's last lines are quoted. */
const QUOTED_LINES = 4;

export function inDoubt(criterion: string, why: Message, seen?: Visit): Part {
  const doubt = reason(`doubt-${criterion}`, "{text}", {
    text: seen ? joined(why, told(seen)) : why,
  });
  return { doubt, criterion: untested(criterion, doubt) };
}

/** A fault that shows in the last lines of a visit. */
export function faultIn(
  { output, result }: Visit,
  criterion: string,
  kind: string,
  message: Message,
): Part {
  const lines = [...printedLines(output.text)].filter(({ text }) => text.trim() !== "");
  const count = Math.max(1, Math.min(QUOTED_LINES, linesIn(result).length));
  const [first, last] = [lines.slice(-count)[0], lines.at(-1)];
  const passage = first && last && { output, first: first.number, last: last.number };
  return { fault: finding(criterion, kind, message, passage) };
}

/** Whether the toy may have had more to say: it was stopped, or asked what we cannot answer. */
export function isUnfinished({ ending, isBack }: Visit): boolean {
  return ending === "stopped" || (ending === "waiting" && !isBack);
}
