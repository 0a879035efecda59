// Counts a grid by a reading. Nothing here guesses.

import { addCount } from "../../chance/counts.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg, t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { appendTo, itemAt } from "../../lists.ts";
import { type Cell, Findings, MOST_SHOWN, type Row } from "../grid/problems.ts";
import { totalOf } from "../grid/totals.ts";
import { says } from "../grid/words.ts";
import { countIn } from "./cells.ts";
import { headingsOf, type Line, linesIn, placesOf } from "./lines.ts";
import type { CountedRow, Reading, Tally } from "./reading.ts";
import type { Subject } from "./subject.ts";
import type { Group } from "./tally.ts";

const MERGED_RESULT = reason(
  "merged-result",
  "A result is merged over several rows, and counts once. If each row is a game, unmerge it and fill them in.",
);

const SEVERAL_NAMES = reason(
  "several-names",
  "A cell has several names. Each counts as one result.",
);

/** Results that name no group are called `name`. */
export function countBy(reading: Reading, grid: Row[], subject: Subject, name: string): Tally {
  const { roles, across, headed } = reading;
  const lines = linesIn(grid, across);
  const headings = headed ? headingsOf(lines, subject) : roles.map(() => "");
  const [racers = [], counted = [], named = []] = [
    ["racer"] as const,
    ["count", "result"] as const,
    ["group"] as const,
  ].map((wanted) => placesOf(roles, ...wanted));
  const leftOut = new Set(reading.leftOut);
  const findings = new Findings();
  const groups = new Map<string, Group>();
  const results = new Map<number, CountedRow["results"]>();
  const cellAt = (line: number, at: number): Cell =>
    cellIn(grid, across ? at : line, across ? line : at);
  const isRepeat = (line: number, at: number): boolean =>
    grid[across ? at : line]?.repeats?.includes(across ? line : at) ?? false;
  const doubts = new Set<Reason>();
  function groupOf(line: Line, at: number, index: number): string {
    const own = named
      .map((place) => line[place])
      .filter(Boolean)
      .join(" ");
    if (roles[at] === "result" || racers.length > 1) return own || name;
    const heading = headings[at] || (counted.length > 1 ? `Group ${index + 1}` : "");
    return (counted.length > 1 || across ? heading || own : own) || name;
  }
  for (const [place, line] of lines.entries()) {
    if (leftOut.has(place) || (headed && place === 0)) continue;
    const unknown = new Set<number>();
    for (const [index, at] of counted.entries()) {
      const isGame = roles[at] === "result";
      // Several tallies may stand side by side.
      const racer = isGame ? at : (racers.findLast((each) => each < at) ?? itemAt(racers, 0));
      if (/^-?$/.test(itemAt(line, at)) && /^-?$/.test(itemAt(line, racer))) continue;
      const cell = itemAt(line, racer);
      const outcomes = isGame ? gamesIn(cell, subject) : [subject.find(cell)];
      const count = isGame ? 1 : countIn(itemAt(line, at));
      if (outcomes.includes(-1)) unknown.add(racer);
      else if (Number.isNaN(count))
        findings.refuse(
          reason("bad-count", "A count must be a whole number from 0 up."),
          cellAt(place, at),
        );
      else if (isRepeat(place, at)) doubts.add(MERGED_RESULT);
      else if (count > 0) {
        const group = groupOf(line, at, index);
        if (outcomes.length > 1) doubts.add(SEVERAL_NAMES);
        for (const outcome of outcomes)
          appendTo(results, across ? at : place, { group, outcome, count });
      }
    }
    for (const at of unknown) findings.refuse(nobody(subject), cellAt(place, at));
  }
  const rows = grid.flatMap(({ cells }, at) => {
    const found = results.get(at);
    return found
      ? [{ key: JSON.stringify(cells.slice(0, cells.findLastIndex(Boolean) + 1)), results: found }]
      : [];
  });
  for (const { group, outcome, count } of rows.flatMap((row) => row.results)) {
    const own = groups.get(group) ?? { name: group, counts: {} };
    groups.set(group, own);
    addCount(own.counts, outcome, count);
  }
  checkTotals(reading, lines, cellAt, findings);
  const skipped = placesOf(roles, "skip").filter((at) => lines.some((line) => line[at]));
  const some = (places: number[]): string => {
    const shown = places
      .slice(0, MOST_SHOWN)
      .map((at) => quote(lines.find((line) => line[at])?.[at] ?? ""));
    return listed(
      places.length > MOST_SHOWN
        ? [...shown, t("{more, number} more", { more: places.length - MOST_SHOWN })]
        : shown,
    );
  };
  if (skipped.length > 0)
    findings.note(
      across
        ? msg("Rows that are not read: {rows}.", { rows: some(skipped) })
        : msg("Columns that are not read: {columns}.", { columns: some(skipped) }),
    );
  if (counted.length > 1 && headed && !across)
    findings.note(
      msg("These columns are all read as results, and added up: {columns}.", {
        columns: some(counted),
      }),
    );
  // With no other heading to go by, a lone word above a list may be a misspelt name.
  if (headed && roles.length === 1) findings.note(msg("This is read as a heading."), cellAt(0, 0));
  const { notes, problems } = findings;
  return {
    reading,
    grid,
    groups: [...groups.values()],
    rows,
    notes,
    problems,
    doubts: [...doubts],
  };
}

function cellIn(grid: Row[], row: number, column: number): Cell {
  const { number, cells } = itemAt(grid, row);
  return { text: itemAt(cells, column), row: number, column: column + 1 };
}

/** The outcome that a cell names, or else each of those that it lists. */
function gamesIn(cell: string, { find, outcomes }: Subject): number[] {
  if (find(cell) >= 0 || outcomes.length === 0) return [find(cell)];
  return cell.split(/[,;]/.test(cell) ? / ?[,;] ?/ : " ").map(find);
}

function nobody({ rules, outcomes, find }: Subject): Reason {
  const hasDice = rules.game === "snails" && rules.dice;
  const withNumber = (name: string, at: number): string =>
    quote(shownName(name)) + (hasDice && find(`${at + 1}`) === at ? ` (${at + 1})` : "");
  return outcomes.length > 0
    ? reason("unknown-name", "This matches nobody. The names are {names}.", {
        names: listed(outcomes.map(withNumber)),
      })
    : reason("bad-length", "A game takes a whole number of rolls, from 1 up.");
}

/** Notes each line that is left out. In a tally, one called a total must add up all the lines, or those since the last. */
function checkTotals(
  { roles, across, headed, leftOut }: Reading,
  lines: Line[],
  cellAt: (line: number, at: number) => Cell,
  findings: Findings,
): void {
  const counts = placesOf(roles, "count");
  const skipped = new Set(leftOut);
  const totalBetween = (from: number, to: number): number[] =>
    totalOf(
      lines
        .slice(from, to)
        .filter((_, at) => !skipped.has(from + at))
        .map((line) => counts.map((at) => countIn(itemAt(line, at)))),
    );
  const whole = totalBetween(Number(headed), lines.length);
  let start = Number(headed);
  for (const place of leftOut) {
    const line = itemAt(lines, place);
    const first = line.findIndex(Boolean);
    if (first < 0) continue;
    findings.note(
      across
        ? msg("This column is not results, and is not read.")
        : msg("This row is not results, and is not read."),
      cellAt(place, first),
    );
    const label = itemAt(line, first);
    if (
      !says(label, "total") ||
      says(label, "statistic", "share", "guess", "figure", "turns") ||
      (line[placesOf(roles, "racer")[0] ?? 0]?.match(/./) && first !== placesOf(roles, "racer")[0])
    )
      continue;
    const part = totalBetween(start, place);
    start = place;
    for (const [index, at] of counts.entries())
      if (line[at] && ![whole[index], part[index]].includes(countIn(line[at])))
        findings.refuse(
          reason(
            "total-wrong",
            "This total disagrees: the counts add up to {total, number}. Mend one or the other.",
            { total: whole[index] ?? 0 },
          ),
          cellAt(place, at),
        );
  }
}
