// Lining text up in columns, when a name may be very long or have double-width letters.
// Loading string-width for this would take about as long again as Node takes to start.
import { eastAsianWidth } from "get-east-asian-width";
import { splitGraphemes } from "unicode-segmenter/grapheme";

function characterWidth(character: string): number {
  if (/\p{Emoji_Presentation}|\ufe0f/u.test(character)) return 2;
  if (/^[\p{Mn}\p{Cf}]+$/u.test(character)) return 0;
  return eastAsianWidth(character.codePointAt(0) ?? 0);
}

/** Looking up the properties of a character is slow to start, and most text needs none of that. */
const ASCII = /^[ -~]*$/;

export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of splitGraphemes(text)) width += characterWidth(character);
  return width;
}

/** Exactly `width` columns: padded with spaces, or cut short with an ellipsis. */
export function fitTo(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + " ".repeat(spare);
  let kept = "";
  let used = 1;
  for (const character of splitGraphemes(text)) {
    if (used + characterWidth(character) > width) break;
    kept += character;
    used += characterWidth(character);
  }
  return `${kept}…${" ".repeat(Math.max(0, width - used))}`;
}

/** Padded on the left to `width` columns. */
export function alignRight(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** What each column of the screen holds. The second column of a wide character holds "". */
export function cellsOf(text: string): string[] {
  return [...splitGraphemes(text)].flatMap((each) => (widthOf(each) > 1 ? [each, ""] : [each]));
}

/** A width that holds the longest of the texts, but no more than `most`. */
export function columnWidth(texts: readonly string[], most: number): number {
  return Math.min(most, Math.max(1, ...texts.map(widthOf)));
}
