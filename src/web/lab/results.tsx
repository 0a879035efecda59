// The charts that all three labs share. The odds join them once they are revealed.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { labelsOf } from "../../games/snails/labels.ts";
import { counted } from "../../input/plain-text.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { histogram } from "../../lab/histogram.ts";
import type { Odds } from "../../lab/report.ts";
import { worded } from "../../language/messages.ts";
import { fixed, grouped } from "../../language/numbers.ts";
import {
  average,
  averageOf,
  binLabel,
  calculatedLengths,
  NOUNS,
  percent,
  simulatedLengths,
} from "../../wording/figures.ts";
import { pearsonText, RELATIVE_FREQUENCY, trialNoun } from "../../wording/lab-report.ts";
import { endings, percentileText } from "../../wording/odds-report.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { type ChartProps, shareAxis, thinned } from "../charts/frame.tsx";
import { type Line, LineChart } from "../charts/lines.tsx";
import { SettlingChart } from "../charts/settling.tsx";
import type { Lesson } from "./lesson.ts";
import type { Run } from "./run.ts";

interface Props {
  run: Run;
  odds: Odds | undefined;
}

function sampleAndOdds(sample: number[], odds: (number | undefined)[] | undefined): Series[] {
  const series: Series[] = [{ label: "Your trials", shape: "bar", values: sample }];
  return odds ? [...series, { label: "True odds", shape: "diamond", values: odds }] : series;
}

interface Outcome {
  label: string;
  count: number;
  chance?: number;
}

/** A chart's figures. What was expected stays hidden until the odds are revealed. */
function figuresOf(
  heading: string,
  outcomes: Outcome[],
  trials: number,
  isRevealed: boolean,
): Pick<ChartProps, "table" | "tableNote"> {
  const rows = outcomes.map((outcome) => ({
    ...outcome,
    expected: trials * (outcome.chance ?? 0),
  }));
  return {
    table: () => [
      [
        heading,
        "Observed",
        ...(isRevealed ? ["Expected"] : []),
        "Relative frequency",
        ...(isRevealed ? ["True odds"] : []),
      ],
      ...rows.map(({ label, count, expected, chance = 0 }) => [
        label,
        grouped(count),
        ...(isRevealed ? [fixed(expected, 2)] : []),
        percent(count / trials || 0),
        ...(isRevealed ? [percent(chance)] : []),
      ]),
    ],
    tableNote: () =>
      isRevealed && trials > 0
        ? pearsonText(rows)
        : "Expected counts and chi-square need both some trials and the true odds.",
  };
}

export function TallyChart({ run, odds, lesson }: Props & { lesson: Lesson }): JSX.Element {
  const summary = run.summary.value;
  const { rules, trials, racers } = summary;
  const labels = labelsOf(rules);
  const rows = endings(rules, summary, odds).map(({ label, count = 0, chance }, row) => {
    return { label: labels[row] ?? label, count, chance };
  });
  const { who, amount } = lesson.guess;
  const guessed = racers.map(({ name }) =>
    name === who && amount !== undefined ? amount / 100 : undefined,
  );
  const series = sampleAndOdds(
    rows.map(({ count }) => count / trials || 0),
    odds && rows.map(({ chance }) => chance),
  );
  if (guessed.some((share) => share !== undefined))
    series.push({ label: "Your guess", shape: "ring", values: guessed });
  const [title, heading] = isOneRoll(rules)
    ? [`What came up, in ${counted(trials, "roll")}`, "Face"]
    : [`Who won, in ${counted(trials, "race")}`, "Winner"];
  return (
    <BarChart
      named
      title={title}
      xLabel={heading}
      y={shareAxis("Relative frequency")}
      labels={rows.map(({ label }) => label)}
      captions={trials > 0 ? rows.map(({ count }) => grouped(count)) : []}
      series={series}
      footnote={worded(RELATIVE_FREQUENCY)}
      {...figuresOf(heading, rows, trials, odds !== undefined)}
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
  const rows = bins.map((bin) => {
    const [share = 0, chance] = bin.shares;
    return { label: binLabel(bin), count: Math.round(share * summary.trials), chance };
  });
  return (
    <BarChart
      title={
        summary.meanTurns !== null
          ? `Your ${game}s took ${averageOf(summary.meanTurns, turn)} on average.`
          : `How long a ${game} takes`
      }
      footnote={[
        ...(summary.rules.racers ? [] : [worded(RELATIVE_FREQUENCY)]),
        ...percentileText(summary.game, truth ?? simulatedLengths(summary)),
      ].join(" ")}
      xLabel={
        width > 1 ? `Length in ${turn}s, in groups of ${grouped(width)}` : `Length in ${turn}s`
      }
      y={shareAxis("Relative frequency")}
      labels={bins.map(({ from }) => grouped(from))}
      series={sampleAndOdds(column(0), odds && column(1))}
      {...figuresOf("Length", rows, summary.trials, odds !== undefined)}
    />
  );
}

/** One racer's wins as the trials pile up or, for dice, the mean number of rolls. */
export function TrialsSettling({ run, odds, lesson }: Props & { lesson: Lesson }): JSX.Element {
  const { rules, racers } = run.summary.value;
  if (racers.length === 0) return <AverageSettling run={run} odds={odds} />;
  const guessed = racers.findIndex(({ name }) => name === lesson.guess.who);
  return (
    <SettlingChart
      labels={labelsOf(rules)}
      chances={odds?.racers?.map(({ win }) => win)}
      trials={{ history: run.history }}
      xLabel={`Number of ${trialNoun(rules)}s`}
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
      x={{ label: "Trials so far", format: grouped, tens: true }}
      y={{ label: "Average rolls", format: average }}
      table={() => [
        ["Trials", "Your average"],
        ...thinned(points).map(([trials, mean]) => [grouped(trials), average(mean)]),
      ]}
    />
  );
}
