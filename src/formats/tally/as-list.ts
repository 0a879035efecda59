import { says, saysPlainly } from "../grid/words.ts";
import { isWhole } from "./cells.ts";
import { type Column, FORBIDDEN, isNumbering, type Line } from "./lines.ts";
import { type List, listIn } from "./list-columns.ts";
import { doubtsAboutList, isBesideNames, isMixed, rivalsOf } from "./list-doubts.ts";
import { type Proposal, pointsFor, type Role } from "./reading.ts";
import type { Subject } from "./subject.ts";

export function asLists(lines: Line[], across: boolean, subject: Subject): Proposal[] {
  const list = listIn(lines, subject);
  if (!list || (across && !mayRunAcross(list))) return [];
  const { columns, results, group } = list;
  const points = pointsOf(list, subject);
  const doubts = doubtsAboutList(list, lines, subject);
  const propose = (some: Column[]): Proposal => {
    const roles = columns.map((): Role => "skip");
    for (const { at } of some) roles[at] = "result";
    if (group) roles[group.at] = "group";
    return { roles, points, doubts };
  };
  const singles = isMixed(list, subject) ? [...results, ...rivalsOf(list)].slice(-3) : [];
  return [results, ...singles.map((each) => [each])].map(propose);
}

function mayRunAcross({ body, results, sign, isAboutGames }: List): boolean {
  if (sign === "none" && !isAboutGames) return false;
  // A pair of headings such as "Roll" and "Sum" belongs to columns, not to rows.
  return body.length >= 3 || !results.every(({ heading }) => isWhole(heading));
}

function pointsOf(list: List, subject: Subject): number {
  const { filled, results, sign, inWords, others, labels, strays } = list;
  const { isAboutGames, isOnce, hasCounts } = list;
  const { find, outcomes } = subject;
  const isLengths = outcomes.length === 0;
  return pointsFor([
    [3, sign === "winner" || sign === "dice"],
    [2, sign === "heading"],
    [2, inWords.length > 0 && results.every((each) => inWords.includes(each))],
    [1, !isOnce || isLengths],
    [2, isAboutGames],
    [2, results.length > 1 && results.every(({ heading }) => says(heading, "game"))],
    [-4, hasCounts && !isAboutGames],
    [isOnce && !isLengths ? -3 : -1, strays.length > 0],
    [
      -9,
      isBesideNames(list, subject) ||
        (sign !== "winner" &&
          others.some(
            (each) => saysPlainly(each.heading, "racer") && !says(each.heading, ...FORBIDDEN),
          )),
    ],
    [
      -3,
      !isLengths &&
        results.some(({ heading }) => find(heading) >= 0) &&
        !(isNumbering(results.map(({ heading }) => heading)) && results.length !== outcomes.length),
    ],
    [
      -3,
      labels.some(
        (each) =>
          each === filled[0] &&
          each.filled.some((cell) => saysPlainly(cell, "count", "racer", "winner", "turns")),
      ),
    ],
  ]);
}
