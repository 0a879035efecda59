import { ask, type Dialogue } from "../../input/dialogue.ts";
import { parseWhole } from "../../input/numbers.ts";
import { VERSES } from "./ants.ts";

export function askVerses(): Dialogue<number | undefined> {
  return ask({
    kind: "number",
    prompt: `How many verses (${VERSES.least} to ${VERSES.most})? `,
    parse: (answer) => parseWhole(answer, VERSES),
  });
}
