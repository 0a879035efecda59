// Whether labels are of one kind, as "Group 1" and "Group 2" are. Only then are their numbers added up unasked.

import { wordsIn } from "../sheets/spelling.ts";
import { isAllKnown, says } from "../sheets/words.ts";

const ORDINALS = /^(first|second|third|fourth|fifth)$/;

/** The label with "#" for what tells it from its fellows: a number, a letter or a colour. */
export function kindOf(label: string): string {
  const words = wordsIn(label).split(" ");
  const isSerial = (word: string): boolean =>
    /^(\d+|[a-z])$/.test(word) || says(word, "colour") || (words.length > 1 && ORDINALS.test(word));
  return words.map((word) => (isSerial(word) ? "#" : word)).join(" ");
}

/** Such as "Table 3", "B" or "Red wins". */
export function isSerial(label: string): boolean {
  return kindOf(label).includes("#") && isAllKnown(label);
}

export function areOneKind(labels: readonly string[]): boolean {
  const [first = ""] = labels;
  const kind = kindOf(first);
  // Groups are lettered from A on. O and E are "observed" and "expected".
  const letters = labels.filter((label) => /^[a-z]$/i.test(label));
  const isAlphabet = letters.every((each) => parseInt(each, 36) - 10 < letters.length);
  return (
    labels.length > 1 &&
    isSerial(first) &&
    isAlphabet &&
    new Set(labels).size === labels.length &&
    labels.every((label) => kindOf(label) === kind)
  );
}
