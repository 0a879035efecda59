// Proposes to read a sheet as a tally: the racers' names, with counts beside them.

import { type Reason, reason } from "../../input/parsed.ts";
import { itemAt, sum } from "../../lists.ts";
import { says, saysPlainly } from "../sheets/words.ts";
import { isNumbering } from "./arithmetic.ts";
import { isCount, isFilled, isFraction, isWhole } from "./cells.ts";
import { callsCounts, chooseCounts } from "./counts.ts";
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
  seriesOf,
} from "./parts.ts";
import type { Proposal } from "./reading.ts";
import type { Subject } from "./subject.ts";

export interface TallyProposal extends Proposal {
  /** The part with the racers' names, cut down to those names. */
  names: Part;
}

/** The line of headings: the one that names the groups, or else the first. It is -1 if there is none. */
export function tallyHeadings(
  lines: readonly Cells[],
  racer: number,
  { find, outcomes }: Subject,
): number {
  const first = lines.findIndex((line) => find(itemAt(line, racer)) >= 0);
  const groups = lines
    .slice(0, Math.max(0, first))
    .findIndex((line) => namesGroups(itemAt(line, racer)));
  // The table may have an empty margin.
  const start = Math.max(
    0,
    lines.findIndex((line) => line.some(Boolean)),
  );
  if (first === start || groups >= 0) return groups;
  const top = itemAt(lines, start);
  const [label, others] = [
    itemAt(top, racer),
    top.filter((cell, at) => at !== racer && cell !== ""),
  ];
  const named = new Set(lines.map((line) => find(itemAt(line, racer)))).size - 1;
  // A name that matches nobody beside a count is a mistake, and must not pass for a heading.
  const isMistake =
    label !== "" &&
    others.every(isCount) &&
    !isNumbering(others) &&
    named !== outcomes.length &&
    !says(label, "racer", "winner", "result", "group", "game", "turns");
  return isMistake ? -1 : start;
}

export function asTally(
  lines: readonly Cells[],
  across: boolean,
  subject: Subject,
): TallyProposal | undefined {
  // A sheet that runs across has the names in its first row.
  const places = across ? [0] : [...itemAt(lines, 0).keys()];
  const racer = places.find((at) => mayName(lines, at, across, subject));
  if (racer === undefined) return undefined;
  const headings = lines[tallyHeadings(lines, racer, subject)];
  const parts = partsOf(
    headings,
    lines.filter((line) => subject.find(itemAt(line, racer)) >= 0),
  );
  const names = itemAt(parts, racer);
  const others = parts.filter((part) => part !== names);
  // Several tallies may stand side by side.
  const racers = others.filter(({ heading }) => heading !== "" && heading === names.heading);
  const isRepeated = new Set(names.cells.map(subject.find)).size < names.cells.length;
  const groups = others.filter(
    (part) => !across && namesGroups(part.heading) && (isRepeated || !mostly(part.filled, isCount)),
  );
  const numbers = others.filter(
    (part) =>
      holdsCounts(part) &&
      !racers.includes(part) &&
      !groups.includes(part) &&
      !isCopy(part, parts[part.at + 1]) &&
      !numbersLines(part, names),
  );
  if (numbers.length === 0 || (isRepeated && !numbers.some(({ heading }) => callsCounts(heading))))
    return undefined;
  const { counts, questions } = chooseCounts(numbers, names, subject);
  const doubt = doubtAboutNames(names, counts, subject);
  return {
    across,
    names,
    roles: rolesFor(parts.length, { racer: [names, ...racers], count: counts, group: groups }),
    questions: doubt ? [questionAbout(counts, doubt), ...questions] : questions,
  };
}

/** One bad cell does not stop it being counts: that cell is named later. Shares are never counts. */
function holdsCounts({ heading, filled }: Part): boolean {
  if (filled.length === 0) return false;
  const isShares = filled.filter(isFraction).length > Math.max(1, filled.length / 4);
  return callsCounts(heading) || (!isShares && filled.filter(isCount).length >= filled.length / 2);
}

function numbersLines({ at, heading, cells }: Part, names: Part): boolean {
  return at < names.at && isNumbering(cells) && !callsCounts(heading);
}

function mayName(
  lines: readonly Cells[],
  at: number,
  across: boolean,
  { find, outcomes }: Subject,
): boolean {
  const [top = "", ...below] = lines.map((line) => itemAt(line, at));
  const named = [top, ...below].filter((cell) => find(cell) >= 0);
  const filled = below.filter(isFilled).length;
  const least = across ? Math.max(find(top) < 0 ? 2 : 3, filled / 4) : Math.max(1, filled / 2);
  if (named.length < least) return false;
  if (outcomes.length === 0) return (at === 0 && find(top) >= 0) || saysPlainly(top, "turns");
  if (across || !named.some(isWhole)) return true;
  // Numbers under "Group" or "Race" are no snails.
  const hasCounts = itemAt(lines, 0).some((cell) => callsCounts(cell) && !says(cell, "winner"));
  if (namesGroups(top) || (says(top, "game") && !hasCounts)) return false;
  return at === 0 || saysPlainly(top, "racer", "winner", "result");
}

/** Whether the names are laid out as a tally's are: 5, 6, 7. */
export function isRising({ cells }: Part): boolean {
  return cells.every((cell, at) => at === 0 || Number(cell) > Number(cells[at - 1]));
}

function doubtAboutNames(
  names: Part,
  counts: Part[],
  { find, counted, outcomes }: Subject,
): Reason | undefined {
  const areGames = [names, ...counts].some(({ heading }) => says(heading, "game"));
  const isCalled = counts.every(({ heading }) => callsCounts(heading));
  if (
    counted === "wins" &&
    outcomes.length > 0 &&
    areGames &&
    !isCalled &&
    counts.some((part) => sum(seriesOf(part)) > 1)
  )
    return reason(
      "not-one-winner",
      "One race has one winner, so the numbers in {columns} may not be wins.",
      { columns: namesOf(counts) },
    );
  // Numbers that run from 1 may only number the rows.
  const isRun = names.cells.length > 2 && isRising(names) && names.cells[0] !== "1";
  const isPlain =
    isCalled || !names.cells.every(isWhole) || saysPlainly(names.heading, "racer") || isRun;
  if (isPlain || !counts.every(({ filled }) => filled.every((cell) => find(cell) >= 0)))
    return undefined;
  return reason(
    "list-or-tally",
    "The numbers in {columns} could be counts, or each could be one result.",
    { columns: namesOf(counts) },
  );
}
