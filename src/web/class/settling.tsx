// How one outcome settles, through those of the class's results whose order is known.

import type { JSX } from "preact";
import { chancesOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { SettlingChart } from "../charts/settling.tsx";
import { outcomeLabels } from "./labels.ts";
import type { ClassResults } from "./results.ts";

export function OurSettling({
  results,
  odds,
}: {
  results: ClassResults;
  odds?: Odds;
}): JSX.Element | null {
  const { rules, counted, trial } = results;
  const order = results.all.results.filter(({ inOrder }) => inOrder).map(({ outcome }) => outcome);
  if (rules.game === "dice" || order.length === 0) return null;
  const leftOut = results.size - order.length;
  return (
    <div class="stack">
      <SettlingChart
        labels={outcomeLabels(rules)}
        chances={odds && chancesOf(odds, counted)}
        trials={{ order }}
        xLabel={counted === "rolls" ? t("Rolls so far") : t("Races so far")}
        suggested={itemAt(order, 0)}
      />
      {leftOut > 0 && (
        <p class="hint">
          {t(
            "This leaves out {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} other {{trials, plural, one {# race} other {# races}}}} whose order is not known.",
            { trial, trials: leftOut },
          )}
        </p>
      )}
    </div>
  );
}
