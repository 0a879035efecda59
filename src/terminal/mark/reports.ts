// The marks as a spreadsheet, as JSON and as Gradescope wants them.

import type { MarkedGame } from "../../check/marks.ts";
import { CRITERIA } from "../../check/verdict.ts";
import { writeCsv } from "../../formats/csv.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { sum } from "../../lists.ts";
import type { Marked } from "./student.ts";

export function noteOf({ status, reason }: Marked): string {
  return printable(status === "look" ? `${t("Look at this one.")} ${reason}` : reason);
}

/** It accounts for the row: every fault, and the points that blank cells add to the score. */
function fullNoteOf(marked: Marked): string {
  const { reason, findings, criteria, score } = marked;
  const faults = findings.map(({ message }) => message).filter((message) => message !== reason);
  const kept = criteria.filter((each) => score !== null && each.score === null && each.most > 0);
  // Translators: {criteria} are headings of columns, which stay English.
  const keptText = t(
    "The score includes {points, plural, one {# point} other {# points}} for what could not be tested: {criteria}.",
    { points: sum(kept.map(({ most }) => most)), criteria: listed(kept.map(({ name }) => name)) },
  );
  return printable([noteOf(marked), ...faults, ...(kept.length > 0 ? [keptText] : [])].join(" "));
}

/** It has the byte order mark that tells Excel it is UTF-8. `folders` are where each student's files are. */
export function marksCsv(
  game: MarkedGame,
  all: readonly Marked[],
  folders: readonly string[],
): string {
  const rows = all.map((marked, at) => {
    const { student, id, status, score, most, criteria } = marked;
    return [
      printable(student),
      printable(id),
      status,
      score ?? "",
      most,
      ...criteria.map((each) => each.score ?? ""),
      fullNoteOf(marked),
      folders[at] ?? "",
    ];
  });
  return `\ufeff${writeCsv([["student", "id", "status", "score", "most", ...CRITERIA[game], "note", "folder"], ...rows])}`;
}

export function studentJson({
  student,
  id,
  status,
  score,
  most,
  criteria,
  findings,
  reason,
}: Marked): object {
  return { student, id, status, score, most, criteria, findings, summary: reason };
}

/** Every test needs a score, so one that waits for a person is 0 out of 0, and takes nothing off. */
export function gradescopeJson(marked: Marked): string {
  const { score, criteria, lines } = marked;
  const tests = criteria.map((criterion) => {
    const isOpen = criterion.score === null && score === null;
    const output =
      criterion.score !== null
        ? criterion.message
        : `${isOpen ? t("Left for a person to mark.") : t("Not tested, so nothing is taken off.")} ${criterion.message}`;
    return {
      name: criterion.name,
      score: isOpen ? 0 : (criterion.score ?? criterion.most),
      max_score: isOpen ? 0 : criterion.most,
      output: printable(output),
      output_format: "text",
    };
  });
  return `${JSON.stringify({ output: [noteOf(marked), ...lines].join("\n"), output_format: "text", tests }, null, 2)}\n`;
}
