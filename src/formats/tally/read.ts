// Reads a class's results. It lists the ways to read a sheet, gives each points for what it
// explains, and keeps those near the best. If they come to different counts, the teacher is asked.

import type { Rules } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { Findings } from "../grid/problems.ts";
import { type Sheet, sheetsIn } from "../sheets.ts";
import { asLists } from "./as-list.ts";
import { asTallies } from "./as-tally.ts";
import { costOf, distinct, MARGIN, nearBest, type Scored } from "./best.ts";
import { countBy } from "./count.ts";
import { doubtsAboutCaptions, doubtsAboutGaps } from "./doubts.ts";
import { type Found, gridIn } from "./grid.ts";
import { headsList, headsTally, leftOutOf, linesIn } from "./lines.ts";
import {
  type Choice,
  NO_RESULTS,
  problem,
  type Readings,
  type Role,
  refused,
  type Tally,
  type Unread,
} from "./reading.ts";
import { type Subject, subjectOf } from "./subject.ts";
import type { Counted } from "./tally.ts";

const MOST_TALLY_BYTES = 1_000_000;

/** The readings that are left of a sheet. Results that name no group are called `name`. */
export function readingsOf(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
  name: string,
  choice: Choice = {},
): Readings {
  const book = sheetsIn(input, MOST_TALLY_BYTES);
  if (!book.ok) return refused(book.reason);
  const all = book.value.filter(({ rows }) => rows.length > 0);
  const sheets = all.map((sheet) => sheet.name);
  if (all.length === 0) return refused(NO_RESULTS);
  const chosen = all.filter((sheet) => !choice.sheet || sheet.name === choice.sheet);
  if (chosen.length === 0)
    return refused(
      all[0]?.isText
        ? reason("no-sheets", "This is a text, which has no sheets to choose from.")
        : reason("no-such-sheet", "There is no sheet {sheet}. Choose {sheets}.", {
            sheet: quote(choice.sheet ?? ""),
            sheets: listed(sheets.map(quote), "or"),
          }),
    );
  const subject = subjectOf(rules, counted);
  const found = chosen.map((sheet) => readSheet(sheet, subject, name, choice));
  const read = found.filter((each) => Array.isArray(each));
  if (read.length === 0)
    return found.find((each): each is Unread => !Array.isArray(each)) ?? refused(NO_RESULTS);
  // A sheet of notes may have a number or a name in it, but it scores few points.
  const likely = read.filter(
    ([best]) => best && best.points >= (best.problems.length > 0 ? MARGIN : 0),
  );
  const readings = distinct(likely.length > 0 ? likely.flat() : itemAt(read, 0));
  const first = itemAt(readings, 0);
  if (readings.length === 1) first.problems.push(...first.doubts.map(problem));
  if (readings.length === 1 && chosen.length > 1)
    first.notes.unshift(
      msg("Only the sheet {sheet} is read.", { sheet: quote(first.reading.sheet) }),
    );
  return { ok: true, sheets, readings: readings.map(({ points: _, ...tally }) => tally) };
}

function readSheet(
  sheet: Sheet,
  subject: Subject,
  name: string,
  choice: Choice,
): Scored[] | Unread {
  const found = gridIn(sheet, subject, choice);
  if (!found.ok) return found;
  if (choice.roles) {
    const tally = asChosen(found, choice.roles, choice.across ?? false, subject, name);
    return [{ ...tally, points: 0 }];
  }
  const { grid } = found;
  const width = itemAt(grid, 0).cells.length;
  const ways =
    choice.across === undefined ? (width > 1 ? [false, true] : [false]) : [choice.across];
  const scored = ways.flatMap((across) => {
    const lines = linesIn(grid, across);
    return [...asTallies(lines, across, subject), ...asLists(lines, across, subject)].map(
      ({ roles, points, doubts }) => {
        const tally = tallyBy(found, roles, across, subject, name);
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

function tallyBy(
  { sheet, grid, titles }: Found,
  roles: Role[],
  across: boolean,
  subject: Subject,
  name: string,
): Tally {
  const lines = linesIn(grid, across);
  const headed = roles.includes("racer")
    ? headsTally(lines, roles.indexOf("racer"), subject)
    : headsList(lines, subject);
  const { leftOut, doubtful } = leftOutOf(lines, roles, headed, subject);
  const tally = countBy({ sheet: sheet.name, across, roles, headed, leftOut }, grid, subject, name);
  const captions = [...titles.map(({ cells }) => cells), ...leftOut.map((at) => itemAt(lines, at))];
  const doubts = [
    ...tally.doubts,
    ...doubtful.map((at) =>
      reason(
        "row-from-other-games",
        "{row} may be worked out from the other games. If it is, delete it.",
        { row: quote(itemAt(lines, at).join(", ")) },
      ),
    ),
    ...doubtsAboutCaptions(captions),
    ...doubtsAboutGaps(lines, tally.reading, subject),
  ];
  if (tally.groups.length === 0 && tally.problems.length === 0)
    tally.problems.push(problem(NO_RESULTS));
  const findings = new Findings();
  for (const { number, cells } of titles)
    findings.note(msg("This is read as a title."), {
      row: number,
      text: cells.find(Boolean) ?? "",
    });
  return { ...tally, notes: [...sheet.notes, ...findings.notes, ...tally.notes], doubts };
}

/** The teacher has given the roles, so any doubts are only notes. */
function asChosen(
  found: Found,
  given: Role[],
  across: boolean,
  subject: Subject,
  name: string,
): Tally {
  const { sheet, grid } = found;
  const needed = across ? grid.length : itemAt(grid, 0).cells.length;
  const fault = faultIn(given, needed, across);
  if (!fault) {
    const tally = tallyBy(found, given, across, subject, name);
    return { ...tally, notes: [...tally.notes, ...tally.doubts], doubts: [] };
  }
  const roles = Array.from({ length: needed }, (_, at) => given[at] ?? "skip");
  const reading = { sheet: sheet.name, across, roles, headed: false, leftOut: [] };
  return { reading, grid, groups: [], rows: [], notes: [], problems: [problem(fault)], doubts: [] };
}

function faultIn(roles: Role[], needed: number, across: boolean): Reason | undefined {
  if (roles.length !== needed)
    return reason(
      "roles-miscounted",
      "Give a role for each {across, select, true {row} other {column}}. The table has {needed}, not {given}.",
      { across: String(across), needed, given: roles.length },
    );
  const isTally = roles.includes("racer");
  if (isTally === roles.includes("count") && isTally !== roles.includes("result")) return undefined;
  // Translators: the three words in quotation marks are typed in flags, and stay in English.
  return reason(
    "roles-unfit",
    'A tally needs both "racer" and "count". A list of games needs "result", and neither of those.',
  );
}
