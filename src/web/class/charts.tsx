// The class's results beside the true odds, and among a thousand simulated classes.

import type { JSX } from "preact";
import { withDistinctNames } from "../../formats/entries/entries.ts";
import { type Group, pooled, sizeOf } from "../../formats/tally/tally.ts";
import { type Comparison, chancesOf, meanRollsOf } from "../../lab/comparison.ts";
import { roundStep } from "../../lab/histogram.ts";
import type { Odds } from "../../lab/report.ts";
import { CLASSES, type Surprise } from "../../lab/surprise.ts";
import { grouped } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { chiSquareText, distanceText, trialsText } from "../../wording/class-report.ts";
import { average, percent } from "../../wording/figures.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { type Row, shareAxis } from "../charts/frame.tsx";
import { outcomeLabels } from "./labels.ts";
import type { ClassResults } from "./results.ts";

const MOST_DRAWN = 40;

/** Small samples scatter, and the pooled one settles. */
export function GroupsChart({
  results,
  odds,
  comparison,
}: {
  results: ClassResults;
  odds?: Odds;
  comparison?: Comparison;
}): JSX.Element {
  const { rules, counted } = results;
  const groups = withDistinctNames(results.groups)
    .filter((group) => sizeOf(group) > 0)
    .slice(-MOST_DRAWN);
  const all = pooled(results.groups);
  const labels = rules.racers ? outcomeLabels(rules) : ["Rolls a game"];
  const valuesOf = (group: Group): number[] =>
    rules.racers
      ? labels.map((_, outcome) => (group.counts[outcome] ?? 0) / sizeOf(group) || 0)
      : [meanRollsOf(group) || 0];
  const series: Series[] = [
    {
      label: rules.racers ? "Everyone (experimental probability)" : "Everyone",
      shape: "bar",
      values: valuesOf(all),
    },
    ...(groups.length > 1 ? groups : []).map(
      (group): Series => ({ label: group.name, shape: "dot", values: valuesOf(group) }),
    ),
  ];
  if (odds)
    series.push({
      label: rules.racers ? "True odds (theoretical probability)" : "Theoretical average",
      shape: "diamond",
      values: rules.racers ? chancesOf(odds, counted) : [odds.meanTurns ?? 0],
    });
  const y = rules.racers ? shareAxis("Relative frequency") : { label: "Average", format: average };
  return (
    <BarChart
      named
      title={`Our own ${trialsText(rules.game, counted, sizeOf(all))}`}
      y={y}
      labels={labels}
      series={series}
      tableNote={comparison && (() => chiSquareText(comparison))}
      table={() =>
        rules.racers
          ? countRows(labels, all, odds && chancesOf(odds, counted))
          : [
              ["Who", ...labels],
              ...series.map(({ label, values }) => [label, average(values[0] ?? 0)]),
            ]
      }
    />
  );
}

/** What was expected stays hidden until the odds are revealed. */
function countRows(labels: string[], all: Group, chances?: number[]): Row[] {
  const size = sizeOf(all);
  return [
    ["Outcome", "Observed", ...(chances ? ["Expected"] : []), "Relative frequency"],
    ...labels.map((label, outcome) => {
      const count = all.counts[outcome] ?? 0;
      const expected = chances ? [(size * itemAt(chances, outcome)).toFixed(2)] : [];
      return [label, grouped(count), ...expected, percent(count / size || 0, 1)];
    }),
  ];
}

const ABOUT_HOW_MANY_BINS = 20;

export function ClassesChart({
  surprise: { distance, others },
}: {
  surprise: Surprise;
}): JSX.Element {
  const furthest = Math.max(1, ...others);
  const width = roundStep(furthest / ABOUT_HOW_MANY_BINS);
  // Each bar stands on the distance that its classes round to. One far beyond them all stands just past them.
  const last = Math.round(furthest / width) + 2;
  const binOf = (each: number): number => Math.max(0, Math.min(last, Math.round(each / width)));
  const ours = binOf(distance);
  const counts = Array.from(
    { length: last + 1 },
    (_, bin) => others.filter((each) => binOf(each) === bin).length,
  );
  const labels = counts.map(
    (_, bin) => `${Number((bin * width).toFixed(2))}${bin === last ? "+" : ""}`,
  );
  return (
    <BarChart
      whole
      title={`Our class among ${grouped(CLASSES)} simulated classes`}
      footnote={distanceText(distance)}
      xLabel="Distance from the true odds"
      y={{ label: "Classes", format: grouped }}
      labels={labels}
      series={[
        { label: "Simulated classes", shape: "bar", values: counts },
        {
          label: "Our class",
          shape: "ring",
          values: counts.map((count, bin) => (bin === ours ? count : undefined)),
        },
      ]}
      table={() => [
        [`Distance, to the nearest ${width}`, "Classes"],
        ...counts.map((count, bin) => [`${labels[bin]}${bin === ours ? " (ours)" : ""}`, count]),
      ]}
    />
  );
}
