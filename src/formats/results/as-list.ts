// Proposes to read a sheet as a list of games, with one result in each cell.

import { type Reason, reason } from "../../input/parsed.ts";
import { itemAt } from "../../lists.ts";
import { says, saysPlainly } from "../sheets/words.ts";
import { isNumbering } from "./arithmetic.ts";
import { isRising } from "./as-tally.ts";
import { isCount, isWhole, isWord } from "./cells.ts";
import { areOneKind } from "./labels.ts";
import {
  type Cells,
  isCopy,
  mostly,
  namesGroups,
  namesOf,
  type Part,
  partsOf,
  questionAbout,
  rolesFor,
} from "./parts.ts";
import type { Proposal } from "./reading.ts";
import { gamesIn, type Subject } from "./subject.ts";

export interface ListProposal extends Proposal {
  /** Whether a heading says that these are the results. */
  isCalled: boolean;
}

/** 0 if the first line holds headings, or else -1. */
export function listHeadings([top = [], ...body]: readonly Cells[], subject: Subject): number {
  const isOverResults = ({ heading, filled }: Part): boolean =>
    isWord(heading) && !holds(heading, subject) && mostly(filled, (cell) => holds(cell, subject));
  const [corner = "", ...others] = top;
  const numbersGames = (corner === "" || says(corner, "group", "game")) && isNumbering(others);
  const isHeaded =
    !top.some((cell) => holds(cell, subject)) ||
    numbersGames ||
    partsOf(top, body).some(isOverResults);
  return isHeaded && body.length > 0 ? 0 : -1;
}

function holds(cell: string, subject: Subject): boolean {
  return gamesIn(cell, subject).every((outcome) => outcome >= 0);
}

function callsResults(heading: string, { outcomes, counted }: Subject): boolean {
  if (outcomes.length === 0) return saysPlainly(heading, "turns", "result");
  return (
    saysPlainly(heading, "winner", "result") ||
    (counted === "rolls" && saysPlainly(heading, "total", "turns"))
  );
}

export function asList(
  lines: readonly Cells[],
  across: boolean,
  subject: Subject,
): ListProposal | undefined {
  const headings = lines[listHeadings(lines, subject)];
  const parts = partsOf(headings, lines.slice(headings ? 1 : 0));
  const possible = parts.filter(
    (part) =>
      (mostly(part.filled, (cell) => holds(cell, subject)) ||
        (part.filled.length > 0 && saysPlainly(part.heading, "winner"))) &&
      !namesGroups(part.heading) &&
      !isCopy(part, parts[part.at + 1]),
  );
  const unnumbered = possible.filter(
    ({ at, filled }) => at === possible.at(-1)?.at || !isNumbering(filled),
  );
  const sum = resultOfDice(unnumbered, subject);
  const called = sum
    ? [sum]
    : likeliest(unnumbered.filter(({ heading }) => callsResults(heading, subject)));
  const results = called.length > 0 ? called : unnumbered;
  if (results.length === 0) return undefined;
  const others = parts.filter((part) => !results.includes(part));
  const labels = headings
    ? others.filter(({ heading }) => namesGroups(heading))
    : others.filter(({ at, filled }) => at === 0 && filled.length > 0 && filled.every(isWord));
  const unexplained = others.filter(
    (part) =>
      !labels.includes(part) &&
      !isNumbering(part.filled) &&
      !isCopy(part, parts[part.at + 1]) &&
      !saysPlainly(part.heading, "when", "turns", "game"),
  );
  const doubt = sum
    ? undefined
    : (singleDice(results, subject) ??
      (called.length > 0
        ? doubtAboutCalled(results, others, unexplained)
        : doubtAboutUncalled(results, unexplained, labels, subject)));
  return {
    across,
    isCalled: called.length > 0,
    roles: rolesFor(parts.length, { result: results, group: labels }),
    questions: doubt ? [questionAbout(results, doubt)] : [],
  };
}

/** "Winner" is surer than "Result" or "Score". */
function likeliest(called: Part[]): Part[] {
  const sure = called.filter(({ heading }) => says(heading, "winner"));
  return sure.length > 0 ? sure : called;
}

const isDie = ({ filled }: Part): boolean => filled.every((cell) => /^[1-6]$/.test(cell));

const WAYS_TO_COMBINE = [
  (a: number, b: number) => a + b,
  (a: number, b: number) => Math.abs(a - b),
  (a: number, b: number) => a * b,
  Math.max,
];

/** Of three columns, the third is the result if it is always the sum, difference, product or larger of two dice. */
function resultOfDice(parts: Part[], { rules }: Subject): Part | undefined {
  const [a, b, result, ...more] = parts;
  if (!a || !b || !result || more.length > 0 || rules.game !== "snails" || result.filled.length < 3)
    return undefined;
  const explains = (combine: (a: number, b: number) => number): boolean =>
    result.cells.every(
      (cell, at) =>
        !a.cells[at] || Number(cell) === combine(Number(a.cells[at]), Number(b.cells[at])),
    );
  return isDie(a) && isDie(b) && WAYS_TO_COMBINE.some(explains) ? result : undefined;
}

function singleDice(results: Part[], { rules }: Subject): Reason | undefined {
  const hasTwoDice = rules.game === "snails" && rules.dice !== undefined && rules.dice !== "one";
  const dice = results.filter(isDie);
  if (!hasTwoDice || dice.length < 2 || itemAt(results, 0).cells.length < 2) return undefined;
  return reason(
    "single-dice",
    "{columns} could be single dice, which are not results. If so, add a column with the result of each roll.",
    { columns: namesOf(dice) },
  );
}

function doubtAboutCalled(
  results: Part[],
  others: Part[],
  unexplained: Part[],
): Reason | undefined {
  const columns = namesOf(results);
  if (results.length > 1 && !areOneKind(results.map(({ heading }) => heading)))
    return reason("several-results", "More than one of these could hold the results: {columns}.", {
      columns,
    });
  const { at, filled, heading } = itemAt(results, 0);
  // In "Rolls,Students" the second column is no group's name.
  const after = others.filter((part) => part.at > at && namesGroups(part.heading));
  const hasCounts =
    new Set(filled).size === filled.length &&
    [...unexplained, ...after].some((part) => mostly(part.filled, isCount));
  const isNames = (part: Part): boolean =>
    saysPlainly(part.heading, "racer") ||
    (isNumbering(part.filled) &&
      saysPlainly(part.heading, "result") &&
      !says(part.heading, "game"));
  const hasNames = !says(heading, "winner") && others.some(isNames);
  return hasCounts || hasNames ? mayBeTally(results) : undefined;
}

function mayBeTally(results: Part[]): Reason {
  return reason(
    "tally-or-list",
    "Each cell of {columns} could be one result, or this could be a tally.",
    { columns: namesOf(results) },
  );
}

function doubtAboutUncalled(
  results: Part[],
  unexplained: Part[],
  labels: Part[],
  subject: Subject,
): Reason | undefined {
  const headings = results.map(({ heading }) => heading);
  const first = itemAt(results, 0);
  if (headings.some(Boolean) && !areOneKind(headings))
    return reason(
      "unknown-results",
      "Nothing says that {columns} holds what happened. It could be guesses.",
      { columns: namesOf(results) },
    );
  const numbers = unexplained.filter(({ filled }) => filled.some((cell) => /\d/.test(cell)));
  if (numbers.length > 0)
    return reason("unexplained", "Nothing explains the numbers in {columns}.", {
      columns: namesOf(numbers),
    });
  if (first.heading === "" && unexplained.some(({ filled }) => filled.length > 0))
    return mayBeTally(results);
  if (!results.every(({ filled }) => filled.every(isWhole))) return undefined;
  // With no words to go by, numbers may as well be names and counts, down or across.
  const top = { ...first, cells: results.map(({ cells }) => cells[0] ?? "") };
  const isNamesAndCounts =
    first.heading === "" &&
    (labels.length > 0
      ? results.length === 1 && subject.outcomes.length > 0
      : results.length === 2);
  const isInOrder =
    results.length > 2 &&
    first.cells.length > 1 &&
    labels.length === 0 &&
    (isRising(top) || (first.cells.length > 2 && isRising(first)));
  return isNamesAndCounts || isInOrder || headings.every(isWhole) ? mayBeTally(results) : undefined;
}
