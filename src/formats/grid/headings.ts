// The names of a table's columns, as a message gives them. Files always have the English.

import { quote } from "../../input/plain-text.ts";
import { shownName, term } from "../../language/terms.ts";

export const HEADINGS = {
  // Translators: this and the next thirteen are the headings of a table of rules, in lower case.
  racer: term("racer"),
  snail: term("snail"),
  move: term("move"),
  chance: term("chance"),
  // Translators: a heading for relative chances, such as 1, 2 and 3.
  weight: term("weight"),
  // Translators: a heading for how many squares of the course a move goes.
  squares: term("squares"),
  direction: term("direction"),
  steps: term("steps"),
  length: term("length"),
  laps: term("laps"),
  // Translators: a heading for who wins when racers finish together.
  ties: term("ties"),
  payout: term("payout"),
  dice: term("dice"),
  // Translators: a heading for the results of the dice that move a snail.
  rolls: term("rolls"),
};

/** A header, or one heading, in quotation marks. */
export function quotedHeader(...names: (keyof typeof HEADINGS)[]): string {
  return quote(names.map(shownName).join());
}

/** The code of a reason that names a column. Naming the payout is speaking of money. */
export function codeFor(column: string, code: string): string {
  return column === HEADINGS.payout ? `money-${code}` : code;
}
