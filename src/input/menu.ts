import { msg } from "../language/messages.ts";
import type { Question } from "./dialogue.ts";
import { accept, refuse, refuseFor } from "./parsed.ts";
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
  const mend = msg("Type a number from {least} to {most}.", {
    least: Math.min(...numbers),
    most: Math.max(...numbers),
  });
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
      if (typed === "") return refuseFor({ code: "menu-blank", ...mend });
      return refuse("not-on-menu", "{typed} is not on the menu. {mend}", {
        typed: quote(answer.trim()),
        mend,
      });
    },
  };
}
