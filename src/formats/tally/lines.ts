// A grid as lines that run one way, and which of them hold headings, totals or remarks.

import { quote } from "../../input/plain-text.ts";
import { countBy, itemAt } from "../../lists.ts";
import type { Row } from "../grid/problems.ts";
import { wordsIn } from "../grid/spelling.ts";
import { isStatistic, isTotal } from "../grid/totals.ts";
import { type Meaning, says, saysPlainly } from "../grid/words.ts";
import { countIn, isFigure, isWhole, isWord } from "./cells.ts";
import type { Role } from "./reading.ts";
import type { Subject } from "./subject.ts";

export type Line = string[];

export interface Column {
  at: number;
  heading: string;
  cells: string[];
  /** The cells that are not empty. */
  filled: string[];
}

/** Whatever stands under one of these words is never counted. */
export const FORBIDDEN: Meaning[] = ["share", "guess", "loser", "statistic", "figure"];

export function linesIn(grid: Row[], across: boolean): Line[] {
  const rows = grid.map(({ cells }) => cells);
  return across ? itemAt(rows, 0).map((_, at) => rows.map((row) => itemAt(row, at))) : rows;
}

export function columnsIn(headings: string[], body: Line[]): Column[] {
  return headings.map((heading, at) => {
    const cells = body.map((line) => itemAt(line, at));
    return { at, heading, cells, filled: cells.filter(Boolean) };
  });
}

/** A column meant for tally marks may be filled in with the same digits as the next. */
export function isCopy(marks: Column, next?: Column): boolean {
  return (
    says(marks.heading, "marks") &&
    `${marks.cells}` === `${next?.cells}` &&
    !says(next?.heading ?? "", "marks")
  );
}

/** How a message points to a column. */
export function nameOf({ heading, filled }: Column): string {
  return quote(heading || filled.join(", "));
}

export function placesOf(roles: Role[], ...wanted: Role[]): number[] {
  return [...roles.keys()].filter((at) => wanted.includes(itemAt(roles, at)));
}

export function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

/** 1, 2, 3 and so on. It may start again, as it does for each group. */
export function isNumbering(cells: string[]): boolean {
  const steps = cells.filter((cell, at) => Number(cell) === Number(cells[at - 1]) + 1).length;
  const follows = (cell: string, at: number): boolean =>
    cell === "1" || Number(cell) === Number(cells[at - 1]) + 1;
  return cells[0] === "1" && cells.every(follows) && steps >= Math.max(1, 0.6 * (cells.length - 1));
}

/** "Game 1" and "Game 2" are of one kind, and so are "Group A" and "Group B", or "Red" and "Blue". */
export function kindOf(label: string): string {
  return saysPlainly(label, "colour")
    ? "colour"
    : wordsIn(label)
        .replace(/\b[a-z]$/, "a")
        .replace(/\d+(st|nd|rd|th|[a-z]\b)?/g, "0");
}

/** Whether another of these headings is of the same kind. */
export function kinIn(headings: string[]): (heading: string) => boolean {
  const kinds = countBy(headings.filter(Boolean).map(kindOf));
  return (heading) => (kinds.get(kindOf(heading)) ?? 0) > 1;
}

/** A name that matches nobody beside a count is a mistake, and must not pass for a heading. */
export function headsTally(lines: Line[], racer: number, { find, outcomes }: Subject): boolean {
  const top = itemAt(lines, 0);
  const label = itemAt(top, racer);
  if (find(label) >= 0) return false;
  const others = top.filter((cell, at) => at !== racer && cell !== "");
  const named = new Set(lines.map((line) => find(itemAt(line, racer)))).size - 1;
  return (
    !others.every((cell) => countIn(cell) >= 0) ||
    label === "" ||
    says(label, "racer", "winner", "result", "group", "game", "turns", "count") ||
    (others.length > 1 && isNumbering(others)) ||
    named === outcomes.length
  );
}

export function headsList([top = [], ...body]: Line[], { find }: Subject): boolean {
  const [corner = "", ...others] = top;
  const isOverResults = ({ heading, filled }: Column): boolean =>
    isWord(heading) &&
    find(heading) < 0 &&
    mostly(filled, (cell) => find(cell) >= 0 || isFigure(cell));
  const numbersGames = (corner === "" || says(corner, "group", "game")) && isNumbering(others);
  return (
    top.every((cell) => find(cell) < 0) ||
    columnsIn(top, body).some(isOverResults) ||
    (body.length > 0 && numbersGames)
  );
}

/** Under a line of headings there may be a second. A heading above covers the gap to its right. */
export function headingsOf([top = [], next = []]: Line[], { find }: Subject): string[] {
  const isSecond =
    next.filter(Boolean).length > 1 &&
    next.every((cell) => !cell || (isWord(cell) && find(cell) < 0));
  if (!isSecond) return top;
  let above = "";
  return top.map((heading, at) => {
    above = heading || (next[at] ? above : "");
    return `${above} ${next[at]}`.trim();
  });
}

export function isSummary(line: Line, { find }: Subject): boolean {
  const label = line.find(Boolean) ?? "";
  return (
    isWord(label) &&
    find(label) < 0 &&
    (saysPlainly(label, "total", ...FORBIDDEN) || /^total\b.*:$/i.test(label))
  );
}

/** A line of comments has only phrases where the counts would be. One word may be a count spelt out. */
function isComment(held: string[]): boolean {
  return (
    held.every((cell) => isWord(cell) && !/^\d/.test(cell)) &&
    held.some((cell) => cell.includes(" "))
  );
}

/** The places of the lines that are not counted, and of those that are but may be summaries too. */
export function leftOutOf(
  lines: Line[],
  roles: Role[],
  headed: boolean,
  subject: Subject,
): { leftOut: number[]; doubtful: number[] } {
  const names = placesOf(roles, "racer", "result");
  const numbers = placesOf(roles, "count", "result");
  const isTally = roles.includes("racer");
  const seriesOf = (line: Line): number[] =>
    numbers.map((at) => (line[at] ? countIn(line[at]) : Number.NaN));
  const top = itemAt(lines, 0).join();
  const kept: Line[] = [];
  const leftOut: number[] = [];
  const doubtful: number[] = [];
  for (const [at, line] of lines.entries()) {
    if (headed && at === 0) continue;
    const isNamed = names.some((place) => subject.find(itemAt(line, place)) >= 0);
    const held = numbers.map((place) => itemAt(line, place)).filter((cell) => !/^-?$/.test(cell));
    const isSecondHeading = headed && at === 1 && held.every(isWord);
    const isRemark = isTally
      ? !isNamed && (isSecondHeading || held.every((cell) => cell === "0") || isComment(held))
      : held.length === 0;
    // Among lengths any number could be a game, so only the last few lines are held against the rest.
    const mayBeWorkedOut =
      lines.length - at <= 4 &&
      (isTally ? !isNamed : subject.outcomes.length === 0 && line.length > numbers.length);
    const above = mayBeWorkedOut ? kept.map(seriesOf) : [];
    const label = line.find((_, place) => !numbers.includes(place)) ?? "";
    const isUnlike =
      mayBeWorkedOut &&
      !kept.some((each) => kindOf(each[line.indexOf(label)] ?? "") === kindOf(label));
    const addsUp = isUnlike && isTotal(seriesOf(line), above);
    const isExtreme = isUnlike && !isTally && isStatistic(seriesOf(line), above);
    const standsOut = isTally || !isWord(label) || kept.every((each) => isWhole(each[0] ?? ""));
    if (
      isRemark ||
      (headed && line.join() === top) ||
      isSummary(line, subject) ||
      (addsUp && (standsOut || kept.length > 3)) ||
      (isExtreme && says(label, "extreme"))
    )
      leftOut.push(at);
    else {
      if (addsUp || (isExtreme && (standsOut || at === lines.length - 1 || doubtful.length > 0)))
        doubtful.push(at);
      kept.push(line);
    }
  }
  return { leftOut, doubtful };
}
