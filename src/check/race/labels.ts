// The marks or labels that a person gives for the racers, when the output was misread.

import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { accept, mapParsed, type Parsed, refuse } from "../../input/parsed.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";

/** The mark or label that stands for each racer, in the table's order. */
export function parseLabels(given: readonly string[], names: readonly string[]): Parsed<string[]> {
  const labels = given.map((label) => label.trim());
  if (labels.length !== names.length || labels.includes(""))
    return refuse(
      "labels-count",
      "Give {count} marks or labels: one each for {racers}, in that order.",
      { count: names.length, racers: listed(names.map(shownName)) },
    );
  return new Set(labels).size === labels.length
    ? accept(labels)
    : refuse("labels-same", "Two racers cannot have the same mark or label.");
}

/** The task with the labels in a text such as "T,H". */
export function withLabels<T extends { rules: RaceRules }>(task: T, text: string): Parsed<T> {
  const given = parseLabels(text.split(","), namesOf(task.rules));
  return mapParsed(given, (labels) => ({ ...task, labels }));
}
