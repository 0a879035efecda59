import { t, worded } from "../../language/messages.ts";
import { earnedBy, type Row } from "../../marking/mark.ts";
import { STATUSES } from "../../wording/marks.ts";

/** Where a mark stands, in a word or two. */
export function stateName({ settled, outdated, status }: Row): string {
  if (settled) return t("mark::settled");
  if (outdated) return t("mark::changed since");
  return status === "marked" ? t("mark::proposed") : worded(STATUSES[status]);
}

export function scoreText(row: Row): string {
  const { score, most, status } = row;
  if (score !== null) return t("{score, number} of {most, number}", { score, most });
  return status === "marked" ? t("{score, number} so far", { score: earnedBy(row) }) : "–";
}
