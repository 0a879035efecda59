// Results go to stdout. The seed, notes, progress and errors go to stderr.
import picocolors from "picocolors";
import { printable } from "../input/plain-text.ts";

export const SHOW_CURSOR = "\x1b[?25h";
export const HIDE_CURSOR = "\x1b[?25l";

/** Whether a person is watching a screen that we can draw on. If not: no colour, no waiting. */
export const onScreen: boolean = Boolean(process.stdout.isTTY) && process.env.TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  onScreen && !process.env.NO_COLOR,
);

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

const MONEY_FIELDS = ["payout", "expectedGain"];

export function printJson(value: object, betting = true): Promise<void> {
  const json = JSON.stringify(value, (key, field) =>
    betting || !MONEY_FIELDS.includes(key) ? field : undefined,
  );
  // JSON.stringify leaves some controls as they are, and `printable` escapes them as JSON does.
  return print(printable(json));
}

export function note(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}
