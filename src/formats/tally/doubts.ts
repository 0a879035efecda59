// Signs that a reading rests on a guess, whether it is of a tally or of a list.

import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { itemAt } from "../../lists.ts";
import { says, saysPlainly } from "../grid/words.ts";
import { countIn, isWord } from "./cells.ts";
import { kindOf, kinIn, type Line, placesOf } from "./lines.ts";
import type { Reading } from "./reading.ts";
import type { Subject } from "./subject.ts";

export function thatHold(doubts: [holds: boolean, doubt: Reason][]): Reason[] {
  return doubts.flatMap(([holds, doubt]) => (holds ? [doubt] : []));
}

/** Whether headings are of one kind, or each says that it stands over a group or a game. */
export function areAlike(headings: string[]): boolean {
  return (
    new Set(headings.map(kindOf)).size <= 1 ||
    headings.every((each) => says(each, "group", "colour", "game", "winner", "count"))
  );
}

/**
 * Guesses and results fill two or three columns, so four different headings are taken for names.
 * Fewer will do if there is another sign of it.
 */
export function areNames(headings: string[], least: number): boolean {
  const numbered = headings.filter(kinIn(headings));
  return headings.length >= least && numbered.length <= headings.length / 2;
}

/** A cell that stands alone, as a title does, may say that what follows is no results. */
export function doubtsAboutCaptions(uncounted: Line[]): Reason[] {
  return uncounted
    .map((line) => line.filter(Boolean))
    .filter((cells) => cells.length === 1 && saysPlainly(itemAt(cells, 0), "guess", "loser"))
    .map((cells) => underCaption(cells.join()));
}

export function underCaption(caption: string): Reason {
  return reason("under-caption", "What stands under {caption} may not be results.", {
    caption: quote(caption),
  });
}

/** A pupil may be called Paris, or a team Best. Among the results, one word cannot rule them out. */
export function doubtsAboutGaps(
  lines: Line[],
  { roles, headed, leftOut }: Reading,
  { find }: Subject,
): Reason[] {
  const [counts, results] = [placesOf(roles, "count"), placesOf(roles, "result")];
  const skipped = new Set(leftOut);
  const kept = [...lines.keys()].slice(Number(headed)).filter((at) => !skipped.has(at));
  const isAmong = (at: number, places: number[]): boolean =>
    at > (places[0] ?? at) && at < (places.at(-1) ?? at);
  const ofLines = leftOut
    .filter((at) => isAmong(at, kept))
    .map((at) => itemAt(lines, at))
    .filter((line) => results.some((at) => find(itemAt(line, at)) >= 0))
    .map((line) => line.find(Boolean) ?? "");
  const ofColumns = placesOf(roles, "skip")
    .filter((at) => headed && isAmong(at, counts))
    .filter((at) => kept.every((line) => countIn(lines[line]?.[at] ?? "") >= 0))
    .map((at) => lines[0]?.[at] ?? "");
  const labels = [...ofLines, ...ofColumns];
  const hasKin = kinIn(labels);
  return labels
    .filter((label) => isWord(label) && !label.includes(" ") && !hasKin(label))
    .filter((label) => !says(label, "total", "count"))
    .map((label) =>
      reason(
        "left-out-among",
        "{label} stands among the results, but is left out. If it is a name, change it.",
        { label: quote(label) },
      ),
    );
}
