import type { WordStatistics } from "../games/words/words.ts";
import { msg, t } from "../language/messages.ts";
import { fixed, grouped } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";

export const NO_WORDS = msg("There are no words to count.");

export const UNSPACED_TEXT = msg(
  "Some of this is in a script that puts no spaces between words, so a whole phrase counts as one word.",
);

export interface Figure {
  label: string;
  value: string;
  example?: string | null;
}

/** The four figures. Without words, three of them have no value. */
export function wordFigures({
  count,
  average,
  min,
  max,
  shortest,
  longest,
}: WordStatistics): Figure[] {
  return [
    { label: t("Words"), value: grouped(count) },
    { label: t("Average length"), value: average === null ? "–" : fixed(average, 2) },
    { label: t("Minimum length"), value: min === null ? "–" : grouped(min), example: shortest },
    { label: t("Maximum length"), value: max === null ? "–" : grouped(max), example: longest },
  ];
}

const LONGEST_BAR = 20;

/** One bar for each length up to the longest word's. Very long words share the last bar. */
export function lengthBars({ lengths, max }: WordStatistics): { label: string; count: number }[] {
  const bars = Array.from({ length: Math.min(max ?? 0, LONGEST_BAR) }, (_, index) => {
    return { label: index + 1 === LONGEST_BAR ? `${LONGEST_BAR}+` : String(index + 1), count: 0 };
  });
  for (const { length, count } of lengths) {
    itemAt(bars, Math.min(length, LONGEST_BAR) - 1).count += count;
  }
  return bars;
}
