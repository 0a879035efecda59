// Text that users wrote, made safe to put into a sentence.

import { t } from "../language/messages.ts";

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
  // Translators: the quotation marks around something that a user typed.
  return t('"{text}"', { text: printable(short) });
}
