import { INSTRUCTIONS, readWords, SENTINEL } from "../../games/words/dialogue.ts";
import { type WordStatistics, Words } from "../../games/words/words.ts";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { lengthBars, NO_WORDS, UNSPACED_TEXT, wordFigures } from "../../wording/words-report.ts";
import { readText } from "../files/read.ts";
import type { Flags } from "../flags.ts";
import { note, print, printJson } from "../output.ts";
import { barTable } from "../pictures/bars.ts";
import { converse } from "../playing/converse.ts";
import { isUnreadPipe } from "../playing/input.ts";
import { Progress } from "../progress.ts";

export async function run(flags: Flags, files: string[] = []): Promise<void> {
  if (files.length === 0 && !flags.json) await print(...INSTRUCTIONS.map(worded));
  // A pipe's lines may be enormous, so it is read as a file is, and not line by line.
  const piped = isUnreadPipe() ? [upToSentinel(readText("-"))] : [];
  const texts = files.length > 0 ? files.map(readText) : piped;
  const words = texts.length > 0 ? await count(texts) : await converse(readWords());
  if (words.hasUnspacedScript) note(worded(UNSPACED_TEXT));
  const statistics = words.statistics();
  await (flags.json
    ? printJson({ game: "words", rules: {}, ...statistics })
    : print(...report(statistics)));
}

async function count(texts: AsyncIterable<string>[]): Promise<Words> {
  const words = new Words();
  const progress = new Progress();
  let characters = 0;
  for (const text of texts) {
    for await (const piece of text) {
      words.add(piece, { more: true });
      characters += piece.length;
      progress.update(
        t("{characters, plural, one {# character} other {# characters}} so far.", { characters }),
      );
    }
    words.add(""); // The end of a file ends a word.
  }
  progress.clear();
  return words;
}

async function* upToSentinel(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const sentinelLine = new RegExp(`[\\r\\n][^\\S\\r\\n]*[${SENTINEL}][^\\S\\r\\n]*[\\r\\n]`);
  // The last line so far, while it could still turn out to be the sentinel.
  let undecided = "\n";
  for await (const piece of pieces) {
    const text = undecided + piece;
    const end = text.search(sentinelLine);
    if (end >= 0) return yield text.slice(0, end);
    const lineStart = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
    const isOpen = lineStart >= 0 && SENTINEL.startsWith(text.slice(lineStart).trim());
    undecided = isOpen ? text.slice(lineStart).replace(/[^\S\r\n]+/g, " ") : "";
    yield isOpen ? text.slice(0, lineStart) : text;
  }
}

function report(statistics: WordStatistics): string[] {
  if (statistics.count === 0) return [worded(NO_WORDS)];
  const figures = wordFigures(statistics).map(({ label, value, example }) => {
    const figure = t("{label}: {value}", { label, value });
    return example ? `${figure} (${printable(example)})` : figure;
  });
  const bars = lengthBars(statistics).map(({ label, count }) => {
    return { label: label.padStart(3), cells: [grouped(count)], size: count };
  });
  return [...figures, "", t("How many words have each length:"), ...barTable(bars)];
}
