import { ask, type Dialogue } from "../../input/dialogue.ts";
import { parseWhole } from "../../input/numbers.ts";
import { t } from "../../language/messages.ts";
import { VERSES } from "./ants.ts";

export function askVerses(): Dialogue<number | undefined> {
  return ask({
    kind: "number",
    prompt: t("How many verses (1 to {most})? ", { most: VERSES.most }),
    parse: (answer) => parseWhole(answer, VERSES),
  });
}
