// The lines that are not counted. A line that holds a result is never left out for its label alone.

import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { itemAt, sum } from "../../lists.ts";
import { isNumbering, matches, statisticsOf, totalOf } from "./arithmetic.ts";
import { countIn, isCount, isFilled, isFraction, isWhole, isWord } from "./cells.ts";
import { callsTotal } from "./counts.ts";
import { kindOf } from "./labels.ts";
import { type Cells, placesOf } from "./parts.ts";
import type { Reading, Role } from "./reading.ts";
import type { Subject } from "./subject.ts";

export interface LeftOut {
  /** Those that cannot be results. */
  sure: number[];
  /** Those that a person is asked about. With `isLikely`, we propose to leave the line out. */
  doubtful: { at: number; isLikely: boolean; reason: Reason }[];
}

/** A sheet ends with at most this many lines of totals and averages. */
const MOST_SUMMARIES = 6;

function mayNotCount(line: Cells): Reason {
  return reason(
    "line-in-doubt",
    "{row} could be results, or could be worked out from the others.",
    {
      row: quote(line.filter(Boolean).join(", ")),
    },
  );
}

/** `places` are those of the lines that are not headings, and that the teacher has not skipped. */
export function leftOutOf(
  lines: readonly Cells[],
  places: readonly number[],
  { roles, headings }: Pick<Reading, "roles" | "headings">,
  subject: Subject,
): LeftOut {
  const top = lines[headings];
  const repeats = new Set(
    places.filter((at) => top?.every((cell, part) => cell === lines[at]?.[part])),
  );
  const body = places.filter((at) => !repeats.has(at));
  const find = roles.includes("racer") ? inTally : inList;
  const { sure, doubtful } = find(lines, body, roles, subject);
  return { sure: [...repeats, ...sure], doubtful };
}

/** A line that names a racer is always counted. Any other that is not explained is refused when it is counted. */
function inTally(
  lines: readonly Cells[],
  body: number[],
  roles: Role[],
  { find, outcomes }: Subject,
): LeftOut {
  const [racers, counts] = [placesOf(roles, "racer"), placesOf(roles, "count")];
  const cellsAt = (at: number, parts: number[]): Cells =>
    parts.map((part) => itemAt(itemAt(lines, at), part));
  const named = new Set(body.filter((at) => cellsAt(at, racers).some((cell) => find(cell) >= 0)));
  const others = body.filter((at) => !named.has(at));
  if (others.length === 0) return { sure: [], doubtful: [] };
  const total = totalOf(Array.from(named, (at) => cellsAt(at, counts).map(countIn)));
  const seen = new Set([...named].flatMap((at) => cellsAt(at, racers).map(find)));
  const isEveryoneThere =
    outcomes.length > 0 &&
    seen.size >=
      outcomes.length - Number(outcomes.length === 3 && !seen.has(2) && find("tie") === 2);
  const found: LeftOut = { sure: [], doubtful: [] };
  for (const at of others) {
    const [label = ""] = cellsAt(at, racers);
    const held = cellsAt(at, counts).filter((cell) => isFilled(cell) && cell !== "0");
    const isSum = matches(cellsAt(at, counts).map(countIn), total);
    const hasNoCounts =
      !held.some(isCount) || held.some(isFraction) || (held.length > 2 && isNumbering(held));
    // A total that is wrong is refused when the sheet is counted.
    if (hasNoCounts || callsTotal(label) || (isSum && (label === "" || isEveryoneThere)))
      found.sure.push(at);
    else if (isSum || (isEveryoneThere && isWord(label)))
      found.doubtful.push({ at, isLikely: true, reason: mayNotCount(itemAt(lines, at)) });
  }
  return found;
}

/** The last few lines may sum up those above: by their numbers, or by a label that is unlike the others. */
function inList(lines: readonly Cells[], body: number[], roles: Role[], subject: Subject): LeftOut {
  const results = placesOf(roles, "result");
  const resultsAt = (at: number): Cells => results.map((part) => itemAt(itemAt(lines, at), part));
  const held = body.filter((at) => resultsAt(at).some(isFilled));
  const labelAt = (at: number): string => (results[0] === 0 ? "" : itemAt(itemAt(lines, at), 0));
  for (let size = Math.min(MOST_SUMMARIES, held.length - 2); size > 0; size--) {
    const above = held.slice(0, -size);
    const kinds = new Set(above.slice(-MOST_SUMMARIES * 4).map((at) => kindOf(labelAt(at))));
    const cellsAbove = (part: number): Cells => above.map((at) => itemAt(itemAt(lines, at), part));
    const numbers = results.map((part) => cellsAbove(part).filter(isWhole).map(Number));
    const found: LeftOut = { sure: [], doubtful: [] };
    for (const at of held.slice(-size)) {
      const label = labelAt(at);
      const kind = kindOfLine(label, resultsAt(at), kinds, numbers, subject);
      if (kind === "summary") found.sure.push(at);
      if (kind === "doubtful")
        found.doubtful.push({ at, isLikely: label !== "", reason: mayNotCount(itemAt(lines, at)) });
    }
    if (found.sure.length + found.doubtful.length === size) return found;
  }
  return { sure: [], doubtful: [] };
}

/** `kinds` are those of the labels above the line, and `numbers` are those above each of its cells. */
function kindOfLine(
  label: string,
  cells: Cells,
  kinds: Set<string>,
  numbers: number[][],
  { outcomes, counted }: Subject,
): "game" | "summary" | "doubtful" {
  const isAlike = kinds.size === 1 && kinds.has(kindOf(label));
  if (isAlike && label !== "") return "game";
  const isAmong = (cell: string, figures: number[]): boolean =>
    figures.some((figure) => Math.abs(figure - Number(cell.replace(",", "."))) <= 0.5);
  const equals = (figures: (own: number[]) => number[]): boolean =>
    cells.every((cell, part) => !isFilled(cell) || isAmong(cell, figures(itemAt(numbers, part))));
  const isSum = equals((own) => [sum(own), own.length]);
  const isStatistic = !isAlike && equals(statisticsOf);
  if ((isSum && callsTotal(label)) || (isStatistic && cells.some(isFraction))) return "summary";
  const areSerial = kinds.size === 1 && [...kinds].join().includes("#");
  if (!isAlike && (areSerial || callsTotal(label) || label.endsWith(":"))) return "doubtful";
  // Numbers of rolls have sums and averages. The numbers of winning snails are only names.
  const areAmounts = outcomes.length === 0 || counted === "rolls";
  return areAmounts && (isStatistic || equals((own) => [sum(own)])) ? "doubtful" : "game";
}
