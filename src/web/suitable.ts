import { type Message, worded } from "../language/messages.ts";
import { visit } from "./visit.ts";

const MONEY_WORDS = /\b(money|bets?|betting|payout|pays|dollars?|cents?|amount|purse)\b/i;
/** What the user typed is quoted, and may be anything, such as "fifty per cent". Settings' names are ours. */
const USERS_TEXT = /"(money|payout)"|"[^"]*"/gi;

/** With betting off, not even a message about a mistake speaks of money. */
export function suitable(said: Message | string): string {
  const message = worded(said);
  return visit.guessing.value && MONEY_WORDS.test(message.replace(USERS_TEXT, "$1"))
    ? "A setting that the guessing game does not use cannot be read. Take it out, and try again."
    : message;
}
