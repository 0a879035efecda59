// "Who is winning now?" The race never waits for this: the bars join it when they are ready.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Parsed } from "../../input/parsed.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { sum } from "../../lists.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import type { LiveChances } from "../../odds/live.ts";
import { percent } from "../../wording/figures.ts";
import { coatOf } from "../art/palette.ts";
import { shareAxis, thinned } from "../charts/frame.tsx";
import { type Curve, LineChart } from "../charts/lines.tsx";
import { waiting } from "../lab/workers.ts";
import type { Playback } from "../playback.ts";
import { visit } from "../visit/visit.ts";
import { Checkbox } from "./fields.tsx";

/** A race is watched for minutes, but nobody should wait long for its bars. */
export const LIVE_BUDGET: number = FULL_BUDGET / 3;
const MOST_POINTS = 150;
/** The racers' chances may miss a total of 1 by this much through rounding alone. */
const ROUNDING = 1e-9;

interface Props {
  /** As they are shown. */
  names: string[];
  /** Undefined until they have been calculated. */
  chances: Parsed<LiveChances> | undefined;
  turn: number;
}

/** A tie is listed where the rules allow one, whether or not this race ends in one. */
function outcomesOf(names: string[], [atStart = []]: LiveChances): string[] {
  return withTie(atStart).at(-1) ? [...names, t("A tie")] : names;
}

/** What the racers leave over is the chance of a tie. */
function withTie(wins: number[]): number[] {
  const tie = 1 - sum(wins);
  return [...wins, tie > ROUNDING ? tie : 0];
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
      {t("Who is winning now?")}
    </Checkbox>
  );
}

export function WinningBars({ names, chances, turn }: Props): JSX.Element | null {
  if (!visit.showsChances.value) return null;
  if (!chances?.ok)
    return (
      <p class="hint" role="status">
        {chances ? worded(chances.reason) : waiting()}
      </p>
    );
  const now = withTie(chances.value[turn] ?? []);
  return (
    <ul class="winning" aria-label={t("The chance of winning from here")}>
      {outcomesOf(names, chances.value).map((name, place) => (
        <li key={place}>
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
    const outcomes = outcomesOf(names, all);
    const shown = [...all.entries()]
      .filter(([at]) => at === turn || (at < turn && at % every === 0))
      .map(([at, wins]) => [at, withTie(wins).slice(0, outcomes.length)] as const);
    const lines = outcomes.map(
      (label, place): Curve => ({
        label,
        points: shown.map(([at, wins]) => [at, wins[place] ?? 0]),
      }),
    );
    return (
      <LineChart
        small
        title={t("The chance of winning, as the race went")}
        lines={lines}
        x={{ label: unit, format: grouped }}
        y={shareAxis(t("Chance"))}
        table={() => [
          [unit, ...outcomes],
          ...thinned(shown).map(([at, wins]) => [at, ...wins.map((win) => percent(win, 1))]),
        ]}
      />
    );
  }, [all, playback.redrawKey(turn)]);
}
