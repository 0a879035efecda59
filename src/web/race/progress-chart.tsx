import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { namesOf } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { thinned } from "../charts/frame.tsx";
import { type Curve, LineChart } from "../charts/lines.tsx";
import type { RaceShow, ShowProps } from "./show.ts";

export function ProgressChart({ show, playback }: ShowProps): JSX.Element {
  return useMemo(() => <Chart show={show} />, [show, playback.redrawKey(show.turn.value)]);
}

function Chart({ show: { rules, samples } }: { show: RaceShow }): JSX.Element {
  const names = namesOf(rules).map(shownName);
  const pointsOf = (place: number): Curve["points"] =>
    samples.map(({ turns, runners }) => [turns, runners[place]?.distance ?? 0]);
  const lines = names.map((label, place) => ({ label, points: pointsOf(place) }));
  return (
    <LineChart
      small
      whole
      title={t("The race so far")}
      lines={lines}
      x={{ label: t("Ticks"), format: grouped }}
      y={{ label: t("Squares gone"), format: grouped }}
      table={() => [
        [t("Tick"), ...names],
        ...thinned(samples).map(({ turns, runners }) => [
          turns,
          ...runners.map(({ distance }) => distance),
        ]),
      ]}
    />
  );
}
