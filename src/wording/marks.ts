// What is said of a mark, in the terminal, the feedback and the review page.

import { type Message, msg, t, worded } from "../language/messages.ts";
import { openAmong, type Row } from "../marking/mark.ts";
import type { Status } from "../marking/proposal.ts";

export const STATUSES: Record<Status, Message> = {
  marked: msg("status::marked"),
  // Translators: a person must look at this student's work.
  look: msg("status::look"),
  "no build": msg("status::no build"),
  crashed: msg("status::crashed"),
  "never ends": msg("status::never ends"),
};

/** Why it has its status, in a sentence. */
export function summaryOf({ lead, findings, criteria }: Row): string {
  const first = lead ?? findings[0]?.message;
  if (first) return worded(first);
  const open = openAmong(criteria).find(({ isByHand }) => !isByHand);
  return open ? `${t("Not tested.")} ${worded(open.message)}` : t("No fault was found.");
}

export function pictureCaption(at: number, count: number): string {
  if (at === 0) return t("The window before Start");
  return at === count - 1 ? t("The window at the end") : t("The window during the race");
}
