// Readings of a grid as a tally: a column of names, and the columns that count them.

import { type Reason, reason } from "../../input/parsed.ts";
import { itemAt } from "../../lists.ts";
import { says, saysPlainly } from "../grid/words.ts";
import { countIn, isWhole, isWord } from "./cells.ts";
import {
  type Column,
  columnsIn,
  FORBIDDEN,
  headingsOf,
  headsTally,
  isCopy,
  isNumbering,
  isSummary,
  type Line,
  mostly,
} from "./lines.ts";
import { type Proposal, pointsFor, type Role } from "./reading.ts";
import type { Subject } from "./subject.ts";
import { areGroups, chooseCounts, isCountHeading, mayCount } from "./tally-columns.ts";
import { doubtsAboutCounts } from "./tally-doubts.ts";

/** Names are looked for in so many columns at each edge. */
const EDGE = 8;

export function asTallies(lines: Line[], across: boolean, subject: Subject): Proposal[] {
  const width = itemAt(lines, 0).length;
  const edges = [...Array(width).keys()].filter((at) => at < EDGE || at >= width - EDGE);
  return edges.flatMap((racer) => withNamesAt(racer, lines, across, subject));
}

function withNamesAt(racer: number, lines: Line[], across: boolean, subject: Subject): Proposal[] {
  const { find, outcomes } = subject;
  const headed = headsTally(lines, racer, subject);
  const all = lines
    .slice(Number(headed))
    .filter((line) => line[racer] && !isSummary(line, subject));
  const named = all.filter((line) => find(itemAt(line, racer)) >= 0);
  if (named.length === 0 && (racer > 0 || across || all.length === 0)) return [];
  const headings = headed ? headingsOf(lines, subject) : itemAt(lines, 0).map(() => "");
  const columns = columnsIn(headings, named.length > 0 ? named : all);
  const names = itemAt(columns, racer);
  // Numbers beside a heading belong to it: they are neither names nor the first of the counts.
  const corner = lines[0]?.[0] ?? "";
  if (
    !headed &&
    racer > 0 &&
    isWord(corner) &&
    mostly(names.cells, isWhole) &&
    (across || (/^\D+$/.test(corner) && saysPlainly(corner, "group", "game", "racer")))
  )
    return [];
  const { heading } = names;
  if (says(heading, "guess", "loser", "share")) return [];
  const racers = columns.filter((each) => each === names || (heading && each.heading === heading));
  const others = columns.filter((each) => !racers.includes(each) && each.filled.length > 0);
  const group = across ? undefined : others.find((each) => namesGroups(each, racer));
  const numbers = others.filter(
    (each) =>
      each !== group && !isCopy(each, columns[each.at + 1]) && mayCount(each, racer, subject),
  );
  const doubts: Reason[] = [];
  const series = numbers.map((each) => ({ ...each, series: each.cells.map(countIn) }));
  const { counts, unsure } = chooseCounts(series, names, subject, doubts);
  if (counts.length === 0) return [];
  if (unsure.length === 0 && !areGroups(counts, others, names)) {
    unsure.push(...counts.slice(-1));
    doubts.push(
      reason(
        "maybe-guesses",
        "Nothing shows that these counts are all groups' results. Some could be guesses.",
      ),
    );
  }

  const found = names.cells.map(find);
  const isOnce =
    new Set(names.cells.map((cell, at) => `${cell} ${group?.cells[at]}`)).size === found.length;
  const isSorted =
    found.length > 1 && found.every((outcome, at) => outcome > (found[at - 1] ?? -1));
  const inWords = named.length > 0 && !mostly(names.cells, isWhole);
  const saysCount = counts.some((each) => isCountHeading(each.heading, subject));
  const isLengths = outcomes.length === 0;
  if (isLengths && !saysCount) {
    if (racer > 0 || !isSorted || across || says(heading, "game", "group", "figure")) return [];
    doubts.push(reason("games-or-lengths", "These columns could be games, or lengths and counts."));
  }
  if (!isOnce && !saysCount)
    doubts.push(
      reason("repeated-name", "A name comes more than once, which is unusual in a tally."),
    );
  const isPair = !headed && !across && columns.length === 2 && racer === 0;
  // A tally names each racer in turn. Beside a group's own snail, or under "Race 1", may stand winners.
  const areWinners =
    headed &&
    !isLengths &&
    !saysCount &&
    counts.every(({ filled }) => filled.every((cell) => find(cell) >= 0)) &&
    (counts.every((each) => saysPlainly(each.heading, "game")) ||
      says(group?.heading ?? "", "group") ||
      (!isSorted && (group !== undefined || (!inWords && counts.length > 1))));
  const couldBeList =
    areWinners ||
    (!headed && !isPair && !inWords && lines.flat().every((cell) => !cell || find(cell) >= 0));
  const isLone =
    headed &&
    named.length === 1 &&
    !saysCount &&
    (across || (!inWords && !says(heading, "racer", "winner", "result")));
  if (racer > 0 && !inWords && !isSorted && !saysCount && !says(heading, "racer", "winner"))
    doubts.push(
      reason(
        "unsorted-names",
        "These numbers are in no order, so they may be counts and not names.",
      ),
    );
  if (isLone) doubts.push(reason("one-name", "Only one name was found."));
  if (couldBeList)
    doubts.push(
      reason("list-or-tally", "These could all be winners, or each line a snail and its counts."),
    );
  doubts.push(...doubtsAboutCounts(counts, names, found, subject));
  const points = pointsFor([
    [3, inWords && isOnce],
    [1, !inWords && isOnce && !isLengths && named.length > 1],
    [1, !inWords && isSorted && !isLengths],
    [
      1,
      isOnce &&
        found.length > 2 &&
        outcomes.every((_, at) => found.includes(at) || subject.chances[at] === 0),
    ],
    [-3, !isOnce],
    [
      -3,
      isNumbering(names.cells) &&
        !saysCount &&
        counts.length === 1 &&
        saysPlainly(itemAt(counts, 0).heading, "result"),
    ],
    [2, says(heading, "racer", "winner", "result") || (isLengths && says(heading, "turns"))],
    [
      across ? 2 : -3,
      says(heading, "group", "game") && !says(heading, "racer", "winner", "result", "turns"),
    ],
    [
      -4,
      says(heading, "when", "figure") ||
        (!across && says(heading, "count") && !says(heading, "winner")),
    ],
    [3, saysCount],
    [
      -3,
      !inWords &&
        others.some(
          (each) =>
            each !== group && mostly(each.filled, (cell) => isWord(cell) && find(cell) >= 0),
        ),
    ],
    [2, isPair && isOnce && !isLengths && !isNumbering(names.cells)],
    [1, isLengths && !saysCount && says(heading, "turns")],
    [-1, couldBeList],
    [-6, isLone],
    [
      -3,
      !saysCount &&
        !across &&
        others.some(
          (each) =>
            !counts.some(({ at }) => at === each.at) && saysPlainly(each.heading, "game", "when"),
        ),
    ],
    [-3, !inWords && racer > 0 && !group && !says(heading, "racer", "winner", "result", "turns")],
  ]);
  const propose = (chosen: Column[], role: Role = "count"): Proposal => {
    const roles = columns.map((): Role => "skip");
    if (role === "count") for (const { at } of racers) roles[at] = "racer";
    for (const { at } of chosen) roles[at] = role;
    if (group) roles[group.at] = "group";
    return { roles, points, doubts };
  };
  const sure = counts.filter((each) => !unsure.includes(each));
  const singles = counts.slice(-3).map((each) => [each]);
  const tallies = unsure.length > 0 ? [sure, counts, ...singles] : [counts];
  return [
    ...(areWinners ? [propose(counts, "result")] : []),
    ...tallies.filter((chosen) => chosen.length > 0).map((chosen) => propose(chosen)),
  ];
}

function namesGroups({ at, heading, filled }: Column, racer: number): boolean {
  const isWhich =
    saysPlainly(heading, "group") &&
    !/\d|\b[A-Z]$/.test(heading) &&
    !says(heading, "count", "colour");
  if (at > racer) return says(heading, "group") && mostly(filled, isWord);
  return isWhich || (mostly(filled, isWord) && !says(heading, ...FORBIDDEN));
}
