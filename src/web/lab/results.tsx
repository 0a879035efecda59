// The charts that all three labs share. The odds join them once they are revealed.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { labelsOf } from "../../games/snails/labels.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { histogram } from "../../lab/histogram.ts";
import type { Odds } from "../../lab/report.ts";
import { t, worded } from "../../language/messages.ts";
import { fixed, grouped, rounded } from "../../language/numbers.ts";
import {
  average,
  binLabel,
  calculatedLengths,
  percent,
  simulatedLengths,
} from "../../wording/figures.ts";
import { pearsonText, RELATIVE_FREQUENCY } from "../../wording/lab-report.ts";
import { endings, percentileText } from "../../wording/odds-report.ts";
import { BarChart, type Series } from "../charts/bars.tsx";
import { type ChartProps, shareAxis, thinned } from "../charts/frame.tsx";
import { type Curve, LineChart } from "../charts/lines.tsx";
import { SettlingChart } from "../charts/settling.tsx";
import type { Lesson } from "../visit/lessons.ts";
import type { Milestone, Run } from "./run.ts";

interface Props {
  run: Run;
  odds: Odds | undefined;
}

function sampleAndOdds(sample: number[], odds: (number | undefined)[] | undefined): Series[] {
  const series: Series[] = [{ label: t("Your trials"), shape: "bar", values: sample }];
  return odds ? [...series, { label: t("True odds"), shape: "diamond", values: odds }] : series;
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
        t("Observed"),
        ...(isRevealed ? [t("Expected")] : []),
        t("Relative frequency"),
        ...(isRevealed ? [t("True odds")] : []),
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
        : t("Expected counts and chi-square need both some trials and the true odds."),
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
    series.push({ label: t("Your guess"), shape: "ring", values: guessed });
  const [title, heading] = isOneRoll(rules)
    ? [
        t("What came up, in {trials, plural, one {# roll} other {# rolls}}", { trials }),
        t("die::Face"),
      ]
    : [t("Who won, in {trials, plural, one {# race} other {# races}}", { trials }), t("Winner")];
  return (
    <BarChart
      named
      title={title}
      xLabel={heading}
      y={shareAxis(t("Relative frequency"))}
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
  const { game, meanTurns } = summary;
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
        meanTurns !== null
          ? t(
              "{game, select, dice {Your games took {mean, plural, one {# roll} other {# rolls}}} snails {Your races took {mean, plural, one {# turn} other {# turns}}} other {Your races took {mean, plural, one {# tick} other {# ticks}}}} on average.",
              { game, mean: rounded(meanTurns, 1) },
            )
          : t("{game, select, dice {How long a game takes} other {How long a race takes}}", {
              game,
            })
      }
      footnote={[
        ...(summary.rules.racers ? [] : [worded(RELATIVE_FREQUENCY)]),
        ...percentileText(game, truth ?? simulatedLengths(summary)),
      ].join(" ")}
      xLabel={t(
        "Length in {game, select, dice {rolls} snails {turns} other {ticks}}{width, plural, =1 {} other {, in groups of #}}",
        { game, width },
      )}
      y={shareAxis(t("Relative frequency"))}
      labels={bins.map(({ from }) => grouped(from))}
      series={sampleAndOdds(column(0), odds && column(1))}
      {...figuresOf(t("Length"), rows, summary.trials, odds !== undefined)}
    />
  );
}

/** One racer's wins as the trials pile up or, for dice, the mean number of rolls. */
export function TrialsSettling({ run, odds, lesson }: Props & { lesson: Lesson }): JSX.Element {
  const { rules, racers } = run.summary.value;
  // The history grows in place, so it is copied for the chart to see a change.
  if (racers.length === 0) return <AverageSettling history={[...run.history]} odds={odds} />;
  const guessed = racers.findIndex(({ name }) => name === lesson.guess.who);
  return (
    <SettlingChart
      labels={labelsOf(rules)}
      chances={odds?.racers?.map(({ win }) => win)}
      trials={{ history: run.history }}
      xLabel={isOneRoll(rules) ? t("Number of rolls") : t("Number of races")}
      suggested={guessed >= 0 ? guessed : firstWinner(run)}
    />
  );
}

/** Chance picks this racer, so following it is no hint of the favourite. */
function firstWinner({ history }: Run): number {
  return Math.max(0, history[0]?.shares.findIndex((share) => share > 0) ?? 0);
}

function AverageSettling({ history, odds }: { history: Milestone[]; odds?: Odds }): JSX.Element {
  const points: Curve["points"] = history.map(({ trials, meanTurns }) => [trials, meanTurns ?? 0]);
  return (
    <LineChart
      title={t("How the average settles as games pile up")}
      lines={[{ label: t("Your average"), points, target: odds?.meanTurns ?? undefined }]}
      x={{ label: t("Trials so far"), format: grouped, tens: true }}
      y={{ label: t("Average rolls"), format: average }}
      table={() => [
        [t("Trials"), t("Your average")],
        ...thinned(points).map(([trials, mean]) => [grouped(trials), average(mean)]),
      ]}
    />
  );
}
