// "Who is winning now?" The race never waits for this: the bars join it when they are ready.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Parsed } from "../../input/parsed.ts";
import { withCommas } from "../../input/plain-text.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import type { LiveChances } from "../../odds/live.ts";
import { percent } from "../../wording/figures.ts";
import { coatOf } from "../art/palette.ts";
import { shareAxis, thinned } from "../charts/frame.tsx";
import { type Line, LineChart } from "../charts/lines.tsx";
import { waiting } from "../lab/workers.ts";
import type { Playback } from "../playback.ts";
import { visit } from "../visit.ts";
import { Checkbox } from "./fields.tsx";

/** A race is watched for minutes, but nobody should wait long for its bars. */
export const LIVE_BUDGET: number = FULL_BUDGET / 3;
const MOST_POINTS = 150;

interface Props {
  names: string[];
  /** Undefined until they have been calculated. */
  chances: Parsed<LiveChances> | undefined;
  turn: number;
}

export function WinningSwitch(): JSX.Element {
  const { showsChances } = visit;
  return (
    <Checkbox
      checked={showsChances.value}
      onChange={(on) => {
        showsChances.value = on;
      }}
    >
      Who is winning now?
    </Checkbox>
  );
}

export function WinningBars({ names, chances, turn }: Props): JSX.Element | null {
  if (!visit.showsChances.value) return null;
  if (!chances?.ok)
    return (
      <p class="hint" role="status">
        {chances?.reason ?? waiting()}
      </p>
    );
  const now = chances.value[turn] ?? [];
  return (
    <ul class="winning" aria-label="The chance of winning from here">
      {names.map((name, place) => (
        <li key={name}>
          <span
            class="bar"
            style={{ background: coatOf(place), transform: `scaleX(${now[place] ?? 0})` }}
          />
          <b>{name}</b> <span>{percent(now[place] ?? 0, 1)}</span>
        </li>
      ))}
    </ul>
  );
}

/** The line stops at this turn, so it gives nothing away. */
export function WinningChart({
  names,
  chances,
  turn,
  playback,
  unit,
}: Props & { playback: Playback; unit: string }): JSX.Element | null {
  const all = visit.showsChances.value && chances?.ok ? chances.value : undefined;
  return useMemo(() => {
    if (!all) return null;
    const every = Math.ceil((turn + 1) / MOST_POINTS);
    const shown = [...all.entries()].filter(
      ([at]) => at === turn || (at < turn && at % every === 0),
    );
    const lines = names.map(
      (label, place): Line => ({
        label,
        points: shown.map(([at, wins]) => [at, wins[place] ?? 0]),
      }),
    );
    return (
      <LineChart
        small
        title="The chance of winning, as the race went"
        lines={lines}
        x={{ label: unit, format: withCommas }}
        y={shareAxis("Chance")}
        table={() => [
          [unit, ...names],
          ...thinned(shown).map(([at, wins]) => [at, ...wins.map((win) => percent(win, 1))]),
        ]}
      />
    );
  }, [all, playback.redrawKey(turn)]);
}
