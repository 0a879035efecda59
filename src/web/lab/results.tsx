// The charts that all three labs share. The odds join them once they are revealed.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted, withCommas } from "../../input/plain-text.ts";
import { histogram } from "../../lab/histogram.ts";
import type { Odds } from "../../lab/report.ts";
import {
  average,
  averageOf,
  binLabel,
  calculatedLengths,
  NOUNS,
  percent,
  simulatedLengths,
} from "../../wording/figures.ts";
import { endings, percentileText } from "../../wording/odds-report.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { shareAxis, thinned } from "../charts/frame.tsx";
import { type Line, LineChart } from "../charts/lines.tsx";
import { SettlingChart } from "../charts/settling.tsx";
import type { Lesson } from "../visit.ts";
import type { Run } from "./run.ts";

interface Props {
  run: Run;
  odds: Odds | undefined;
}

function sampleAndOdds(sample: number[], odds: (number | undefined)[] | undefined): Series[] {
  const series: Series[] = [{ label: "Your trials", shape: "bar", values: sample }];
  return odds ? [...series, { label: "True odds", shape: "diamond", values: odds }] : series;
}

export function TallyChart({ run, odds, lesson }: Props & { lesson: Lesson }): JSX.Element {
  const summary = run.summary.value;
  const rows = endings(summary.rules, summary, odds);
  const shares = rows.map(({ count = 0 }) => count / summary.trials || 0);
  const { who, amount } = lesson.guess;
  const guessed = rows.map(({ label, place }) =>
    place !== undefined && label === who && amount !== undefined ? amount / 100 : undefined,
  );
  const series = sampleAndOdds(shares, odds && rows.map(({ chance }) => chance));
  if (guessed.some((share) => share !== undefined))
    series.push({ label: "Your guess", shape: "ring", values: guessed });
  return (
    <BarChart
      named
      title={`Who won, in ${counted(summary.trials, "race")}`}
      xLabel="Winner"
      y={shareAxis("Share of races")}
      labels={rows.map(({ label }) => label)}
      captions={summary.trials > 0 ? rows.map(({ count = 0 }) => withCommas(count)) : []}
      series={series}
      table={() => [
        ["Winner", "Races", "Share", ...(odds ? ["True odds"] : [])],
        ...rows.map(({ label, count = 0, chance }, row) => [
          label,
          withCommas(count),
          percent(shares[row] ?? 0),
          ...(odds ? [chance === undefined ? "" : percent(chance)] : []),
        ]),
      ]}
    />
  );
}

export function LengthChart({ run, odds }: Props): JSX.Element {
  const summary = run.summary.value;
  const { game, turn } = NOUNS[summary.game];
  const truth = useMemo(() => odds && calculatedLengths(odds), [odds]);
  const bins = histogram([simulatedLengths(summary), ...(truth ? [truth] : [])], 16);
  const width = bins[0] ? bins[0].to - bins[0].from + 1 : 1;
  const column = (set: number): number[] => bins.map(({ shares }) => shares[set] ?? 0);
  return (
    <BarChart
      title={
        summary.meanTurns !== null
          ? `Your ${game}s took ${averageOf(summary.meanTurns, turn)} on average.`
          : `How long a ${game} takes`
      }
      footnote={percentileText(summary.game, truth ?? simulatedLengths(summary)).join("")}
      xLabel={
        width > 1 ? `Length in ${turn}s, in groups of ${withCommas(width)}` : `Length in ${turn}s`
      }
      y={shareAxis(`Share of ${game}s`)}
      labels={bins.map(({ from }) => withCommas(from))}
      series={sampleAndOdds(column(0), odds && column(1))}
      table={() => [
        ["Length", "Your trials", ...(odds ? ["True odds"] : [])],
        ...bins.map((bin) => [binLabel(bin), ...bin.shares.map((share) => percent(share))]),
      ]}
    />
  );
}

/** One racer's wins as the trials pile up or, for dice, the mean number of rolls. */
export function TrialsSettling({ run, odds, lesson }: Props & { lesson: Lesson }): JSX.Element {
  const { racers } = run.summary.value;
  if (racers.length === 0) return <AverageSettling run={run} odds={odds} />;
  const guessed = racers.findIndex(({ name }) => name === lesson.guess.who);
  return (
    <SettlingChart
      labels={racers.map(({ name }) => name)}
      chances={odds?.racers?.map(({ win }) => win)}
      trials={{ history: run.history }}
      xLabel="Races so far"
      suggested={guessed >= 0 ? guessed : undefined}
    />
  );
}

function AverageSettling({ run, odds }: Props): JSX.Element {
  // The history is no signal, so it is reading the summary that redraws the chart.
  const { game } = run.summary.value;
  const points: Line["points"] = run.history.map(({ trials, meanTurns }) => [
    trials,
    meanTurns ?? 0,
  ]);
  return (
    <LineChart
      title={`How the average settles as ${NOUNS[game].game}s pile up`}
      lines={[{ label: "Your average", points, target: odds?.meanTurns ?? undefined }]}
      x={{ label: "Trials so far", format: withCommas, tens: true }}
      y={{ label: "Average rolls", format: average }}
      table={() => [
        ["Trials", "Your average"],
        ...thinned(points).map(([trials, mean]) => [withCommas(trials), average(mean)]),
      ]}
    />
  );
}
