// Counts a text a slice at a time, so that a novel never freezes the page.

import { useEffect, useState } from "preact/hooks";
import { Decoder } from "../../formats/text/decode.ts";
import { type WordStatistics, Words } from "../../games/words/words.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { worded } from "../../language/messages.ts";
import { UNSPACED_TEXT } from "../../wording/words-report.ts";

export interface Count {
  statistics: WordStatistics;
  finished: boolean;
  notes: string[];
}

const SLICE = 2 ** 17;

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
  const size = typeof source === "string" ? source.length : source.size;
  for (let start = 0; start <= size; start += SLICE) {
    const slice = source.slice(start, start + SLICE);
    const more = start + SLICE <= size;
    const text =
      typeof slice === "string"
        ? accept(slice)
        : decoder.decode(new Uint8Array(await slice.arrayBuffer()), more);
    if (!text.ok) return yield text;
    yield accept({
      statistics: words.add(text.value, { more }).statistics(),
      finished: !more,
      notes: [...decoder.notes(), ...(words.hasUnspacedScript ? [UNSPACED_TEXT] : [])].map(worded),
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
}
