// Counts a text a slice at a time, so that a novel never freezes the page.

import { useEffect, useState } from "preact/hooks";
import { Decoder } from "../../formats/text/decode.ts";
import { SENTINEL } from "../../games/words/dialogue.ts";
import { type WordStatistics, Words } from "../../games/words/words.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { msg, worded } from "../../language/messages.ts";
import { UNSPACED_TEXT } from "../../wording/words-report.ts";

export interface Count {
  statistics: WordStatistics;
  finished: boolean;
  notes: string[];
}

const SLICE = 2 ** 17;

const SENTINEL_LINE = new RegExp(`(^|[\\r\\n])[^\\S\\r\\n]*[${SENTINEL}][^\\S\\r\\n]*($|[\\r\\n])`);
const AT_SENTINEL = msg("A line with only a full stop ends the text. Nothing after it is counted.");

/** The figures so far. A count stops as soon as its text is replaced. */
export function useCount(source: string | Blob): Parsed<Count> {
  const [count, setCount] = useState(() =>
    accept<Count>({ statistics: new Words().statistics(), finished: true, notes: [] }),
  );
  useEffect(() => {
    let wanted = true;
    (async () => {
      for await (const progress of counting(source)) {
        if (!wanted) return;
        setCount(progress);
      }
    })().catch(
      () =>
        wanted &&
        setCount(
          refuse("text-unreadable", "That could not be read. Is it a folder? Choose a text file."),
        ),
    );
    return () => {
      wanted = false;
    };
  }, [source]);
  return count;
}

async function* counting(source: string | Blob): AsyncGenerator<Parsed<Count>> {
  const words = new Words();
  const decoder = new Decoder();
  // As in the terminal, typing ends at the sentinel, and a file is read to its end.
  const sentinelAt = typeof source === "string" ? source.search(SENTINEL_LINE) : -1;
  const counted = sentinelAt < 0 ? source : source.slice(0, sentinelAt);
  const size = typeof counted === "string" ? counted.length : counted.size;
  for (let start = 0; start <= size; start += SLICE) {
    const slice = counted.slice(start, start + SLICE);
    const more = start + SLICE <= size;
    const text =
      typeof slice === "string"
        ? accept(slice)
        : decoder.decode(new Uint8Array(await slice.arrayBuffer()), more);
    if (!text.ok) return yield text;
    yield accept({
      statistics: words.add(text.value, { more }).statistics(),
      finished: !more,
      notes: [
        ...decoder.notes(),
        ...(words.hasUnspacedScript ? [UNSPACED_TEXT] : []),
        ...(sentinelAt < 0 ? [] : [AT_SENTINEL]),
      ].map(worded),
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
}
