// Why a grid that could be a tally may be something else.

import { type Reason, reason } from "../../input/parsed.ts";
import { appendTo, itemAt, sum } from "../../lists.ts";
import { unaccented } from "../grid/spelling.ts";
import { type Series, totalOf } from "../grid/totals.ts";
import { says, saysPlainly, wordsFor } from "../grid/words.ts";
import { isWord } from "./cells.ts";
import { thatHold } from "./doubts.ts";
import { type Column, isNumbering } from "./lines.ts";
import type { Subject } from "./subject.ts";
import type { CountColumn } from "./tally-columns.ts";

const AFTER = new RegExp(`^${wordsFor("after")} `);

function namesOneGame({ heading }: Column): boolean {
  return (
    saysPlainly(unaccented(heading).replace(AFTER, ""), "game") &&
    !says(heading, "winner", "turns", "result", "count")
  );
}

/** Numbers that are no counts as a whole, though each column could be. */
export function doubtsAboutCounts(
  counts: CountColumn[],
  names: Column,
  found: number[],
  { counted }: Subject,
): Reason[] {
  const series = counts.map((each) => each.series);
  const isPlaces = (each: Series): boolean =>
    each.length > 2 &&
    isNumbering([...each].sort((a, b) => a - b).map(String)) &&
    new Set(each).size === each.length;
  const isOneRace =
    counted === "wins" && [[names], counts].some((columns) => columns.every(namesOneGame));
  const grows = series.every(
    (each, at) =>
      at === 0 ||
      (each.every((count, line) => count >= (series[at - 1]?.[line] ?? 0)) &&
        sum(each) > sum(series[at - 1] ?? [])),
  );
  const byOutcome = new Map<number, number[]>();
  for (const [at, count] of totalOf(series).entries())
    appendTo(byOutcome, itemAt(found, at), count);
  const endsInTotals =
    byOutcome.size > 1 &&
    [...byOutcome.values()].every(
      (each) => each.length > 2 && 2 * (each.at(-1) ?? 0) === sum(each),
    );
  const isOnes = ({ heading, filled }: CountColumn): boolean =>
    says(heading, "marks") &&
    filled.every((cell) => /^(0|1+)$/.test(cell)) &&
    filled.some((cell) => cell.length > 1);
  const mayBeShares = ({ heading, series }: CountColumn): boolean =>
    sum(series) === 100 &&
    isWord(heading) &&
    // Under "group", as in the sheets that we save, the heading is a group's name.
    !says(names.heading, "group") &&
    !says(heading, "count", "total", "result", "turns", "winner", "group", "game");
  return thatHold([
    [
      counts.length === 1 && counts.every(mayBeShares),
      reason(
        "maybe-percentages",
        "These add up to 100 under a heading that we do not know, so they may be percentages.",
      ),
    ],
    [
      (isOneRace && series.some((each) => sum(each) > 1)) ||
        (series.length > 1 && series.every(isPlaces)),
      reason(
        "one-race",
        "One race has one winner, so these may be places, squares or a running score.",
      ),
    ],
    [
      grows && series.length > 2 && series.length * found.length > 8,
      reason(
        "running-score",
        "Each set of counts is greater than the last, so these may be a running score.",
      ),
    ],
    [
      endsInTotals,
      reason(
        "ends-in-totals",
        "The last counts add up the earlier ones. If they are totals, delete them.",
      ),
    ],
    [
      counts.some(isOnes),
      // Translators: "wins" must be a heading that sheets are read by.
      reason(
        "number-or-marks",
        'This could be a number, or tally marks. Write marks as "|||", or head the column "wins".',
      ),
    ],
  ]);
}
