// Counts a grid by a reading. Nothing here guesses.

import { addCount } from "../../chance/counts.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { type Cell, Findings, type Row } from "../sheets/rows.ts";
import { countIn, isFilled } from "./cells.ts";
import { type Cells, placesOf } from "./parts.ts";
import type { CountedRow, Question, Reading, Tally } from "./reading.ts";
import { gamesIn, type Subject } from "./subject.ts";
import type { Group } from "./tally.ts";

const MERGED_RESULT = reason(
  "merged-result",
  "A result is merged over several rows, and counts once. If each row is a game, unmerge it and fill them in.",
);
const SEVERAL_NAMES = reason(
  "several-names",
  "A cell has several names. Each counts as one result.",
);
const BAD_COUNT = reason("bad-count", "A count must be a whole number from 0 up.");
/** With this many mistakes it is the reading that is wrong, and more would only fill the memory. */
const MOST_PROBLEMS = 1000;
const MOST_SHARED_ROWS = 1000;

type Result = CountedRow["results"][number];

/** Results that name no group are called `name`. */
export function countBy(
  reading: Reading,
  grid: Row[],
  lines: readonly Cells[],
  subject: Subject,
  name: string,
): Pick<Tally, "groups" | "rows" | "problems" | "questions"> {
  const { roles, across } = reading;
  const [racers, counted] = [placesOf(roles, "racer"), placesOf(roles, "count", "result")];
  const leftOut = new Set([reading.headings, ...reading.leftOut]);
  const groupOf = grouper(reading, lines, name);
  const findings = new Findings();
  const doubts = new Map<Reason, Question>();
  const groups = new Map<string, Group & { ones: Result[] }>();
  const results = Array<Result[] | undefined>(grid.length);
  const unknownName = nobody(subject);
  function add(row: number, group: string, outcome: number, count: number): void {
    const own = groups.get(group) ?? { name: group, counts: {}, ones: [] };
    groups.set(group, own);
    addCount(own.counts, outcome, count);
    // A list may have millions of results, but few different ones.
    if (count === 1) own.ones[outcome] ??= { group, outcome, count };
    const result = (count === 1 && own.ones[outcome]) || { group, outcome, count };
    const before = results[row];
    if (before) before.push(result);
    else results[row] = [result];
  }
  for (const [place, line] of lines.entries()) {
    if (leftOut.has(place) || findings.problems.length > MOST_PROBLEMS) continue;
    const unknown = new Set<number>();
    for (const [nth, at] of counted.entries()) {
      const isGame = roles[at] === "result";
      // Several tallies may stand side by side.
      const racer = isGame ? at : (racers.findLast((each) => each < at) ?? itemAt(racers, 0));
      const [cell, label] = [itemAt(line, at), itemAt(line, racer)];
      if (!isFilled(cell) && !isFilled(label)) continue;
      const outcomes = isGame ? gamesIn(cell, subject) : [subject.find(label)];
      const count = isGame ? 1 : countIn(cell);
      const [row, column] = across ? [at, place] : [place, at];
      if (outcomes.includes(-1)) unknown.add(racer);
      else if (Number.isNaN(count)) findings.refuse(BAD_COUNT, cellIn(grid, across, place, at));
      else if (grid[row]?.repeats?.includes(column))
        doubts.set(MERGED_RESULT, { reason: MERGED_RESULT, parts: [at] });
      else if (count > 0)
        for (const outcome of outcomes) add(row, groupOf(line, at, nth), outcome, count);
      if (outcomes.length > 1 && !outcomes.includes(-1))
        doubts.set(SEVERAL_NAMES, { reason: SEVERAL_NAMES, parts: [at] });
    }
    for (const at of unknown) findings.refuse(unknownName, cellIn(grid, across, place, at));
  }
  const rows: CountedRow[] = [];
  const earlier = new Map<string, CountedRow>();
  for (const [at, { cells }] of grid.entries()) {
    const found = results[at];
    if (!found) continue;
    const key = JSON.stringify(cells.slice(0, cells.findLastIndex(Boolean) + 1));
    // A long list of winners has few different rows, so those are shared too.
    const isSingle = found.length === 1;
    const twin = earlier.get(key);
    const row = isSingle && twin && twin.results[0] === found[0] ? twin : { key, results: found };
    if (isSingle && earlier.size < MOST_SHARED_ROWS) earlier.set(key, row);
    rows.push(row);
  }
  return {
    groups: Array.from(groups.values(), ({ name, counts }) => ({ name, counts })),
    rows,
    problems: findings.problems,
    questions: [...doubts.values()],
  };
}

/** Gives the group of the `nth` counted part of a line, whose place is `at`. */
function grouper(
  { roles, across, headings }: Reading,
  lines: readonly Cells[],
  name: string,
): (line: Cells, at: number, nth: number) => string {
  const named = placesOf(roles, "group");
  const isSeveral = placesOf(roles, "count").length > 1;
  const isOneTally = placesOf(roles, "racer").length === 1;
  return (line, at, nth) => {
    const own = named
      .map((place) => line[place])
      .filter(Boolean)
      .join(" ");
    const heading = lines[headings]?.[at] || (isSeveral ? `Group ${nth + 1}` : "");
    return (isOneTally && (isSeveral || across) ? heading || own : own) || name;
  };
}

export function cellIn(grid: readonly Row[], across: boolean, line: number, part: number): Cell {
  const [row, column] = across ? [part, line] : [line, part];
  const { number, cells } = itemAt(grid, row);
  return { text: itemAt(cells, column), row: number, column: column + 1 };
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
