import type { Question } from "./dialogue.ts";
import { accept, refuse } from "./parsed.ts";
import { quote } from "./plain-text.ts";

/** A line of a menu. It is chosen by its number, or by one of its words. */
export interface Item<T> {
  number: number;
  label: string;
  words: string[];
  value: T;
}

export function menu<T>(title: string, prompt: string, items: Item<T>[]): Question<T> {
  const numbers = items.map((item) => item.number);
  const mend = `Type a number from ${Math.min(...numbers)} to ${Math.max(...numbers)}.`;
  return {
    kind: "menu",
    title,
    prompt,
    choices: items.map(({ number, label }) => ({ answer: String(number), label })),
    parse(answer) {
      const typed = answer.trim().toLowerCase();
      const chosen =
        items.find((item) => String(item.number) === typed) ??
        items.find((item) => item.words.some((word) => word.toLowerCase() === typed));
      if (chosen) return accept(chosen.value);
      return refuse(typed === "" ? mend : `${quote(answer.trim())} is not on the menu. ${mend}`);
    },
  };
}
