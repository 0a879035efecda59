// What checking found, as lines of text.

import type { Card } from "../../check/card.ts";
import type { Checked } from "../../check/check.ts";
import type { Finding } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { sum } from "../../lists.ts";
import {
  CRITERION_VERDICTS,
  classText,
  criteriaByVerdict,
  excerptCaption,
  rateLabel,
} from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { colours, wrapped } from "../output.ts";
import { barTable } from "./bars.ts";
import { alignRight, columnWidth, fitTo, widthOf } from "./columns.ts";

const PAINTS = {
  pass: colours.green,
  fail: colours.red,
  unsure: colours.yellow,
  unreadable: colours.magenta,
  untested: colours.yellow,
};
const BADGES: Record<Checked["verdict"], string> = {
  pass: t("verdict::PASS"),
  fail: t("verdict::FAIL"),
  unsure: t("verdict::UNSURE"),
  unreadable: t("verdict::UNREADABLE"),
};
const WIDTH = 100;
const WIDEST_COLUMN = 30;
/** A rate's label has two names in it: the racer's and the move's. */
const WIDEST_RATE = 44;

function badge({ verdict }: Checked): string {
  return colours.bold(PAINTS[verdict](BADGES[verdict]));
}

/** One program in full. */
export function drawVerdict(program: Checked): string[] {
  const { name, summary, findings, reading, rates } = program;
  const { notes, untested } = program.unsaid;
  const others = findings.slice(1);
  const list = (title: string, items: string[]): string[] =>
    items.length > 0
      ? ["", colours.bold(title), ...items.map((item) => `  ${wrapped(printable(item), 2)}`)]
      : [];
  const rows = rates
    .filter(({ tries }) => tries > 0)
    .map((rate) => {
      const { count, tries, expected } = rate;
      return {
        label: rateLabel(rate),
        cells: [percent(count / tries, 0), percent(expected, 0), grouped(tries)],
        size: count / tries,
      };
    });
  return [
    `${badge(program)}  ${printable(name)}`,
    ...(findings[0] ? findingLines(findings[0]) : ["", wrapped(printable(summary))]),
    ...(reading ? ["", wrapped(printable(reading))] : []),
    ...criteriaLines(program),
    ...(others.length > 0
      ? ["", colours.bold(t("Other faults")), ...others.flatMap(findingLines)]
      : []),
    ...(rows.length > 0
      ? ["", ...barTable(rows, [t("Seen"), t("Should be"), t("Out of")], WIDEST_RATE)]
      : []),
    ...list(program.verdict === "unreadable" ? t("What to do") : t("Notes"), notes),
    ...list(t("Not tested"), untested),
  ];
}

function criteriaLines(program: Checked): string[] {
  const indent = columnWidth(Object.values(CRITERION_VERDICTS).map(worded), WIDEST_COLUMN) + 2;
  const lines = criteriaByVerdict(program).map(({ verdict, names }) => {
    const title = PAINTS[verdict](fitTo(worded(CRITERION_VERDICTS[verdict]), indent));
    return `${title}${wrapped(names.join(", "), indent)}`;
  });
  return lines.length > 0 ? ["", ...lines] : [];
}

function findingLines(finding: Finding): string[] {
  const { message, file, excerpt } = finding;
  const lines = excerpt.map(({ number, text, marked }) => {
    const line = `${marked ? ">" : " "} ${String(number).padStart(6)}  ${fitTo(text, WIDTH).trimEnd()}`;
    return marked ? line : colours.dim(line);
  });
  return [
    "",
    wrapped(printable(message)),
    ...(lines.length > 0 ? excerptCaption(finding).map((text) => colours.dim(`  ${text}`)) : []),
    ...(file && lines.length > 0
      ? [colours.dim(`  ${t("In {file}:", { file: printable(file) })}`)]
      : []),
    ...lines,
  ];
}

/** A class: a row for each program. */
export function drawVerdicts(programs: readonly Checked[]): string[] {
  const titles = { name: t("Program"), verdict: t("Verdict"), games: t("Games") };
  const names = programs.map(({ name }) => printable(name));
  const widths = {
    name: columnWidth([titles.name, ...names], WIDEST_COLUMN),
    verdict: Math.max(...[titles.verdict, ...Object.values(BADGES)].map(widthOf)),
    games: columnWidth(
      [titles.games, ...programs.map(({ games }) => grouped(games))],
      WIDEST_COLUMN,
    ),
  };
  const indent = sum(Object.values(widths).map((width) => width + 2));
  const rows = programs.map((program) => {
    const { name, verdict, games, summary, findings } = program;
    const line = findings[0]?.line;
    const sentences = [printable(summary), ...(line ? [t("Line {line}.", { line })] : [])];
    return [
      fitTo(printable(name), widths.name),
      badge(program) + " ".repeat(widths.verdict - widthOf(BADGES[verdict])),
      alignRight(grouped(games), widths.games),
      wrapped(sentences.join(" "), indent),
    ].join("  ");
  });
  const heading = [
    fitTo(titles.name, widths.name),
    fitTo(titles.verdict, widths.verdict),
    alignRight(titles.games, widths.games),
  ];
  return [
    colours.dim(heading.join("  ")),
    ...rows,
    "",
    `${classText(programs)} ${t("Check one alone to see its lines.")}`,
    ...joiningAdvice(programs),
  ];
}

/** One run is too short to judge, so a list that is mostly unsure may be the runs of one program. */
function joiningAdvice(programs: readonly Checked[]): string[] {
  const unsure = programs.filter(({ verdict }) => verdict === "unsure");
  if (unsure.length <= programs.length / 2) return [];
  const advice = t(
    "Each file was taken as a different program. If they are runs of one program, join them into one file and check that, as in: {command}",
    { command: "cat run1.txt run2.txt > all.txt" },
  );
  return [wrapped(advice)];
}

export function drawCard({ title, steps }: Card): string[] {
  return [
    colours.bold(title),
    ...steps.flatMap(({ type, expect }, index) => [
      "",
      `${index + 1}. ${type}`,
      `   ${wrapped(expect, 3)}`,
    ]),
  ];
}
