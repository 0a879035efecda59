import { Words } from "../../games/words/words.ts";
import { t } from "../../language/messages.ts";

import type { Card } from "../card.ts";

export function wordsCard(): Card {
  const figures = (text: string): string => {
    const { count, average, min, max } = new Words().add(text).statistics();
    return average === null || min === null || max === null
      ? t("No words, and no crash: there is no average to divide out.")
      : t(
          "{count, plural, one {# word} other {# words}}; average {average, number}; least {min}; most {max}.",
          { count, average, min, max },
        );
  };
  const purposes = {
    snail: t("The sentinel is not counted."),
    "wow oh amazing program": t("The average keeps its decimals."),
    "tortoise hare": t("The least is not stuck at 0."),
    "": "",
  };
  const steps = Object.entries(purposes).map(([text, purpose]) => ({
    // Translators: the word that ends the input to the student's program.
    type: [...text.split(" ").filter(Boolean), t("your sentinel")].join(", "),
    expect: `${figures(text)} ${purpose}`.trim(),
  }));
  return {
    title: t("Word Statistics. Start afresh for each, and type one word to a line."),
    steps,
  };
}
