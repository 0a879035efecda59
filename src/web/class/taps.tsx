// Entering results one by one, as they are called out.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pooled } from "../../formats/results/tally.ts";
import { parseWhole } from "../../input/numbers.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { Field } from "../parts/fields.tsx";
import { groupLabel, outcomeLabels, outcomeTitles } from "./labels.ts";
import { ROLLS_IN_A_GAME } from "./ranges.ts";
import type { ClassResults } from "./results.ts";

export function Taps({ results }: { results: ClassResults }): JSX.Element {
  const { rules, counted, tappedGroup } = results;
  const begun = results.all.groups.get(tappedGroup.tag);
  const group = groupLabel(begun ?? tappedGroup);
  const [latest, setLatest] = useState<{ outcome: number; size: number }>();
  function count(outcome: number): void {
    results.enter({ kind: "tap", group: results.tappedGroup, outcome });
    setLatest({ outcome, size: results.size });
  }
  const soMany = (
    <p class="so-many" role="status">
      {soManyText(results, latest?.size === results.size ? latest.outcome : undefined)}
    </p>
  );
  if (rules.game === "dice") {
    return (
      <>
        <Field
          numeric
          clears
          label={t("Rolls that a game took, for {group}", { group })}
          value=""
          button={t("Add")}
          parse={(text) => parseWhole(text, ROLLS_IN_A_GAME)}
          onValue={count}
        />
        {soMany}
      </>
    );
  }
  return (
    <fieldset class="controls taps">
      <legend>
        {counted === "wins"
          ? t("Tap each winner, for {group}", { group })
          : t("Tap each snail that a roll moves, for {group}", { group })}
      </legend>
      {/* The count is not the button's text: a button whose text changes ignores the next tap. */}
      {outcomeLabels(rules).map((name, outcome) => (
        <button
          key={outcome}
          type="button"
          class="gold"
          aria-label={name}
          data-count={begun?.counts[outcome]}
          onClick={() => count(outcome)}
        >
          {name}
        </button>
      ))}
      {soMany}
    </fieldset>
  );
}

/** One sentence for each tap, so that a screen reader says it once. */
function soManyText(results: ClassResults, tapped?: number): string {
  const { rules, trial, size: trials } = results;
  // Translators: {size} is "6 races", "6 games" or "6 rolls".
  const inAll = t("{size} in all", { size: results.sizeText(trials) });
  if (tapped === undefined) return inAll;
  if (rules.game === "dice")
    // Translators: {inAll} is "6 games in all".
    return t("That game took {rolls, plural, one {# roll} other {# rolls}}: {inAll}", {
      rolls: tapped,
      inAll,
    });
  const name = itemAt(outcomeTitles(rules), tapped);
  const count = pooled(results.groups).counts[tapped] ?? 0;
  return t(
    "{name} now has {count, number}, of {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} other {{trials, plural, one {# race} other {# races}}}} in all",
    { name, count, trial, trials },
  );
}
