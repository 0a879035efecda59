import { ask, type Dialogue, type Question } from "../../input/dialogue.ts";
import { accept } from "../../input/parsed.ts";
import { Words } from "./words.ts";

/** A blank line would not do: pasted paragraphs have blank lines between them. */
export const SENTINEL = ".";

const nextLine: Question<string> = { kind: "text", prompt: "", parse: accept };

export const INSTRUCTIONS = [
  "Type as many words as you like, on as many lines as you like.",
  `To finish, type a line with only a full stop (${SENTINEL}) on it.`,
];

/** Counts line after line, up to the sentinel or the end of input. */
export function* readWords(): Dialogue<Words> {
  const words = new Words();
  for (;;) {
    const line = yield* ask(nextLine);
    if (line === undefined || line.trim() === SENTINEL) return words;
    words.add(line);
  }
}
