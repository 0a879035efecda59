// The class's results beside the true odds, and among a thousand simulated classes.

import type { JSX } from "preact";
import { withDistinctNames } from "../../formats/classes/entries.ts";
import { type Group, pooled, sizeOf } from "../../formats/results/tally.ts";
import { type Comparison, chancesOf, meanRollsOf } from "../../lab/comparison.ts";
import { roundStep } from "../../lab/histogram.ts";
import type { Odds } from "../../lab/report.ts";
import { CLASSES, type Surprise } from "../../lab/surprise.ts";
import { t } from "../../language/messages.ts";
import { fixed, grouped, rounded } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { chiSquareText, distanceText } from "../../wording/class-report.ts";
import { average, percent } from "../../wording/figures.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { type Row, shareAxis } from "../charts/frame.tsx";
import { groupLabel, outcomeLabels } from "./labels.ts";
import type { ClassResults } from "./results.ts";

const MOST_DRAWN = 40;

/** A dot for each group, and a bar for all of them together. */
export function GroupsChart({
  results,
  odds,
  comparison,
}: {
  results: ClassResults;
  odds?: Odds;
  comparison?: Comparison;
}): JSX.Element {
  const { rules, counted, trial } = results;
  const groups = withDistinctNames(
    results.groups.map((group) => ({ ...group, name: groupLabel(group) })),
  )
    .filter((group) => sizeOf(group) > 0)
    .slice(-MOST_DRAWN);
  const all = pooled(results.groups);
  const labels = rules.racers ? outcomeLabels(rules) : [t("Rolls a game")];
  const valuesOf = (group: Group): number[] =>
    rules.racers
      ? labels.map((_, outcome) => (group.counts[outcome] ?? 0) / sizeOf(group) || 0)
      : [meanRollsOf(group) || 0];
  const series: Series[] = [
    {
      label: rules.racers ? t("Everyone (experimental probability)") : t("Everyone"),
      shape: "bar",
      values: valuesOf(all),
    },
    ...(groups.length > 1 ? groups : []).map(
      (group): Series => ({ label: group.name, shape: "dot", values: valuesOf(group) }),
    ),
  ];
  if (odds)
    series.push({
      label: rules.racers ? t("True odds (theoretical probability)") : t("Theoretical average"),
      shape: "diamond",
      values: rules.racers ? chancesOf(odds, counted) : [odds.meanTurns ?? 0],
    });
  const y = rules.racers
    ? shareAxis(t("Relative frequency"))
    : { label: t("Average"), format: average };
  return (
    <BarChart
      named
      title={t(
        "Our own {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}}",
        { trial, trials: sizeOf(all) },
      )}
      y={y}
      labels={labels}
      series={series}
      tableNote={comparison && (() => chiSquareText(comparison))}
      table={() =>
        rules.racers
          ? countRows(labels, all, odds && chancesOf(odds, counted))
          : [
              [t("Who"), ...labels],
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
    [t("Outcome"), t("Observed"), ...(chances ? [t("Expected")] : []), t("Relative frequency")],
    ...labels.map((label, outcome) => {
      const count = all.counts[outcome] ?? 0;
      const expected = chances ? [fixed(size * itemAt(chances, outcome), 2)] : [];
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
  // Distances are rounded to the nearest bin. The last bin is for ours, if it is beyond all the others.
  const last = Math.round(furthest / width) + 2;
  const binOf = (each: number): number => Math.max(0, Math.min(last, Math.round(each / width)));
  const ours = binOf(distance);
  const counts = Array.from(
    { length: last + 1 },
    (_, bin) => others.filter((each) => binOf(each) === bin).length,
  );
  const labels = counts.map(
    (_, bin) => `${grouped(rounded(bin * width, 2))}${bin === last ? "+" : ""}`,
  );
  return (
    <BarChart
      whole
      // Translators: the classes are school classes.
      title={t("Our class among {classes, number} simulated classes", { classes: CLASSES })}
      footnote={distanceText(distance)}
      xLabel={t("Distance from the true odds")}
      y={{ label: t("Classes"), format: grouped }}
      labels={labels}
      series={[
        { label: t("Simulated classes"), shape: "bar", values: counts },
        {
          label: t("Our class"),
          shape: "ring",
          values: counts.map((count, bin) => (bin === ours ? count : undefined)),
        },
      ]}
      table={() => [
        [t("Distance, to the nearest {width, number}", { width }), t("Classes")],
        ...labels.map((distance, bin) => [
          bin === ours ? t("{distance} (ours)", { distance }) : distance,
          itemAt(counts, bin),
        ]),
      ]}
    />
  );
}
