import type { Message } from "../language/messages.ts";
import { fromLocal } from "../language/numbers.ts";
import { accept, type Parsed, type Reason, reason, refuseFor } from "./parsed.ts";
import { quote } from "./plain-text.ts";

export interface Bounds {
  least: number;
  most: number;
}

/** The whole numbers allowed for something, and what to call it in a refusal. */
export interface Range extends Bounds {
  what: Message;
}

export function isWithin(number: number, { least, most }: Bounds): boolean {
  return Number.isInteger(number) && number >= least && number <= most;
}

export function outOfRange({ what, least, most }: Range, given: string): Reason {
  return given === ""
    ? reason("no-number", "{what} must be a whole number from {least, number} to {most, number}.", {
        what,
        least,
        most,
      })
    : reason(
        "out-of-range",
        "{what} must be a whole number from {least, number} to {most, number}, not {given}.",
        { what, least, most, given },
      );
}

/** Reads "640", "10,000", or a spreadsheet's "3.00". `Number` alone would also take "" and "0x10". */
export function wholeWithin(text: string, bounds: Bounds): number | undefined {
  const digits = /^\+?(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:[.,]00?)?$/.exec(text.trim())?.[1];
  const number = Number(digits?.replaceAll(",", ""));
  return isWithin(number, bounds) ? number : undefined;
}

export function parseWhole(text: string, range: Range): Parsed<number> {
  const number = wholeWithin(text, range);
  if (number !== undefined) return accept(number);
  return refuseFor(outOfRange(range, text.trim() && quote(text.trim())));
}

/**
 * For a number that is typed at a prompt or into a field, which is in the language's way. Files,
 * links and flags mean the same in every language, and do not come through here.
 */
export function parseTyped<T>(typed: string, parse: (text: string) => Parsed<T>): Parsed<T> {
  const plain = fromLocal(typed);
  const parsed = parse(plain);
  if (parsed.ok) return parsed;
  // A refusal quotes what was parsed, and the reader looks for what they typed.
  const values = Object.entries(parsed.reason.values ?? {}).map(([name, value]) => [
    name,
    value === quote(plain.trim()) ? quote(typed.trim()) : value,
  ]);
  return refuseFor({ ...parsed.reason, values: Object.fromEntries(values) });
}
