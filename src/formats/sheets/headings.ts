// The names of a table's columns, as a message gives them. Files always have the English.

import { quote } from "../../input/plain-text.ts";
import { shownName } from "../../language/terms.ts";

/** A header, or one heading, in quotation marks. */
export function quotedHeader(...names: string[]): string {
  return quote(names.map(shownName).join());
}

/** The code of a reason that names a column or a link's key. One about money is hidden when betting is off. */
export function codeFor(name: string, code: string): string {
  return ["money", "payout", "bet"].includes(name) ? `money-${code}` : code;
}
