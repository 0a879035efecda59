// A class's marks, as lines of text.

import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped, listed } from "../../language/numbers.ts";
import { countBy, sum } from "../../lists.ts";
import { earnedBy, isFull, type Row } from "../../marking/mark.ts";
import type { Status } from "../../marking/proposal.ts";
import { STATUSES } from "../../wording/marks.ts";
import { fullNoteOf, noteOf } from "../mark/reports.ts";
import { colours, onScreen, screenSize } from "../output.ts";
import { columnWidth, fitTo } from "./columns.ts";

const WIDEST_COLUMN = 32;
const SCORE_WIDTH = "100/100".length;
const NARROWEST_NOTE = 20;

/** Rows are printed as students are done, so the columns are sized before any mark is known. */
export function marksTable(labels: readonly string[]): {
  heading: string;
  row(marked: Row, label: string): string;
} {
  const titles = { student: t("Student"), status: t("Status"), score: t("mark::Score") };
  const widths = {
    student: columnWidth([titles.student, ...labels], WIDEST_COLUMN),
    status: columnWidth([titles.status, ...Object.values(STATUSES).map(worded)], WIDEST_COLUMN),
    score: Math.max(SCORE_WIDTH, columnWidth([titles.score], WIDEST_COLUMN)),
  };
  const start = (student: string, status: string): string =>
    `${fitTo(student, widths.student)}  ${fitTo(status, widths.status)}  `;
  const indent = sum(Object.values(widths).map((width) => width + 2));
  function row(marked: Row, label: string): string {
    const { status, score, most } = marked;
    const paint = status === "marked" ? (isFull(marked) ? colours.green : String) : colours.yellow;
    // "18+/22" has points still to come, which are marked by hand.
    const soFar = status === "marked" ? `${grouped(earnedBy(marked))}+/${grouped(most)}` : "";
    const points = score === null ? soFar : `${grouped(score)}/${grouped(most)}`;
    const room = Math.max(NARROWEST_NOTE, screenSize().columns - indent - 1);
    const note = onScreen ? fitTo(noteOf(marked), room).trimEnd() : fullNoteOf(marked);
    return (
      paint(`${start(label, worded(STATUSES[status]))}${points.padEnd(widths.score)}  `) + note
    );
  }
  return { heading: colours.dim(start(titles.student, titles.status) + titles.score), row };
}

const COUNTS: Record<Status, (count: number) => string> = {
  marked: (count) => t("students::{count} marked", { count }),
  look: (count) => t("students::{count} to look at", { count }),
  "no build": (count) => t("students::{count} no build", { count }),
  crashed: (count) => t("students::{count} crashed", { count }),
  "never ends": (count) => t("students::{count} never ends", { count }),
};

export function classSummary(all: readonly Row[], file: string): string {
  const counts = countBy(all.map(({ status }) => status));
  return t(
    "Of {count, plural, one {# student} other {# students}}: {list}. The marks are in {file}.",
    {
      count: all.length,
      list: listed(Array.from(counts, ([status, count]) => COUNTS[status](count))),
      file: printable(file),
    },
  );
}
