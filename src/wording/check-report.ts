import type { Checked } from "../check/check.ts";
import { EXERCISES } from "../check/exercises.ts";
import type { Criterion, Finding, Rate } from "../check/verdict.ts";
import { type Message, msg, t, worded } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { countBy } from "../lists.ts";

/** "Of 30 programs: 21 pass, 8 fail and 1 unreadable." */
export function classText(programs: readonly Checked[]): string {
  const counts = countBy(programs.map(({ verdict }) => verdict));
  const parts = Array.from(counts, ([verdict, count]) =>
    // Translators: how many programs got a verdict, as one item of a list.
    t(
      "{verdict, select, pass {{count} pass} fail {{count} fail} unsure {{count} unsure} other {{count} unreadable}}",
      { verdict, count },
    ),
  );
  return t("Of {count, plural, one {# program} other {# programs}}: {list}.", {
    count: programs.length,
    list: listed(parts),
  });
}

export const CRITERION_VERDICTS: Record<Criterion["verdict"], Message> = {
  fail: msg("criterion::Failed"),
  pass: msg("criterion::Passed"),
  untested: msg("criterion::Untested"),
};

export const EXTRA_CREDIT: Message = msg("Extra credit");

export function criterionName(name: string): string {
  const labels = EXERCISES.flatMap(({ criteria, marking }) => [criteria, marking?.byHand ?? {}]);
  const label = labels.find((each) => Object.hasOwn(each, name))?.[name];
  return label ? worded(label) : name;
}

/** The criteria's names under each verdict that some have. Their messages are told elsewhere in a report. */
export function criteriaByVerdict({
  criteria,
  verdict,
}: Checked): { verdict: Criterion["verdict"]; names: string[] }[] {
  if (verdict === "unreadable") return [];
  return (["fail", "pass", "untested"] as const)
    .map((verdict) => ({
      verdict,
      names: criteria
        .filter((each) => each.verdict === verdict && !each.isAbsent)
        .map(({ name }) => criterionName(name)),
    }))
    .filter(({ names }) => names.length > 0);
}

/** For a wrong chance, says that the quoted lines are only an example and are not wrong. */
export function excerptCaption({ kind }: Pick<Finding, "kind">): string[] {
  return kind === "rate"
    ? [t("No single line is wrong. This is only an example of what was counted:")]
    : [];
}

/** "Hare Big hop", or just the face of a die. */
export function rateLabel({ racer, label }: Rate): string {
  // Translators: a row's label in a chart, as in "Hare Big hop". Add what your language needs between them.
  return racer ? t("rate::{racer} {move}", { racer: shownName(racer), move: label }) : label;
}
