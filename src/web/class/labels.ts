// What the class's outcomes and groups are called on the page. What is stored, saved or sent keeps
// their English names, so that it is the same in every language.

import type { SchoolClass } from "../../formats/classes/classes.ts";
import type { ClassGroup, Who } from "../../formats/classes/entries.ts";
import { type Group, outcomesOf } from "../../formats/results/tally.ts";
import type { Rules } from "../../games/rules.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import { meanRollsOf } from "../../lab/comparison.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { language } from "../../language/language.ts";
import { t } from "../../language/messages.ts";
import { rounded } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { titlesOf } from "../../wording/lab-report.ts";

/** For buttons, tables and axes: "7". */
export function outcomeLabels(rules: Rules): string[] {
  const labels = labelsOf(rules);
  return outcomesOf(rules).map((name, outcome) => labels[outcome] ?? shownName(name));
}

/** For sentences: "Snail 7". Unlike `titlesOf` it has the tie, and each title can begin a sentence. */
export function outcomeTitles(rules: Rules): string[] {
  const titles = titlesOf(rules);
  return outcomeLabels(rules).map((label, outcome) =>
    isOneRoll(rules) ? t("Snail {snail}", { snail: label }) : (titles[outcome] ?? label),
  );
}

export const REAL_DICE = "Real dice";
export const PASTED_SHEET = "Pasted sheet";

export function numberedGroup(number: number): string {
  return `Group ${number}`;
}

/** A name that the page gave is translated. One that somebody typed stays as it is. */
export function groupLabel({ name, isNamed }: Who & Pick<ClassGroup, "isNamed">): string {
  if (isNamed) return name;
  if (name === REAL_DICE) return t("Real dice");
  if (name === PASTED_SHEET) return t("Pasted sheet");
  const number = /^Group (\d+)$/.exec(name)?.[1];
  return number ? t("Group {number}", { number }) : name;
}

export function classLabel({ name, number }: SchoolClass): string {
  // Translators: a school class that has not been given a name.
  return name.trim() || t("Class {number}", { number });
}

/** In the browser's own variety of the language, if it has one: "en-GB" puts the day first. */
export function dateText(time: number): string {
  const locale =
    navigator.languages.find((code) => code.startsWith(`${language()}-`)) ?? language();
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

/** A text under the name of the group, file or racer that it is about. */
export function named(name: string, text: string): string {
  return t("{name}: {text}", { name, text });
}

/** What a screen reader calls a cell of a table. */
export function cellLabel(column: string, row: string): string {
  // Translators: a cell of a table, as in "Tally, for Snail 7" or "Hare, for Group 1".
  return t("{column}, for {row}", { column, row });
}

export function meanRollsText(group: Group): string {
  const mean = rounded(meanRollsOf(group) || 0, 1);
  return t("{mean, plural, one {# roll} other {# rolls}} on average", { mean });
}
