/** What reading a user's text gives: a value, or the reason why not. A mistake is no exception. */
export type Parsed<T> = { ok: true; value: T } | Refused;

export interface Refused {
  ok: false;
  reason: string;
}

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refused {
  return { ok: false, reason };
}

/** The value made into another. A refusal stays as it is. */
export function mapParsed<T, U>(parsed: Parsed<T>, change: (value: T) => U): Parsed<U> {
  return parsed.ok ? accept(change(parsed.value)) : parsed;
}
