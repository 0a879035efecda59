// What checking found, as lines of text.

import type { Card } from "../../check/cards.ts";
import type { Checked } from "../../check/check.ts";
import type { Finding } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { grouped } from "../../language/numbers.ts";
import {
  afterSummary,
  CRITERION_VERDICTS,
  classText,
  criteriaByVerdict,
  excerptCaption,
} from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { colours, wrapped } from "../output.ts";
import { barTable } from "./bars.ts";
import { columnWidth, fitTo } from "./columns.ts";

const PAINTS = {
  pass: colours.green,
  fail: colours.red,
  unsure: colours.yellow,
  unreadable: colours.magenta,
  untested: colours.yellow,
};
const CRITERIA_INDENT = 10;
const WIDTH = 100;
const COLUMNS_BEFORE_SUMMARY = 21;

function badge({ verdict }: Checked): string {
  return colours.bold(PAINTS[verdict](verdict.toUpperCase()));
}

/** One program in full. */
export function drawVerdict(program: Checked): string[] {
  const { name, summary, findings, reading, rates } = program;
  const { others, notes, untested } = afterSummary(program);
  const list = (title: string, items: string[]): string[] =>
    items.length > 0
      ? ["", colours.bold(title), ...items.map((item) => `  ${wrapped(printable(item), 2)}`)]
      : [];
  const rows = rates
    .filter(({ tries }) => tries > 0)
    .map(({ racer, label, count, tries, expected }) => {
      return {
        label: [racer, label].filter(Boolean).join(" "),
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
      ? ["", colours.bold("Other faults"), ...others.flatMap(findingLines)]
      : []),
    ...(rows.length > 0 ? ["", ...barTable(rows, ["Seen", "Should be", "Out of"])] : []),
    ...list(program.verdict === "unreadable" ? "What to do" : "Notes", notes),
    ...list("Not tested", untested),
  ];
}

function criteriaLines(program: Checked): string[] {
  const lines = criteriaByVerdict(program).map(({ verdict, names }) => {
    const title = PAINTS[verdict](CRITERION_VERDICTS[verdict].padEnd(CRITERIA_INDENT));
    return `${title}${wrapped(names.join(", "), CRITERIA_INDENT)}`;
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
    ...(file && lines.length > 0 ? [colours.dim(`  In ${printable(file)}:`)] : []),
    ...lines,
  ];
}

/** A class: a row for each program. */
export function drawVerdicts(programs: readonly Checked[]): string[] {
  const width = columnWidth(
    programs.map(({ name }) => printable(name)),
    30,
  );
  const rows = programs.map((program) => {
    const { name, verdict, games, summary, findings } = program;
    const line = findings[0]?.line ? ` Line ${findings[0].line}.` : "";
    return `${fitTo(printable(name), width)}  ${badge(program)}${" ".repeat("unreadable".length - verdict.length)}  ${grouped(games).padStart(5)}  ${wrapped(printable(summary) + line, width + COLUMNS_BEFORE_SUMMARY)}`;
  });
  return [
    colours.dim(`${fitTo("Program", width)}  Verdict     Games`),
    ...rows,
    "",
    `${classText(programs)} Check one alone to see its lines.`,
  ];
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
