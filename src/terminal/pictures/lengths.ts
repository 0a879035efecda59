import type { GameName } from "../../games/rules.ts";
import { histogram, type Lengths } from "../../lab/histogram.ts";
import { t } from "../../language/messages.ts";
import { binLabel, percent } from "../../wording/figures.ts";
import { barTable } from "./bars.ts";

/** A histogram of how long games take, with a column for each set. The bars are for the first. */
export function drawLengths(game: GameName, sets: Lengths[], headings: string[]): string[] {
  const rows = histogram(sets, 11).map((bin) => {
    return {
      label: binLabel(bin),
      cells: bin.shares.map((share) => percent(share, 1)),
      size: bin.shares[0] ?? 0,
    };
  });
  if (rows.length === 0) return [];
  return [
    "",
    t(
      "{game, select, race {How many ticks a race takes:} snails {How many turns a race takes:} other {How many rolls a game takes:}}",
      { game },
    ),
    ...barTable(rows, headings),
  ];
}
