// The marks as a spreadsheet, as JSON and as Gradescope wants them.

import { withWords } from "../../check/assessment.ts";
import { writeCsv } from "../../formats/text/csv.ts";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { openAmong, type Row } from "../../marking/mark.ts";
import { COLUMNS } from "../../marking/points.ts";
import { summaryOf } from "../../wording/marks.ts";

export function noteOf(row: Row): string {
  const isToLookAt = row.status === "look" && !row.given;
  return printable(isToLookAt ? `${t("Look at this one.")} ${summaryOf(row)}` : summaryOf(row));
}

/** It accounts for the row: every fault, and what is open beside the criteria that were judged. */
export function fullNoteOf(row: Row): string {
  const { lead, findings, criteria, advice, given } = row;
  const faults = findings.slice(lead ? 0 : 1).map(({ message }) => message);
  const open = given || criteria.every(({ score }) => score === null) ? [] : openAmong(criteria);
  // Translators: {criteria} are headings of columns, which stay English.
  const openText = t("Left for a person: {criteria}.", {
    criteria: listed(open.map(({ name }) => name)),
  });
  const parts = [
    ...(row.outdated
      ? [t("Marked again since it was decided, on other work or by other rules.")]
      : []),
    ...faults.map(worded),
    ...(open.length > 0 ? [openText] : []),
    ...advice.map(worded),
  ];
  return [noteOf(row), ...parts.map(printable)].join(" ");
}

/** It has the byte order mark that tells Excel it is UTF-8. */
export function marksCsv(rows: readonly Row[]): string {
  const names = rows[0]?.criteria.map(({ name }) => name) ?? [];
  const headings = [...COLUMNS.before, ...names, ...COLUMNS.after];
  const cells = rows.map((row) => [
    printable(row.student),
    printable(row.id),
    row.status,
    row.score ?? "",
    row.most,
    ...row.criteria.map(({ score }) => score ?? ""),
    fullNoteOf(row),
    row.folder,
    `${row.settled}`,
    `${row.late}`,
    printable(row.program ?? ""),
    printable(row.comment.replaceAll("\n", " ")),
  ]);
  return `\ufeff${writeCsv([headings, ...cells])}`;
}

export function studentJson(row: Row): object {
  const { student, id, status, score, most, settled, late, program } = row;
  return {
    ...{ student, id, status, score, most, settled, late, program },
    criteria: row.criteria.map(withWords),
    findings: row.findings.map(withWords),
    summary: summaryOf(row),
    untested: row.untested.map(worded),
  };
}

/** Every test needs a score, so one that is open is 0 out of 0. With no status, that would show as passed. */
export function gradescopeJson(row: Row): string {
  // A test either passes or fails there, and extra credit that is absent does neither.
  const shown = row.criteria.filter(({ isAbsent }) => !isAbsent);
  const tests = shown.map(({ name, verdict, message, score, most, isExtra }) => ({
    name,
    score: score ?? 0,
    max_score: score === null || isExtra ? 0 : most,
    status: verdict === "pass" ? "passed" : "failed",
    output: printable(
      score === null ? `${t("Left for a person to mark.")} ${worded(message)}` : worded(message),
    ),
    output_format: "text",
  }));
  const comment = row.comment.split("\n").filter(Boolean);
  const output = [...[...comment, summaryOf(row)].map(printable), ...row.lines].join("\n");
  return `${JSON.stringify({ output, output_format: "text", tests }, null, 2)}\n`;
}
