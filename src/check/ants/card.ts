import { Ants, VERSES } from "../../games/ants/ants.ts";
import { inEnglish } from "../../language/language.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";

import type { Card } from "../card.ts";

export function antsCard(): Card {
  const sung = (verses: number): string => {
    const ants = new Ants(verses);
    const lines = inEnglish(() => ants.sing())
      .split("\n")
      .filter(Boolean).length;
    const verse = inEnglish(() => ants.verse(verses));
    return t(
      '{lines, plural, one {# line} other {# lines}} of song. The last verse starts "{first}". Every verse ends "{last}"',
      { lines, first: itemAt(verse, 0), last: itemAt(verse, verse.length - 1) },
    );
  };
  return {
    title: t("The Ants Go Marching"),
    steps: [VERSES.least, 2, VERSES.most].map((verses) => ({
      type: `${verses}`,
      expect: sung(verses),
    })),
  };
}
