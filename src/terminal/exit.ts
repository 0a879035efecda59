// The ways in which the program ends early.

import type { Parsed } from "../input/parsed.ts";
import { type Message, msg, t, worded } from "../language/messages.ts";

export const BAD_INPUT = 2;
const INTERRUPTED = 130;
/** What a shell reports for a program that SIGTERM ended. */
export const TERMINATED = 143;

/** Closing the terminal sends SIGHUP. Left to its default, a signal ends Node with no "exit" event to tidy up in. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGQUIT: 131, SIGTERM: TERMINATED }))
    process.on(signal, () => process.exit(code));
}

/** A bad option or file. It is reported as one plain message, with no stack trace. */
export class Refusal extends Error {}

/** A sentence after the file or flag that it is about. */
export function located(where: string, text: string): string {
  // Translators: a file's name or a flag, and then a sentence about it.
  return t("{where}: {text}", { where, text });
}

/** The value, or else a refusal that says where the mistake is. */
export function required<T>(parsed: Parsed<T>, where?: string): T {
  if (parsed.ok) return parsed.value;
  throw new Refusal(where ? located(where, worded(parsed.reason)) : worded(parsed.reason));
}

const SYSTEM_REASONS: Record<string, Message> = {
  ENOENT: msg("There is no such file or folder. Check the name."),
  ENOTDIR: msg("Part of that path is not a folder. Check the name."),
  EISDIR: msg("That is a folder. Name a file."),
  EACCES: msg("Permission is denied. Choose another, or change its permissions."),
  EPERM: msg("Permission is denied. Choose another, or change its permissions."),
  ENAMETOOLONG: msg("That name is too long. Choose a shorter one."),
  EROFS: msg("That disk is read-only. Choose another place."),
  ENOSPC: msg("The disk is full. Make some room."),
  EDQUOT: msg("The disk is full. Make some room."),
  // Translators: flags are typed as they are.
  EADDRINUSE: msg("Another program is using it. Choose another, or --port 0 for any free one."),
};

/** Puts one of the operating system's errors into plain words. Anything else is a bug. */
export function systemRefusal(error: unknown, where: string): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  return new Refusal(located(where, systemReason(error)), { cause: error });
}

export function isDiskTrouble(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT", "EROFS"].includes(Object(error).code);
}

export function systemReason(error: unknown): string {
  const { code } = Object(error);
  return worded(
    SYSTEM_REASONS[code] ?? msg("The system refused it ({code}).", { code: String(code) }),
  );
}

/** Lets the program end although its input is still open. */
export const closing: AbortController = new AbortController();

let onInterrupt = (): void => process.exit(INTERRUPTED);

/** Ctrl+C, whether it came as a signal or as a key. */
export function interrupt(): void {
  onInterrupt();
}

/**
 * No listener runs during synchronous work. So until the work in hand is over, this leaves Ctrl+C to
 * the system, which ends the program at once. That is only safe when there is nothing to tidy up.
 */
export function leaveInterruptToSystem(): void {
  if (process.listenerCount("exit") > 0 || process.listeners("SIGINT")[0] !== interrupt) return;
  process.off("SIGINT", interrupt);
  setImmediate(() => process.on("SIGINT", interrupt));
}

/** Lets a command finish off after the first Ctrl+C. A second one ends the program at once. */
export function deferInterrupt(): AbortSignal {
  const exit = onInterrupt;
  const stop = new AbortController();
  onInterrupt = () => {
    process.exitCode = INTERRUPTED;
    onInterrupt = exit;
    stop.abort();
  };
  return stop.signal;
}
