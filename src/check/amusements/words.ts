// Judges the word statistics. No layout is read: the four figures are only looked for.

import { joined, type Message, msg } from "../../language/messages.ts";
import { rounded } from "../../language/numbers.ts";
import { sum } from "../../lists.ts";
import { passed } from "../assessment.ts";
import type { Part } from "../evidence.ts";
import { faultIn, inDoubt, isUnfinished } from "./parts.ts";
import { numeralsIn } from "./replies.ts";
import type { Visit } from "./visits.ts";

/**
 * In each list the four figures differ: 5, 8.8, 3 and 14, and then 4, 10.75, 7 and 13. Each average
 * rounds up, so that rounding is told from whole-number division. The second list's lengths lie
 * within the first's, so that a least or a greatest that is carried over shows.
 */
export const WORD_LISTS: [string[], string[]] = [
  ["butterfly", "bee", "congratulation", "strawberry", "tortoise"],
  ["extraordinary", "hippopotamus", "grasshopper", "dolphin"],
];

/** A reply with fewer numbers than this may not be the statistics at all. */
export const FEWEST_FIGURES = 3;

export function judgeWords(visits: readonly Visit[]): Part {
  for (const visit of visits) {
    const numerals = numeralsIn(visit.result);
    const flaw = flawIn(numerals, visit.given.map(String));
    if (!flaw) continue;
    const message = joined(
      msg("The words were {words}.", { words: visit.given.join(", ") }),
      flaw.message,
    );
    if (numerals.length < FEWEST_FIGURES || isUnfinished(visit))
      return inDoubt("words", msg("The four statistics could not all be found."), visit);
    if (visit === visits[0]) return faultIn(visit, "words", flaw.kind, message);
    const cause = msg(
      "An earlier list was right, so a figure may be carried over from it, or may depend on the order of the words.",
    );
    return faultIn(visit, "words", "second-list", joined(message, cause));
  }
  const praise = msg(
    "The number of words, and their average, least and greatest length, are right.",
  );
  return { criterion: passed("words", praise) };
}

function flawIn(
  numerals: string[],
  words: string[],
): { kind: string; message: Message } | undefined {
  const lengths = words.map(({ length }) => length);
  const count = words.length;
  const [average, least, most] = [sum(lengths) / count, Math.min(...lengths), Math.max(...lengths)];
  const has = (value: number): boolean => numerals.map(Number).includes(value);
  if (!has(count)) {
    const message = msg("There are {count} of them, and the program does not say so.", { count });
    const cause = msg(
      "It may be counting the sentinel, or an empty line that was left over from the menu.",
    );
    return { kind: "word-count", message: has(count + 1) ? joined(message, cause) : message };
  }
  if (!numerals.some((numeral) => standsFor(numeral, average))) {
    const message = msg(
      "Their average length is {average, number}, and the program does not say so.",
      { average: rounded(average, 2) },
    );
    const cause = msg("Dividing one whole number by another drops the decimals.");
    return {
      kind: "average",
      message: has(Math.floor(average)) ? joined(message, cause) : message,
    };
  }
  if (!has(least))
    return {
      kind: "least",
      message: msg("The shortest has {least} letters, and the program does not say so.", { least }),
    };
  if (!has(most))
    return {
      kind: "greatest",
      message: msg("The longest has {most} letters, and the program does not say so.", { most }),
    };
  return undefined;
}

/** A float keeps about this many decimals of an average. */
const MOST_DECIMALS = 5;

/** To the precision printed. Decimals may be cut short, but a whole number must be rounded. */
function standsFor(numeral: string, value: number): boolean {
  const decimals = Math.min(numeral.split(".")[1]?.length ?? 0, MOST_DECIMALS);
  const allowed = decimals === 0 ? 0.5 : 0.99 * 10 ** -decimals;
  return Math.abs(Number(numeral) - value) < allowed;
}
