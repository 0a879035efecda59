import { isAboutMoney } from "../input/money.ts";
import type { Reason } from "../input/parsed.ts";
import { type Message, msg, t, worded } from "../language/messages.ts";
import { visit } from "./visit/visit.ts";

/** By code: the page's words for reasons that otherwise suggest a terminal command. */
const WITHOUT_COMMANDS: Record<string, Message> = {
  "a-tally": msg(
    'This looks like a tally of results, not rules. It belongs under "Our results" in the lab.',
  ),
  "rules-not-results": msg(
    'This looks like a table of rules, not results. It belongs under "Change the rules" in the lab.',
  ),
};

/** With betting off, not even a message about a mistake speaks of money. */
export function suitable(message: Message & Partial<Reason>): string {
  return visit.guessing.value && isAboutMoney(message)
    ? t("A setting that the guessing game does not use cannot be read. Take it out, and try again.")
    : worded(WITHOUT_COMMANDS[message.code ?? ""] ?? message);
}

/** A note is about no mistake, so one that speaks of money is simply left out. */
export function suitableNotes(notes: readonly Message[]): string[] {
  return notes.filter((note) => !(visit.guessing.value && isAboutMoney(note))).map(worded);
}
