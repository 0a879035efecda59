import { Decoder } from "../../formats/decode.ts";
import { askWords, readWords } from "../../games/words/dialogue.ts";
import { type WordStatistics, Words } from "../../games/words/words.ts";
import { printable, withCommas } from "../../input/plain-text.ts";
import { DAMAGED_TEXT, lengthBars, NO_WORDS, wordFigures } from "../../wording/words-report.ts";
import { converse } from "../converse.ts";
import { fileLabel, readText } from "../files.ts";
import type { Flags } from "../flags.ts";
import { note, print, printJson } from "../output.ts";
import { barTable } from "../pictures/bars.ts";

export async function run(flags: Flags, files: string[] = []): Promise<void> {
  const dialogue = flags.json ? readWords : askWords;
  const words = files.length > 0 ? await countFiles(files) : await converse(dialogue());
  const statistics = words.statistics();
  await (flags.json
    ? printJson({ game: "words", rules: {}, ...statistics })
    : print(...report(statistics)));
}

async function countFiles(files: string[]): Promise<Words> {
  const words = new Words();
  for (const file of files) {
    const decoder = new Decoder();
    for await (const text of readText(file, decoder)) words.add(text, { more: true });
    words.add(""); // The end of a file ends a word.
    if (decoder.damaged) note(`${fileLabel(file)}: ${DAMAGED_TEXT}`);
  }
  return words;
}

function report(statistics: WordStatistics): string[] {
  if (statistics.count === 0) return [NO_WORDS];
  const figures = wordFigures(statistics).map(({ label, value, example }) => {
    return `${label}: ${value}${example ? ` (${printable(example)})` : ""}`;
  });
  const bars = lengthBars(statistics).map(({ label, count }) => {
    return { label: label.padStart(3), cells: [withCommas(count)], size: count };
  });
  return [...figures, "", "How many words have each length:", ...barTable(bars)];
}
