// Reads a class's results. It lists the ways to read a sheet, gives each points for what it
// explains, and keeps those near the best. If they come to different counts, the teacher is asked.

import type { Rules } from "../../games/rules.ts";
import { quote } from "../../input/plain-text.ts";
import type { Message } from "../../language/messages.ts";
import { worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt, sum } from "../../lists.ts";
import type { Problem, Row } from "../grid/problems.ts";
import { MOST_COLUMNS, plainRows, quoteProblems, splitByLines, TOO_WIDE } from "../grid/split.ts";
import { looksLikeRules, says } from "../grid/words.ts";
import { type Sheet, sheetsIn } from "../sheets.ts";
import { asLists } from "./as-list.ts";
import { asTallies } from "./as-tally.ts";
import { isWord, type Subject, subjectOf } from "./cells.ts";
import { countBy } from "./count.ts";
import { doubtsAboutCaptions, doubtsAboutGaps } from "./doubts.ts";
import { headsList, headsTally, leftOutOf, linesIn } from "./lines.ts";
import type { Choice, Readings, Role, Tally } from "./reading.ts";
import { type Counted, type Group, pooled, sizeOf } from "./tally.ts";

export type TallyResult =
  { ok: true; groups: Group[]; notes: (Message | string)[] } | { ok: false; problems: Problem[] };
type Refused = Readings & { ok: false };
type Scored = Tally & { points: number };

const MOST_TALLY_BYTES = 1_000_000;
/** Rows are made equally long, so one long row among many short ones could fill the memory. */
const MOST_CELLS = 2_000_000;
/** A reading is ruled out by one that has this many points more. */
const MARGIN = 2;
const RULES_NOT_A_TALLY =
  'This looks like a table of rules, not results. To play by it, use "Change the rules" in the lab, or --rules.';
const NO_RESULTS =
  "No results were found. Give a name and a count on each row, a row for each group under the racers' names, or a row for each game. Percentages, guesses and losers are not counted.";

const problem = (reason: string): Problem => ({ message: reason, reason });
const refused = (reason: string): Refused => ({ ok: false, problems: [problem(reason)] });

/** The readings that are left of a sheet. Results that name no group are called `name`. */
export function readingsOf(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
  name: string,
  choice: Choice = {},
): Readings {
  const book = sheetsIn(input, MOST_TALLY_BYTES);
  if (!book.ok) return refused(worded(book.reason));
  const all = book.value.filter(({ rows }) => rows.length > 0);
  const sheets = all.map((sheet) => sheet.name);
  if (all.length === 0) return refused(NO_RESULTS);
  const chosen = all.filter((sheet) => !choice.sheet || sheet.name === choice.sheet);
  if (chosen.length === 0)
    return refused(
      all[0]?.isText
        ? "This is a text, which has no sheets to choose from."
        : `There is no sheet ${quote(choice.sheet ?? "")}. Choose ${listed(sheets.map(quote), "or")}.`,
    );
  const subject = subjectOf(rules, counted);
  const found = chosen.map((sheet) => readSheet(sheet, subject, name, choice));
  const read = found.filter((each) => Array.isArray(each));
  if (read.length === 0)
    return found.find((each): each is Refused => !Array.isArray(each)) ?? refused(NO_RESULTS);
  // A sheet of notes may have a number or a name in it, but little else speaks for it.
  const likely = read.filter(
    ([best]) => best && best.points >= (best.problems.length > 0 ? MARGIN : 0),
  );
  const readings = distinct(likely.length > 0 ? likely.flat() : itemAt(read, 0));
  const first = itemAt(readings, 0);
  if (readings.length === 1) first.problems.push(...first.doubts.map(problem));
  if (readings.length === 1 && chosen.length > 1)
    first.notes.unshift(`Only the sheet ${quote(first.reading.sheet)} is read.`);
  return { ok: true, sheets, readings: readings.map(({ points: _, ...tally }) => tally) };
}

/** The results of a sheet that can be read in just one way. */
export function readTally(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
  name: string,
): TallyResult {
  const found = readingsOf(input, rules, counted, name);
  if (!found.ok) return found;
  const doubts = new Set(found.readings.flatMap((each) => each.doubts));
  const { groups, notes, problems } = itemAt(found.readings, 0);
  if (found.readings.length > 1)
    return {
      ok: false,
      problems: [...doubts, "This can be read in more than one way."].map(problem),
    };
  return problems.length > 0 ? { ok: false, problems } : { ok: true, groups, notes };
}

function readSheet(
  sheet: Sheet,
  subject: Subject,
  name: string,
  choice: Choice,
): Scored[] | Refused {
  const lines = sheet.rows.map(({ number, cells }) => ({
    number,
    cells: [cells.join().replace(/^winners?: *(?=\S)/i, "")],
  }));
  const split = sheet.isText
    ? splitByLines(lines, (text) => subject.find(text.trim()) >= 0)
    : { rows: sheet.rows, badQuote: undefined };
  if (split.badQuote) return { ok: false, problems: quoteProblems(split.badQuote) };
  const rows = plainRows(split.rows);
  if (looksLikeRules(rows.slice(0, 8)) && !choice.roles)
    return { ...refused(RULES_NOT_A_TALLY), isRules: true };
  const table = rows.slice(titlesIn(rows, subject));
  const width = table.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  // A list may be typed on one long line.
  if (width > MOST_COLUMNS && table.length > 1) return refused(TOO_WIDE);
  if (width * table.length > MOST_CELLS)
    return refused("This has more than 2,000,000 cells, the limit for a sheet. Split it up.");
  if (width === 0) return refused(NO_RESULTS);
  const grid = table.map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ""),
  }));
  const above = rows.slice(0, rows.length - table.length);
  const titles = above.map(
    ({ number, cells }) =>
      `Row ${number}, ${quote(cells.find(Boolean) ?? "")}: This is read as a title.`,
  );
  function tallyBy(roles: Role[], across: boolean): Tally {
    const lines = linesIn(grid, across);
    const headed = roles.includes("racer")
      ? headsTally(lines, roles.indexOf("racer"), subject)
      : headsList(lines, subject);
    const { leftOut, doubtful } = leftOutOf(lines, roles, headed, subject);
    const tally = countBy(
      { sheet: sheet.name, across, roles, headed, leftOut },
      grid,
      subject,
      name,
    );
    const captions = [
      ...above.map(({ cells }) => cells),
      ...leftOut.map((at) => itemAt(lines, at)),
    ];
    const doubts = [
      ...tally.doubts,
      ...doubtful.map(
        (at) =>
          `${quote(itemAt(lines, at).join(", "))} may be worked out from the other games. If it is, delete it.`,
      ),
      ...doubtsAboutCaptions(captions),
      ...doubtsAboutGaps(lines, tally.reading, subject),
    ];
    if (tally.groups.length === 0 && tally.problems.length === 0)
      tally.problems.push(problem(NO_RESULTS));
    return { ...tally, notes: [...sheet.notes, ...titles, ...tally.notes], doubts };
  }
  if (choice.roles) {
    const fault = faultIn(choice.roles, choice.across ? grid.length : width, choice.across);
    const roles = fault
      ? Array<Role>(choice.across ? grid.length : width)
          .fill("skip")
          .map((skip, at) => choice.roles?.[at] ?? skip)
      : choice.roles;
    const reading = {
      sheet: sheet.name,
      across: choice.across ?? false,
      roles,
      headed: false,
      leftOut: [],
    };
    if (fault)
      return [
        {
          reading,
          grid,
          groups: [],
          rows: [],
          notes: [],
          problems: [problem(fault)],
          doubts: [],
          points: 0,
        },
      ];
    const tally = tallyBy(roles, reading.across);
    return [{ ...tally, notes: [...tally.notes, ...tally.doubts], doubts: [], points: 0 }];
  }
  const ways =
    choice.across === undefined ? (width > 1 ? [false, true] : [false]) : [choice.across];
  const scored = ways.flatMap((across) => {
    const lines = linesIn(grid, across);
    return [...asTallies(lines, across, subject), ...asLists(lines, across, subject)].map(
      ({ roles, points, doubts }) => {
        const tally = tallyBy(roles, across);
        return {
          ...tally,
          doubts: [...doubts, ...tally.doubts],
          points: points - costOf(tally),
        };
      },
    );
  });
  return scored.length > 0 ? nearBest(scored, subject) : refused(NO_RESULTS);
}

function faultIn(roles: Role[], needed: number, across = false): string | undefined {
  if (roles.length !== needed)
    return across
      ? `Give a role for each row. The table has ${needed}, not ${roles.length}.`
      : `Give a role for each column. The table has ${needed}, not ${roles.length}.`;
  const isTally = roles.includes("racer");
  if (isTally === roles.includes("count") && isTally !== roles.includes("result")) return undefined;
  return 'A tally needs both "racer" and "count". A list of games needs "result", and neither of those.';
}

/** How many rows stand above the table: lines of one cell, or a few details and then a gap. */
function titlesIn(rows: Row[], { find }: Subject): number {
  const filledIn = (at: number): string[] => rows[at]?.cells.filter(Boolean) ?? [];
  const top = rows.findIndex(
    (_, at) =>
      filledIn(at).length > 1 ||
      find(filledIn(at).join()) >= 0 ||
      /^\d+$/.test(filledIn(at).join()),
  );
  if (filledIn(top).length < 2) return Math.max(0, top - 1);
  const isHeading = (cell: string): boolean =>
    says(cell, "racer", "winner", "count", "turns", "result");
  const isDetail = (at: number): boolean => {
    const [label = "", ...values] = filledIn(at);
    return (
      isWord(label) &&
      find(label) < 0 &&
      values.filter((cell) => find(cell) >= 0).length < 2 &&
      (at > top || !values.some(isHeading))
    );
  };
  const isHeader = (at: number): boolean => {
    const cells = filledIn(at);
    return (
      cells.length > 1 &&
      (cells.every(isWord) ||
        (cells.length > 3 &&
          says(cells[0] ?? "", "group", "racer") &&
          !/\d/.test(cells[0] ?? ""))) &&
      cells.some((cell) => isHeading(cell) || find(cell) >= 0)
    );
  };
  for (let at = top; at < top + 5 && isDetail(at); at++)
    if (isHeader(at + 1) && itemAt(rows, at + 1).number > itemAt(rows, at).number + 1)
      return at + 1;
  // A lone heading may stand over just one of the columns.
  return top > 0 &&
    rows[top - 1]?.cells[0] === "" &&
    !filledIn(top).every(isWord) &&
    !isHeader(top) &&
    isHeading(filledIn(top - 1).join())
    ? top - 1
    : top;
}

/** Points that a reading loses once it is counted: for running across, and for cells that do not fit it. */
function costOf({ reading, rows, problems }: Tally): number {
  const misfits =
    problems.length / (problems.length + sum(rows.map(({ results }) => results.length)));
  return Number(reading.across) + 5 * misfits;
}

/** Impossible, or less likely than one in a million. Beyond that, surprise must not choose a reading. */
function isAbsurd(all: Group, { rules, chances }: Subject): boolean {
  const size = sizeOf(all);
  const found = Object.entries(all.counts).map(([outcome, count]) => ({
    outcome: Number(outcome),
    count,
  }));
  // These are Chernoff's bounds, as the logarithm of one over the chance.
  const limit = Math.log(1e6);
  if (rules.game === "dice") {
    const usual = rules.ordered || rules.targets[0] === rules.targets[1] ? 36 : 18;
    const ratio = sum(found.map(({ outcome, count }) => outcome * count)) / size / usual;
    return size * (ratio - 1 - Math.log(ratio)) > limit;
  }
  const strayed = sum(
    found.map(
      ({ outcome, count }) => count * Math.log(count / size / (chances[outcome] ?? Number.NaN)),
    ),
  );
  return found.some(({ outcome }) => chances[outcome] === 0) || strayed > limit + chances.length;
}

/** If the best reading meets a mistake, the sheet needs mending: a worse reading must not hide that. */
function nearBest(all: Scored[], subject: Subject): Scored[] {
  const absurd = all.filter(({ groups }) => isAbsurd(pooled(groups), subject));
  const hasOrdinary = all.some(
    (each) => !absurd.includes(each) && each.problems.length + each.doubts.length === 0,
  );
  const scored = all.map((each) =>
    hasOrdinary && absurd.includes(each) ? { ...each, points: each.points - 2 * MARGIN } : each,
  );
  const best = itemAt(
    scored.sort((a, b) => b.points - a.points),
    0,
  );
  if (best.problems.length > 0) return [best];
  const near = scored.filter(({ points }) => points > best.points - MARGIN);
  // Dice may be loaded, so a tally that the layout favours is still offered, however unlikely.
  const favoured = absurd.filter(
    ({ points, reading }) => points > best.points && reading.roles.includes("racer"),
  );
  return [...near, ...favoured].filter(({ problems }) => problems.length === 0);
}

/** Readings that come to the same counts are one. */
function distinct(readings: Scored[]): Scored[] {
  const keys = readings.map(({ groups, problems }) =>
    JSON.stringify([pooled(groups).counts, problems]),
  );
  return readings.filter((_, at) => keys.indexOf(itemAt(keys, at)) === at);
}
