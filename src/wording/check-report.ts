import type { Checked } from "../check/check.ts";
import { countBy } from "../check/lines.ts";
import { counted, listed } from "../input/plain-text.ts";

/** "Of 30 programs: 21 pass, 8 fail and 1 unreadable." */
export function classText(programs: readonly Checked[]): string {
  const counts = countBy(programs.map(({ verdict }) => verdict));
  return `Of ${counted(programs.length, "program")}: ${listed(Array.from(counts, ([verdict, count]) => `${count} ${verdict}`))}.`;
}
