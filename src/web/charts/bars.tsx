import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { type Axis, ChartFrame, type ChartProps, type Plot, seriesColour } from "./frame.tsx";

/** Bars are what happened. Other series stand on them as shapes, to compare at a glance. */
export interface Series {
  label: string;
  shape: "bar" | "diamond" | "ring" | "dot";
  values: (number | undefined)[];
}

interface Props extends ChartProps {
  xLabel?: string;
  y: Axis;
  labels: string[];
  /** Written above the bars, if there is room. */
  captions?: string[];
  series: Series[];
  /** Names are all shown, on a slant if need be. Numbers are thinned out instead. */
  named?: boolean;
  /** Thinning keeps the last label and not the first, for a last bar such as "20+". */
  keepsLast?: boolean;
}

const MOST_LETTERS = 13;
/** With more bars than this, a label has no room for a second line. */
const MOST_WRAPPED = 6;

/** Long names often differ only at the end, so it is the middle that goes. */
function shortened(label: string): string {
  const letters = [...label];
  return letters.length > MOST_LETTERS
    ? [...letters.slice(0, 7), "…", ...letters.slice(-5)].join("")
    : label;
}

/** A long label is broken at the space that is nearest its middle. */
function linesOf(label: string): string[] {
  const offMiddle = (at: number): number => Math.abs(at - label.length / 2);
  const [at] = [...label.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offMiddle(a) - offMiddle(b));
  return at && label.length > MOST_LETTERS ? [label.slice(0, at), label.slice(at + 1)] : [label];
}

export function BarChart({
  labels: fullLabels,
  captions = [],
  series,
  named,
  keepsLast,
  ...chart
}: Props): JSX.Element {
  const labels = fullLabels.map((label) =>
    (fullLabels.length > MOST_WRAPPED ? [label] : linesOf(label)).map(shortened),
  );
  const letters = Math.max(0, ...labels.flat().map(({ length }) => length));
  const lines = Math.max(1, ...labels.map(({ length }) => length));
  const labelEms = 0.6 * letters + 0.5;
  const crowding = (width: number, em: number): number =>
    Math.ceil((labelEms * em * labels.length) / width);
  // Numerals are short enough to shrink instead, and are harder to read on a slant.
  const maySlant = Boolean(named) && letters > 2;
  const highest = Math.max(0, ...series.flatMap(({ values }) => values.map((value) => value ?? 0)));
  // A caption goes above the bar and its markers, but ignores a guess (a ring) far above them.
  const topOf = (index: number, plot: Plot): number => {
    const heights = (isRing: boolean): number[] =>
      series.flatMap(({ shape, values }) =>
        (shape === "ring") === isRing ? [plot.y(values[index] ?? 0)] : [],
      );
    const top = Math.min(...heights(false));
    return Math.min(top, ...heights(true).filter((ring) => top - ring < 2.6 * plot.em));
  };
  // However many series are dots, one key stands for them all.
  const shapes = new Map(series.map(({ shape, label }) => [shape, label]));
  const keys = Array.from(shapes, ([shape, label]) => ({
    label: shape === "dot" ? t("Each group") : label,
    sample: (
      <Shape shape={shape} x={18} y={shape === "bar" ? 1 : 8} bottom={15} width={20} size={6} />
    ),
  }));
  return (
    <ChartFrame
      {...chart}
      highest={highest * (captions.length > 0 ? 1.08 : 1)}
      keys={keys}
      foot={(width, em) =>
        lines - 1 + (maySlant && crowding(width, em) > 1 ? 0.8 + labelEms * 0.75 : 1.4)
      }
    >
      {(plot) => {
        const band = (plot.right - plot.left) / labels.length;
        const crowd = crowding(plot.right - plot.left, plot.em);
        const roomForCaptions = captions.every(({ length }) => length * 0.65 * plot.em < band);
        const kept = keepsLast ? labels.length - 1 : 0;
        return labels.map((label, index) => {
          const x = plot.left + band * (index + 0.5);
          return (
            <g key={index}>
              {(named || (index - kept) % crowd === 0) && (
                <Label
                  plot={plot}
                  x={x}
                  lines={label}
                  slanted={crowd > 1 && maySlant}
                  size={
                    named ? Math.min(plot.em, (band / lines) * (maySlant ? 0.75 : 0.68)) : plot.em
                  }
                />
              )}
              {roomForCaptions && (
                <text x={x} y={topOf(index, plot) - 0.9 * plot.em} class="axis-label">
                  {captions[index]}
                </text>
              )}
              {series.map(({ shape, values }, at) => {
                const value = values[index];
                const aside =
                  shape === "dot"
                    ? ((at + 0.5) / series.length - 0.5) * Math.min(band * 0.8, 6 * plot.em)
                    : 0;
                const size = Math.min(0.55 * plot.em, band / 2.2);
                return (
                  value !== undefined && (
                    <Shape
                      key={at}
                      shape={shape}
                      x={x + aside}
                      y={plot.y(value)}
                      bottom={plot.bottom}
                      width={Math.min(band * 0.82, 6 * plot.em)}
                      size={size}
                    />
                  )
                );
              })}
            </g>
          );
        });
      }}
    </ChartFrame>
  );
}

function Label({
  plot,
  x,
  lines,
  slanted,
  size,
}: {
  plot: Plot;
  x: number;
  lines: string[];
  slanted: boolean;
  size: number;
}): JSX.Element {
  const at = `translate(${x} ${plot.bottom + plot.em * (slanted ? 0.8 : 1.25)})`;
  return (
    <text
      font-size={size}
      transform={slanted ? `${at} rotate(-50)` : at}
      text-anchor={slanted ? "end" : "middle"}
    >
      {lines.map((line, index) => (
        <tspan key={index} x="0" y={`${index}em`}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

interface ShapeProps {
  shape: Series["shape"];
  x: number;
  y: number;
  bottom: number;
  width: number;
  size: number;
}

function Shape({ shape, x, y, bottom, width, size }: ShapeProps): JSX.Element {
  if (shape === "dot") return <circle class="dot" cx={x} cy={y} r={Math.max(3, size * 0.45)} />;
  if (shape === "ring") return <circle class="ring" cx={x} cy={y} r={size * 1.15} />;
  if (shape === "diamond")
    return (
      <path
        class="diamond"
        d={`M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`}
      />
    );
  return (
    <rect x={x - width / 2} y={y} width={width} height={bottom - y} rx="3" fill={seriesColour(4)} />
  );
}
