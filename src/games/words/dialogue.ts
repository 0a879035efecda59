import { ask, type Dialogue, type Question } from "../../input/dialogue.ts";
import { accept } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { Words } from "./words.ts";

/** The sentinel cannot be a blank line: pasted paragraphs have blank lines between them. */
export const SENTINEL = ".";

const nextLine: Question<string> = { kind: "text", prompt: "", parse: accept };

export const INSTRUCTIONS = [
  msg("Type as many words as you like, on as many lines as you like."),
  msg("To finish, type a line with only a full stop ({sentinel}) on it.", { sentinel: SENTINEL }),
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
