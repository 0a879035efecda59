// What closing lines say, in the few words that the checker knows.

import type { Row } from "../reading/frames.ts";
import type { Track } from "../reading/races.ts";
import { claimIn } from "../words.ts";

/** What these lines plainly claim, clause by clause. A question claims nothing. */
export function claimsIn(
  { racerNamed }: Pick<Track, "racerNamed">,
  rows: readonly Pick<Row, "text">[],
): (number | "tie")[] {
  return rows
    .flatMap(({ text }) =>
      text
        .replace(/\.{2,}/g, "")
        .replace(/[^.!]*\?/g, "")
        .split(/[.!,;(]|\s\s/),
    )
    .flatMap((clause) => claimIn(wordsIn(clause), racerNamed) ?? []);
}

export function namedIn(
  { racerNamed }: Pick<Track, "racerNamed">,
  rows: readonly Pick<Row, "text">[],
): number[] {
  return rows.flatMap(({ text }) => wordsIn(text)).flatMap((word) => racerNamed(word) ?? []);
}

function wordsIn(text: string): string[] {
  return text.match(/\p{sc=Han}|\p{Emoji_Presentation}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? [];
}
