import { countBy } from "../chance/lists.ts";
import type { Checked } from "../check/check.ts";
import type { Finding } from "../check/verdict.ts";
import { counted, listed } from "../input/plain-text.ts";

/** "Of 30 programs: 21 pass, 8 fail and 1 unreadable." */
export function classText(programs: readonly Checked[]): string {
  const counts = countBy(programs.map(({ verdict }) => verdict));
  return `Of ${counted(programs.length, "program")}: ${listed(Array.from(counts, ([verdict, count]) => `${count} ${verdict}`))}.`;
}

/** A wrong chance has no wrong step, so its lines must not be taken for one. */
export function excerptCaption({ kind }: Finding): string[] {
  return kind === "rate" ? ["One such step, which is not wrong in itself:"] : [];
}
