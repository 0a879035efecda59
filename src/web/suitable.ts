import { isAboutMoney } from "../input/money.ts";
import { type Message, t, worded } from "../language/messages.ts";
import { visit } from "./visit/visit.ts";

/** With betting off, not even a message about a mistake speaks of money. */
export function suitable(message: Message): string {
  return visit.guessing.value && isAboutMoney(message)
    ? t("A setting that the guessing game does not use cannot be read. Take it out, and try again.")
    : worded(message);
}

/** A note is about no mistake, so one that speaks of money is simply left out. */
export function suitableNotes(notes: readonly Message[]): string[] {
  return notes.filter((note) => !(visit.guessing.value && isAboutMoney(note))).map(worded);
}
