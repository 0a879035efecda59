// The class's results beside the true odds, and among a thousand simulated classes.

import type { JSX } from "preact";
import { withDistinctNames } from "../../formats/entries/entries.ts";
import { type Group, outcomesOf, pooled, sizeOf } from "../../formats/tally/tally.ts";
import { withCommas } from "../../input/plain-text.ts";
import { chancesOf, meanRollsOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import type { Surprise } from "../../lab/surprise.ts";
import { trialsText } from "../../wording/class-report.ts";
import { average } from "../../wording/figures.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";
import type { ClassResults } from "./results.ts";

const MOST_DRAWN = 40;

/** Small samples scatter, and the pooled one settles. */
export function GroupsChart({
  results,
  odds,
}: {
  results: ClassResults;
  odds?: Odds;
}): JSX.Element {
  const { rules, counted } = results;
  const groups = withDistinctNames(results.groups)
    .filter((group) => sizeOf(group) > 0)
    .slice(-MOST_DRAWN);
  const all = pooled(results.groups);
  const labels = rules.racers ? outcomesOf(rules) : ["Rolls a game"];
  const valuesOf = (group: Group): number[] =>
    rules.racers
      ? labels.map((_, outcome) => (group.counts[outcome] ?? 0) / sizeOf(group) || 0)
      : [meanRollsOf(group) || 0];
  const series: Series[] = [
    { label: "Everyone", shape: "bar", values: valuesOf(all) },
    ...(groups.length > 1 ? groups : []).map(
      (group): Series => ({ label: group.name, shape: "dot", values: valuesOf(group) }),
    ),
  ];
  if (odds)
    series.push({
      label: "True odds",
      shape: "diamond",
      values: rules.racers ? chancesOf(odds, counted) : [odds.meanTurns ?? 0],
    });
  const y = rules.racers ? shareAxis("Share") : { label: "Average", format: average };
  return (
    <BarChart
      named
      title={`Our own ${trialsText(rules.game, counted, sizeOf(all))}`}
      y={y}
      labels={labels}
      series={series}
      table={() => [
        ["Who", ...labels],
        ...series.map(({ label, values }) => [
          label,
          ...values.map((value) => y.format(value ?? 0)),
        ]),
      ]}
    />
  );
}

const BINS = 24;

export function ClassesChart({
  surprise: { distance, others },
  verdict,
}: {
  surprise: Surprise;
  verdict: string;
}): JSX.Element {
  const furthest = Math.max(...others);
  // A class far beyond all the others stands just past them.
  const ours = Math.min(distance, 1.25 * furthest + 1);
  const binOf = (each: number): number =>
    Math.max(0, Math.floor((each / (Math.max(furthest, ours) || 1)) * (BINS - 0.01)));
  const counts = Array.from(
    { length: BINS },
    (_, bin) => others.filter((each) => binOf(each) === bin).length,
  );
  return (
    <BarChart
      small
      whole
      title={verdict}
      xLabel="Distance from the true odds"
      y={{ label: "Classes", format: withCommas }}
      labels={counts.map(() => "")}
      series={[
        { label: "Simulated classes", shape: "bar", values: counts },
        {
          label: "Our class",
          shape: "ring",
          values: counts.map((count, bin) => (bin === binOf(ours) ? count : undefined)),
        },
      ]}
      table={() => [
        ["From closest to furthest", "Classes"],
        ...counts.map((count, bin) => [`${bin + 1}${bin === binOf(ours) ? " (ours)" : ""}`, count]),
      ]}
    />
  );
}
