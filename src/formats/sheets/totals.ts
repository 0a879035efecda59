// Whether a cell of a rule table was worked out from the others.

import { sum } from "../../lists.ts";

/** Equal but for a spreadsheet's rounding. */
function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.02 * Math.min(1, Math.abs(b));
}

export function isSumOf(number: number, parts: number[]): boolean {
  return isNear(sum(parts), number);
}

export function isMeanOf(number: number, parts: number[]): boolean {
  return isNear(sum(parts) / parts.length, number);
}
