// How one outcome settles, through those of the class's results whose order is known.

import type { JSX } from "preact";
import { chancesOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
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
  const { rules, counted } = results;
  const order = results.all.results.filter(({ inOrder }) => inOrder).map(({ outcome }) => outcome);
  if (!rules.racers || order.length === 0) return null;
  const leftOut = results.size - order.length;
  return (
    <div class="stack">
      <SettlingChart
        labels={outcomeLabels(rules)}
        chances={odds && chancesOf(odds, counted)}
        trials={{ order }}
        xLabel={counted === "rolls" ? "Rolls so far" : "Races so far"}
        suggested={order[0]}
      />
      {leftOut > 0 && (
        <p class="hint">This leaves out {results.sizeText(leftOut)} whose order is not known.</p>
      )}
    </div>
  );
}
