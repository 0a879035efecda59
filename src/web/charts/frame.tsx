// What every chart has: a title, labelled axes, a key, and its figures as a table.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { roundStep } from "../../lab/histogram.ts";
import { t } from "../../language/messages.ts";
import { percentage, rounded } from "../../language/numbers.ts";
import { FittedSvg, type Size } from "../parts/fitted-svg.tsx";
import { rich } from "../parts/rich.tsx";
import { AxisLabel } from "./lettering.tsx";

export type Row = (string | number)[];

export interface Axis {
  label: string;
  format: (value: number) => string;
}

export interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The size of the lettering, which grows on a projector. */
  em: number;
  y: (value: number) => number;
}

export interface ChartProps {
  title: string;
  /** The header row, then the figures. Worked out only when the table is opened. */
  table: () => Row[];
  /** Said under the table, and worked out with it. */
  tableNote?: () => string;
  footnote?: string;
  /** Stands beside the title, to choose what is charted. */
  control?: JSX.Element;
  small?: boolean;
  /** Whether the values are counts, with nothing between whole numbers. */
  whole?: boolean;
}

interface Props extends ChartProps {
  xLabel?: string;
  y: Axis;
  highest: number;
  /** Lines of room under the plot, for the labels along it. */
  foot: (width: number, em: number) => number;
  keys: { label: string; sample: JSX.Element }[];
  children: (plot: Plot) => ComponentChildren;
}

/** Round values from 0 to at least `highest`. */
export function ticksUpTo(highest: number, aboutHowMany: number, whole = false): number[] {
  const step = Math.max(whole ? 1 : 0, roundStep((highest || 1) / aboutHowMany));
  return Array.from(
    { length: Math.ceil((highest || 1) / step - 1e-9) + 1 },
    (_, index) => index * step,
  );
}

/** With as few decimals as it needs, and at most two: "25%", "12.5%". */
export function shortPercent(share: number): string {
  const percent = share * 100;
  const decimals = [0, 1].find((few) => rounded(percent, few) === rounded(percent, 2));
  return percentage(share, decimals ?? 2);
}

export function shareAxis(label: string): Axis {
  return { label, format: shortPercent };
}

export function seriesColour(index: number): string {
  return `var(--series-${index % 8})`;
}

export function ChartFrame(props: Props): JSX.Element {
  const { title, keys, small, table, tableNote, footnote, control } = props;
  const [open, setOpen] = useState(false);
  return (
    <figure class={control ? "card chart with-control" : "card chart"}>
      <figcaption>{title}</figcaption>
      {control}
      <FittedSvg
        class={small ? "plot small" : "plot"}
        label={t("Chart: {title}. Its figures are in the table that follows.", { title })}
      >
        {(size) => <Axes {...props} size={size} />}
      </FittedSvg>
      {keys.length > 1 && (
        <ul class="key">
          {keys.map(({ label, sample }) => (
            <li key={label}>
              <svg viewBox="0 0 36 16" aria-hidden="true">
                {sample}
              </svg>
              {label}
            </li>
          ))}
        </ul>
      )}
      {footnote && <p>{footnote}</p>}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {rich("Show the figures<unseen>: {title}</unseen>", {
            title,
            unseen: (inside) => <span class="unseen">{inside}</span>,
          })}
        </summary>
        {open && <Table rows={table()} />}
        {open && tableNote && <p class="table-note">{tableNote()}</p>}
      </details>
    </figure>
  );
}

function Axes({
  size,
  xLabel,
  y,
  highest,
  whole,
  foot,
  small,
  children,
}: Props & { size: Size }): JSX.Element {
  const em =
    Number.parseFloat(getComputedStyle(document.documentElement).fontSize) *
    (size.width < 360 ? 0.8 : 1);
  // A low plot has fewer ticks, so that their labels do not touch.
  const isLow = size.height - em * foot(0.8 * size.width, em) < 10 * em;
  const ticks = ticksUpTo(highest, small || isLow ? 3 : 5, whole);
  const most = Math.max(...ticks);
  const left = em * (2.4 + 0.62 * Math.max(...ticks.map((tick) => y.format(tick).length)));
  const right = size.width - 1.6 * em;
  const top = 0.8 * em;
  const bottom = size.height - em * ((xLabel ? 1.6 : 0.3) + foot(right - left, em));
  const plot: Plot = {
    left,
    right,
    top,
    bottom,
    em,
    y: (value) => bottom - ((bottom - top) * value) / most,
  };
  return (
    <g font-size={em}>
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${left} ${plot.y(tick)})`}>
          <line x2={right - left} class={tick === 0 ? "axis" : "grid"} />
          <text x={-0.4 * em} dy="0.35em" text-anchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      <g transform={`translate(${em} ${size.height}) rotate(-90)`}>
        <AxisLabel
          text={y.label}
          middle={size.height - (top + bottom) / 2}
          room={size.height}
          em={em}
        />
      </g>
      {xLabel && (
        <g transform={`translate(0 ${size.height - 0.35 * em})`}>
          <AxisLabel text={xLabel} middle={(left + right) / 2} room={size.width} em={em} />
        </g>
      )}
      {children(plot)}
    </g>
  );
}

/** The first row holds the headings, and each later row starts with its own. */
export function Table({ rows: [headings = [], ...rows] }: { rows: Row[] }): JSX.Element {
  // No figure or name is broken. A table too wide for that stands its headings on end, and if
  // that is not enough it scrolls instead, by keyboard too.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fits = (isOnEnd: boolean): boolean => {
      element.toggleAttribute("data-on-end", isOnEnd);
      return element.scrollWidth <= element.clientWidth;
    };
    element.toggleAttribute("data-on-end", !fits(false) && fits(true));
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the focus
    <div class="table-box" tabIndex={0} ref={box}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** About twenty rows of a long table, evenly spread, with the last among them. */
export function thinned<T>(rows: readonly T[]): T[] {
  const step = Math.ceil(rows.length / 20);
  return rows.filter((_, index) => index % step === 0 || index === rows.length - 1);
}
