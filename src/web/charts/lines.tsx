import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import {
  type Axis,
  ChartFrame,
  type ChartProps,
  type Plot,
  seriesColour,
  ticksUpTo,
} from "./frame.tsx";
import { boldWidth } from "./lettering.tsx";

export interface Curve {
  label: string;
  points: [x: number, y: number][];
  /** A level that the line is heading for, drawn thinly right across. */
  target?: number;
}

interface Props extends ChartProps {
  /** With `tens`, each step along the axis is ten times the last. */
  x: Axis & { tens?: boolean };
  y: Axis;
  lines: Curve[];
  targetLabel?: string;
  /** Upright lines at values worth pointing out. */
  marks?: { x: number; label: string }[];
}

/** Lines differ in their dashes as well as their colours. */
const DASHES = ["", "10 5", "2 5", "12 4 2 4", "5 5"];

function strokeOf(index: number): Record<string, string | undefined> {
  return {
    class: "line",
    stroke: seriesColour(index),
    "stroke-dasharray": DASHES[index % DASHES.length],
  };
}

export function LineChart({
  x,
  y,
  lines,
  targetLabel = t("True odds"),
  marks = [],
  ...chart
}: Props): JSX.Element {
  const points = lines.flatMap((line) => line.points);
  const highest = Math.max(
    0,
    ...points.map(([, y]) => y),
    ...lines.map(({ target }) => target ?? 0),
  );
  const widest = Math.max(1, ...points.map(([x]) => x));
  const keys = lines.map(({ label }, index) => ({
    label,
    sample: <path d="M2 8h32" {...strokeOf(index)} />,
  }));
  if (lines.some(({ target }) => target !== undefined))
    keys.push({ label: targetLabel, sample: <path d="M2 8h32" class="mark" /> });
  return (
    <ChartFrame {...chart} xLabel={x.label} y={y} highest={highest} keys={keys} foot={() => 1.4}>
      {(plot) => {
        const { ticks, across } = scaleOf(plot, widest, x.tens);
        return (
          <>
            {/* The last label may be wider than the margin, and then moves in. */}
            {ticks.map((tick) => (
              <text
                key={tick}
                x={Math.min(
                  across(tick),
                  plot.right + plot.em * (1.5 - 0.33 * x.format(tick).length),
                )}
                y={plot.bottom + 1.25 * plot.em}
                text-anchor="middle"
              >
                {x.format(tick)}
              </text>
            ))}
            {lines.map(({ label, points, target }, index) => (
              <g key={label}>
                {target !== undefined && (
                  <path class="mark" d={`M${plot.left} ${plot.y(target)}H${plot.right}`} />
                )}
                <path
                  {...strokeOf(index)}
                  d={points
                    .map(([x, y], at) => `${at ? "L" : "M"}${across(x)} ${plot.y(y)}h0`)
                    .join("")}
                />
              </g>
            ))}
            {marks.map(({ x }) => (
              <path key={x} class="mark" d={`M${across(x)} ${plot.top}V${plot.bottom}`} />
            ))}
            {marks.map((mark, index) => (
              <text
                key={mark.label}
                class="haloed"
                x={Math.min(
                  across(mark.x) + 0.3 * plot.em,
                  plot.right + 1.5 * plot.em - boldWidth(mark.label, plot.em),
                )}
                y={plot.bottom - plot.em * (0.5 + 1.3 * index)}
              >
                {mark.label}
              </text>
            ))}
          </>
        );
      }}
    </ChartFrame>
  );
}

function scaleOf(
  { left, right, em }: Plot,
  widest: number,
  tens = false,
): { ticks: number[]; across: (x: number) => number } {
  const room = Math.max(2, Math.floor((right - left) / (5.5 * em)));
  if (!tens) {
    const ticks = ticksUpTo(widest, room, true);
    return { ticks, across: (x) => left + ((right - left) * x) / Math.max(...ticks) };
  }
  const powers = Math.max(1, Math.ceil(Math.log10(widest)));
  const all = Array.from({ length: powers + 1 }, (_, power) => 10 ** power);
  const ticks = all.filter((_, power) => (powers - power) % Math.ceil(powers / (room + 1)) === 0);
  return { ticks, across: (x) => left + ((right - left) * Math.log10(x)) / powers };
}
