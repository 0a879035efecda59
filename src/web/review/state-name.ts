import { t, worded } from "../../language/messages.ts";
import type { Row } from "../../marking/mark.ts";
import { STATUSES } from "../../wording/marks.ts";

/** Where a mark stands, in a word or two. */
export function stateName({ settled, outdated, status }: Row): string {
  if (settled) return t("mark::settled");
  if (outdated) return t("mark::changed since");
  return status === "marked" ? t("mark::proposed") : worded(STATUSES[status]);
}

export function scoreText({ score, most }: Row): string {
  return score === null ? "–" : t("{score, number} of {most, number}", { score, most });
}
