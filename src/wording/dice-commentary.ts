import type { Roll } from "../chance/two-dice.ts";
import { describe } from "../formats/rules/rules.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import { t } from "../language/messages.ts";
import { itemAt, sum } from "../lists.ts";
import { average } from "./figures.ts";

export function targetsText(rules: DiceRules): string {
  // Translators: the targets are two faces, as in "3 and 4".
  return t("Rolling for {targets}.", { targets: describe(rules) });
}

export function rollText([first, second]: Roll, number: number): string {
  return t("Roll {number}: {first} and {second}", { number, first, second });
}

export function matchText(rolls: number): string {
  return t("A match! It took {rolls, plural, one {# roll} other {# rolls}}.", { rolls });
}

/** `shown` is the index in `counts` of the try on screen, or -1 if that is not finished. */
export function triesText(counts: number[], shown: number): string {
  if (shown === 0 && counts.length === 1)
    return t(
      "Your first try at these targets took {rolls, plural, one {# roll} other {# rolls}}. Will the next be quicker?",
      { rolls: itemAt(counts, 0) },
    );
  const mean = average(sum(counts) / counts.length);
  return `${tryText(counts, shown)} ${t("Your average is {mean}.", { mean })}`;
}

function tryText(counts: number[], shown: number): string {
  const earlier = counts.slice(0, -1);
  const rolls = itemAt(counts, shown < 0 ? earlier.length : shown);
  if (shown < 0)
    return t("The last try that you finished took {rolls, plural, one {# roll} other {# rolls}}.", {
      rolls,
    });
  if (shown < earlier.length)
    return t("Try {number} took {rolls, plural, one {# roll} other {# rolls}}.", {
      number: shown + 1,
      rolls,
    });
  const beaten = earlier.filter((other) => other > rolls).length;
  if (beaten === 0)
    return t(
      "That try took {rolls, plural, one {# roll} other {# rolls}}. You have been as quick before.",
      { rolls },
    );
  return t(
    "With {rolls, plural, one {# roll} other {# rolls}}, your latest try was quicker than {beaten} of {tries, plural, one {# earlier try} other {# earlier tries}}.",
    { rolls, beaten, tries: earlier.length },
  );
}
