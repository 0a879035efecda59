// Types into a running program as a person would: a line at a time, when it seems to be waiting.

import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { shapeOf } from "../../check/lines.ts";

export interface Heard {
  /** The end of what the program has printed since it was last sent a line. */
  last: string;
  at: number;
  any: boolean;
}

const POLL_MILLISECONDS = 10;
/** After a prompt, this much silence means that the program is waiting. */
const PROMPTED_MILLISECONDS = 30;
/** Without a prompt it may be sleeping, or still starting. */
const UNPROMPTED_MILLISECONDS = 1500;
const STARTING_MILLISECONDS = 3000;
/** A program that stays silent through Enter for this long is given the end of input. */
const LAST_WAIT_MILLISECONDS = 5000;
/** A question that comes back unchanged this many times will not take Enter for an answer. */
const MOST_PRESSES = 20;

/** Each new Java Scanner buffers all that is waiting in the pipe, so answers cannot be sent all at once. */
export async function typeAnswers(
  input: Writable,
  { answers, isFast }: { answers: readonly string[]; isFast?: boolean },
  heard: Heard,
  isOver: () => boolean,
): Promise<void> {
  const silence = (): number => performance.now() - heard.at;
  const prompts = new Set<string>();
  const prompt = (): string => shapeOf(heard.last.trimEnd().split("\n").at(-1) ?? "");
  let holdsBack = false;
  function longestWait(): number {
    const isPrompted =
      heard.last !== "" && (/[^\n]$|[?:>]\s*$/.test(heard.last) || prompts.has(prompt()));
    if (holdsBack || isPrompted) return PROMPTED_MILLISECONDS;
    return heard.any ? UNPROMPTED_MILLISECONDS : STARTING_MILLISECONDS;
  }
  for (const answer of answers) {
    while (!isOver() && silence() < longestWait()) await sleep(POLL_MILLISECONDS);
    if (isOver()) return;
    holdsBack ||= !heard.any;
    prompts.add(prompt());
    Object.assign(heard, { last: "", at: performance.now() });
    input.write(`${answer}\n`);
  }
  // Enter, for a program that waits for a key. One that is only sleeping never reads it.
  const lastWait = (): number =>
    isFast && heard.any ? UNPROMPTED_MILLISECONDS : LAST_WAIT_MILLISECONDS;
  let reply = { text: "", times: 0 };
  while (!isOver() && silence() < lastWait() && reply.times < MOST_PRESSES) {
    await sleep(PROMPTED_MILLISECONDS);
    if (silence() < PROMPTED_MILLISECONDS) continue;
    const text = heard.last;
    if (text !== "")
      reply = { text, times: text === reply.text && /[?:]/.test(text) ? reply.times + 1 : 0 };
    heard.last = "";
    input.write("\n");
  }
  input.end();
}
