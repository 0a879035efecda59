// One outcome's relative frequency as trials pile up, for simulated trials or a class's own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { percent } from "../../wording/figures.ts";
import { shareAxis, thinned } from "./frame.tsx";
import { LineChart } from "./lines.tsx";

type Point = [trials: number, frequency: number];

/** Each outcome's relative frequency at points along the way, or every trial's outcome in order. */
type Trials =
  | { history: readonly { trials: number; shares: readonly number[] }[] }
  | { order: readonly number[] };

interface Props {
  /** By outcome, as are the chances. Those are missing until they are revealed. */
  labels: readonly string[];
  chances?: readonly number[];
  trials: Trials;
  /** What the trials are, such as "Rolls so far". */
  xLabel: string;
  /** Followed until another is chosen. */
  suggested: number;
}

/** Points closer together than this could not be told apart on the chart. */
const LEAST_GROWTH = 1.02;

function pointsOf(trials: Trials, outcome: number): Point[] {
  if ("history" in trials)
    return trials.history.map(({ trials, shares }) => [trials, shares[outcome] ?? 0]);
  const points: Point[] = [];
  let count = 0;
  for (const [before, seen] of trials.order.entries()) {
    if (seen === outcome) count++;
    const soFar = before + 1;
    if (soFar >= LEAST_GROWTH * (points.at(-1)?.[0] ?? 0) || soFar === trials.order.length)
      points.push([soFar, count / soFar]);
  }
  return points;
}

export function SettlingChart({ labels, chances, trials, xLabel, suggested }: Props): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const outcome =
    chosen !== undefined && labels.includes(chosen) ? labels.indexOf(chosen) : suggested;
  const points = pointsOf(trials, outcome);
  return (
    <LineChart
      title={t("How the relative frequency settles")}
      control={
        <label class="select">
          {
            // Translators: before a list of racers, to choose the one that the chart shows.
            t("Follow")
          }
          <select onChange={(event) => setChosen(event.currentTarget.value)}>
            {labels.map((label, at) => (
              <option key={label} value={label} selected={at === outcome}>
                {label}
              </option>
            ))}
          </select>
        </label>
      }
      lines={[{ label: t("Experimental probability"), points, target: chances?.[outcome] }]}
      targetLabel={t("Theoretical probability")}
      x={{ label: xLabel, format: grouped, tens: true }}
      y={shareAxis(t("Relative frequency"))}
      table={() => [
        [xLabel, t("Relative frequency of {name}", { name: labels[outcome] ?? "" })],
        ...thinned(points).map(([soFar, frequency]) => [grouped(soFar), percent(frequency)]),
      ]}
    />
  );
}
