// Types into a running program as a person would: a line at a time, when it is waiting for one.

import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { shapeOf } from "../../check/output/lines.ts";
import type { Watcher } from "./watcher.ts";

/** What happened after the answers ran out. */
export interface Asked {
  /** How many times it was seen to wait, and was given Enter. */
  times: number;
  /** What it had last printed, the first time. */
  question?: string;
}

/** Where the system cannot say that a program is reading, these silences are taken for it. */
const QUIET_MILLISECONDS = { prompted: 30, unprompted: 1500, starting: 3000 };
/** A program that stays silent through Enter for this long is given the end of input. */
const LAST_WAIT_MILLISECONDS = 5000;
/** A question that comes back unchanged this many times will not take Enter for an answer. */
const MOST_PRESSES = 20;
/** Most programs never read, and need not be looked at as often. */
const SELDOM_MILLISECONDS = 20;

function lastLine(text: string): string {
  return text.trimEnd().split("\n").at(-1) ?? "";
}

/** Each new Java Scanner buffers all that is waiting in the pipe, so answers cannot be sent all at once. */
export async function typeAnswers(
  input: Writable,
  answers: readonly string[],
  watcher: Watcher,
  echo?: (answer: string) => void,
): Promise<void> {
  const prompts = new Set<string>();
  const prompt = (): string => shapeOf(lastLine(watcher.heard));
  let holdsBack = false;
  function quiet(): number {
    const { heard, hasPrinted } = watcher;
    const isPrompted = heard !== "" && (/[^\n]$|[?:>]\s*$/.test(heard) || prompts.has(prompt()));
    if (holdsBack || isPrompted) return QUIET_MILLISECONDS.prompted;
    return hasPrinted ? QUIET_MILLISECONDS.unprompted : QUIET_MILLISECONDS.starting;
  }
  for (const answer of answers) {
    if (!(await watcher.untilWaiting(quiet))) return;
    // The end of its question may still be in the pipe, and must come before the echo.
    if (echo) await setImmediate();
    echo?.(answer);
    holdsBack ||= !watcher.hasPrinted;
    prompts.add(prompt());
    watcher.startAfresh();
    input.write(`${answer}\n`);
  }
}

/** Whether it asks for more, and does not end first. */
export async function wantsMore(watcher: Watcher): Promise<boolean> {
  const { unprompted, starting } = QUIET_MILLISECONDS;
  const waiting = await watcher.untilWaiting(() => (watcher.hasPrinted ? unprompted : starting));
  await setImmediate(); // As before an echo.
  return waiting !== undefined && !watcher.isOver;
}

/** For a program that waits for a key. One that will not take Enter is given the end of input. */
export async function pressEnter(input: Writable, watcher: Watcher, asked: Asked): Promise<void> {
  let reply = { text: "", times: 0 };
  while (reply.times < MOST_PRESSES) {
    const soonest = asked.times > 0 ? undefined : SELDOM_MILLISECONDS;
    const waiting = await watcher.untilWaiting(() => QUIET_MILLISECONDS.prompted, soonest);
    if (!waiting) return;
    if (waiting === "seen") {
      asked.times++;
      asked.question ??= lastLine(watcher.heard).trim();
    } else if (performance.now() - watcher.printedAt > LAST_WAIT_MILLISECONDS) break;
    const text = watcher.heard;
    const isAskedAgain = text === reply.text && (waiting === "seen" || /[?:]/.test(text));
    if (text !== "" || waiting === "seen")
      reply = { text, times: isAskedAgain ? reply.times + 1 : 0 };
    watcher.startAfresh();
    input.write("\n");
  }
  input.end();
  await watcher.untilWaiting();
}
