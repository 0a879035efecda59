// Small helpers for putting numbers, and text that users wrote, into sentences.

/** Controls can command a terminal, and direction overrides can reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** The text with each unsafe character spelt out as JSON would, such as \u001b. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (unsafe) => {
    return `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

const LONGEST_QUOTE = 60;

/** What a user wrote, made safe and short enough to repeat in a message. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 3)}...` : text;
  return `"${printable(short)}"`;
}

/** 12345 as "12,345". Loading `Intl` for this would slow every command's start. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 lap", "2 laps". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}
