import type { Message, Values } from "../language/messages.ts";

/** What reading a user's text gives: a value, or the reason why not. A mistake is no exception. */
export type Parsed<T> = { ok: true; value: T } | Refused;

export interface Refused {
  ok: false;
  reason: Reason;
}

/** Programs go by its code, which is the same in every language. Only people read its sentence. */
export interface Reason extends Message {
  code: string;
}

export function reason(code: string, pattern: string, values?: Values): Reason {
  return { code, pattern, values };
}

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function refuse(code: string, pattern: string, values?: Values): Refused {
  return refuseFor({ code, pattern, values });
}

export function refuseFor(reason: Reason): Refused {
  return { ok: false, reason };
}

/** The value made into another. A refusal stays as it is. */
export function mapParsed<T, U>(parsed: Parsed<T>, change: (value: T) => U): Parsed<U> {
  return parsed.ok ? accept(change(parsed.value)) : parsed;
}
