import type { Checked } from "../check/check.ts";
import type { Criterion, Finding } from "../check/verdict.ts";
import { counted } from "../input/plain-text.ts";
import { listed } from "../language/numbers.ts";
import { countBy } from "../lists.ts";

/** "Of 30 programs: 21 pass, 8 fail and 1 unreadable." */
export function classText(programs: readonly Checked[]): string {
  const counts = countBy(programs.map(({ verdict }) => verdict));
  return `Of ${counted(programs.length, "program")}: ${listed(Array.from(counts, ([verdict, count]) => `${count} ${verdict}`))}.`;
}

export const CRITERION_VERDICTS: Record<Criterion["verdict"], string> = {
  fail: "Failed",
  pass: "Passed",
  untested: "Untested",
};

/** The criteria's names under each verdict that some have. Their messages are told elsewhere in a report. */
export function criteriaByVerdict({
  criteria,
  verdict,
}: Checked): { verdict: Criterion["verdict"]; names: string[] }[] {
  if (verdict === "unreadable") return [];
  return (["fail", "pass", "untested"] as const)
    .map((verdict) => ({
      verdict,
      names: criteria.filter((each) => each.verdict === verdict).map(({ name }) => name),
    }))
    .filter(({ names }) => names.length > 0);
}

/** What a report says after its summary, less anything that it has already said. */
export function afterSummary(program: Checked): {
  others: Finding[];
  notes: string[];
  untested: string[];
} {
  const said = new Set([program.summary, program.reading]);
  const isNew = (message: string): boolean => !said.has(message) && Boolean(said.add(message));
  return {
    others: program.findings.filter(({ message }) => isNew(message)),
    notes: program.notes.filter(isNew),
    untested: program.untested.filter(isNew),
  };
}

/** A wrong chance has no wrong step, so its lines must not be taken for one. */
export function excerptCaption({ kind }: Finding): string[] {
  return kind === "rate" ? ["One such step, which is not wrong in itself:"] : [];
}
