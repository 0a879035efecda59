// How one outcome settles, through those of the class's results whose order is known.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../input/plain-text.ts";
import { chancesOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import { average } from "../../wording/figures.ts";
import { shareAxis, thinned } from "../charts/frame.tsx";
import { type Line, LineChart } from "../charts/lines.tsx";
import { outcomeTitles } from "./labels.ts";
import type { ClassResults } from "./results.ts";

const MOST_POINTS = 1000;

/** The mean of the values so far, after each one. A long list gives evenly spaced points. */
function runningMeans(values: number[]): Line["points"] {
  const step = Math.ceil(values.length / MOST_POINTS);
  const points: Line["points"] = [];
  let total = 0;
  for (const [at, value] of values.entries()) {
    total += value;
    if (at % step === 0 || at === values.length - 1) points.push([at + 1, total / (at + 1)]);
  }
  return points;
}

export function OurSettling({
  results,
  odds,
}: {
  results: ClassResults;
  odds?: Odds;
}): JSX.Element | null {
  const { rules, counted } = results;
  const [chosen, setChosen] = useState<number>();
  const outcomes = results.all.results
    .filter(({ inOrder }) => inOrder)
    .map(({ outcome }) => outcome);
  const [first] = outcomes;
  if (first === undefined) return null;
  // The first result is one that can happen, and gives no favourite away.
  const followed = chosen ?? first;
  const titles = outcomeTitles(rules);
  const line: Line = rules.racers
    ? {
        label: titles[followed] ?? "",
        points: runningMeans(outcomes.map((outcome) => Number(outcome === followed))),
        target: odds && chancesOf(odds, counted)[followed],
      }
    : {
        label: "Our average",
        points: runningMeans(outcomes),
        target: odds?.meanTurns ?? undefined,
      };
  const y = rules.racers
    ? shareAxis("Relative frequency")
    : { label: "Average rolls", format: average };
  const leftOut = results.size - outcomes.length;
  return (
    <div class="stack">
      <LineChart
        title={
          rules.racers
            ? `${line.label}: how its relative frequency settles`
            : "How our average settles"
        }
        footnote={
          leftOut > 0
            ? `This leaves out ${results.sizeText(leftOut)} whose order is not known.`
            : undefined
        }
        lines={[line]}
        x={{ label: "Results so far", format: withCommas }}
        y={y}
        table={() => [
          ["Results so far", y.label],
          ...thinned(line.points).map(([size, value]) => [withCommas(size), y.format(value)]),
        ]}
      />
      {rules.racers && (
        <label class="controls">
          Follow
          <select
            value={followed}
            onChange={(event) => setChosen(Number(event.currentTarget.value))}
          >
            {titles.map((title, outcome) => (
              <option key={title} value={outcome}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
