// The characters keep their colours by day and by night. The scenery's are in the style sheet.
import { itemAt } from "../../lists.ts";

export const INK = "#3a2820";
export const CREAM = "#fff6e0";
export const RED = "#d9483b";
export const GOLD = "#f6bd45";
export const PINK = "#f3a6a0";

const COATS = [RED, "#3f8fd1", GOLD, "#9b6fc9", "#2fa595", "#ee8435", "#e276ab", "#8fb53c"];

/** A racer's colour, by its place in the table. */
export function coatOf(place: number): string {
  return itemAt(COATS, place % COATS.length);
}
