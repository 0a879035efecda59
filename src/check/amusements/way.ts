// The way around one program: what to type to reach each toy, to play it, and to get back to the menu.

import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { joined, type Message, msg, verbatim } from "../../language/messages.ts";

export const TOYS = ["ants", "words", "dice"] as const;
export type Toy = (typeof TOYS)[number];
export const CHOICES: readonly Choice[] = [...TOYS, "quit"];
export type Choice = Toy | "quit";

/** Whatever is left out was not found. */
export interface Way {
  /** What is typed before the menu appears, such as a name. */
  opening: string[];
  keys: Partial<Record<Choice, string>>;
  /** An empty one is an empty line. */
  sentinel?: string;
  /** The toys that want all their answers on one line. */
  onOneLine: Toy[];
  /** What brings the menu back after each toy: most often nothing, or Enter. */
  back: Partial<Record<Toy, string[]>>;
  /** What was typed and what came back, the first time that a key led to no toy that we know. */
  deadEnd?: Message;
}

export const UNEXPLORED: Way = { opening: [], keys: {}, onOneLine: [], back: {} };

/** The lines that choose a toy at the menu, and give it these verses, words or targets. */
export function answersFor(way: Way, toy: Toy, given: readonly (string | number)[]): string[] {
  const all = [...given.map(String), ...(toy === "words" ? [way.sentinel ?? ""] : [])];
  return [way.keys[toy] ?? "", ...(way.onOneLine.includes(toy) ? [all.join(" ").trim()] : all)];
}

export function parseKeys(text: string): Parsed<Way["keys"]> {
  const keys = text.split(",").map((key) => key.trim());
  const [ants, words, dice, quit] = keys;
  return keys.length === CHOICES.length && new Set(keys).size === keys.length && !keys.includes("")
    ? accept({ ants, words, dice, quit })
    : refuse(
        "keys-unread",
        "Give four different keys, for the ants, the words, the dice and quitting, as in 1,2,3,4, not {given}.",
        { given: quote(text) },
      );
}

/** An answer as a report shows it. */
export function shown(answer: string): string {
  return answer === "" ? "⏎" : answer;
}

export function readingOf({ keys, sentinel }: Way): Message {
  const found = (answer?: string): Message =>
    // Translators: stands in place of a menu's key or a sentinel.
    answer === undefined ? msg("(not found)") : verbatim(quote(shown(answer)));
  return joined(
    msg(
      "Read the menu as {ants} for the ants, {words} for the words, {dice} for the dice and {quit} to quit.",
      {
        ants: found(keys.ants),
        words: found(keys.words),
        dice: found(keys.dice),
        quit: found(keys.quit),
      },
    ),
    msg("The sentinel is {sentinel}.", { sentinel: found(sentinel) }),
  );
}
