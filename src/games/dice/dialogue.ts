import type { Roll } from "../../chance/two-dice.ts";
import { ask, type Dialogue, type Question } from "../../input/dialogue.ts";
import { parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { TARGET } from "./dice.ts";

/** Asks for whichever targets are missing. Both may be typed on the first line. */
export function* askTargets(known: number[]): Dialogue<Roll | undefined> {
  const firstLine = known.length > 0 ? known : yield* ask(firstQuestion());
  const [first, alsoSecond] = firstLine ?? [];
  if (first === undefined) return undefined;
  const second = alsoSecond ?? (yield* ask(secondQuestion()));
  return second === undefined ? undefined : [first, second];
}

function firstQuestion(): Question<number[]> {
  return {
    kind: "number",
    prompt: t("First target (1 to 6): "),
    // A word between two targets is "and", in whichever language.
    parse: (answer) =>
      parseTargets(
        /^(\d+)(?:\s+\p{L}+\s+|[\s,]+)(\d+)$/u.exec(answer.trim())?.slice(1) ?? [answer],
      ),
  };
}

function secondQuestion(): Question<number> {
  return {
    kind: "number",
    prompt: t("Second target (1 to 6): "),
    parse: (answer) => parseWhole(answer, TARGET),
  };
}

export function parseTargets(texts: readonly string[]): Parsed<number[]> {
  const targets: number[] = [];
  for (const text of texts) {
    const target = parseWhole(text, TARGET);
    if (!target.ok) return target;
    targets.push(target.value);
  }
  return accept(targets);
}
