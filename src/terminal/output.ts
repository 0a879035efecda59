// Results go to stdout. The seed, notes, progress and errors go to stderr.

import picocolors from "picocolors";
import { command, type Shell } from "../formats/commands.ts";
import { printable } from "../input/plain-text.ts";
import { ENGLISH, language } from "../language/language.ts";

/** Whether a person is watching a screen that we can draw on. If not: no colour, no waiting. */
export const onScreen: boolean = Boolean(process.stdout.isTTY) && process.env.TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  onScreen && !process.env.NO_COLOR,
);

export function isAnimated(speed: number): boolean {
  return onScreen && Number.isFinite(speed);
}

export function screenSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** Waits while the reader is behind, so that memory stays flat and a closed pipe is noticed. */
export async function write(text: string): Promise<void> {
  if (process.stdout.write(text)) return;
  await new Promise((resolve) => process.stdout.once("drain", resolve));
}

export function print(...lines: string[]): Promise<void> {
  return write(`${lines.join("\n")}\n`);
}

export function printJson(value: object, betting = true): Promise<void> {
  const hidden = betting ? [] : ["payout", "expectedGain"];
  // Rules' `file` is where they came from, and no part of them.
  const json = JSON.stringify(value, (key, field) => {
    if (key === "rules") return { ...field, file: undefined };
    return hidden.includes(key) ? undefined : field;
  });
  // JSON.stringify leaves some controls as they are, and `printable` escapes them as JSON does.
  return print(printable(json));
}

export function note(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}

/** A command for the user to run next, in the same language. */
export function shellCommand(...words: string[]): string {
  const lang = language() === ENGLISH ? [] : ["--lang", language()];
  return command([...words, ...lang], userShell());
}

/** Git Bash sets SHELL, and only Windows' cmd sets PROMPT. */
export function userShell(): Shell {
  const { SHELL, PROMPT } = process.env;
  const onWindows = process.platform === "win32" && !SHELL;
  return onWindows ? (PROMPT ? "cmd" : "powershell") : "posix";
}

const NARROWEST = 30;

/** On a screen, a sentence is broken between words, and carries on below where it began. */
export function wrapped(sentence: string, indent = 0): string {
  const width = screenSize().columns - indent - 1;
  if (!onScreen || width < NARROWEST || sentence.length <= width) return sentence;
  const lines = sentence.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "gu")) ?? [];
  return lines.join(`\n${" ".repeat(indent)}`);
}
