import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { namesOf } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { thinned } from "../charts/frame.tsx";
import { LineChart } from "../charts/lines.tsx";
import type { Playback } from "../playback.ts";
import type { RaceShow } from "./show.ts";

export function ProgressChart({
  show,
  playback,
}: {
  show: RaceShow;
  playback: Playback;
}): JSX.Element {
  return useMemo(() => <Chart show={show} />, [show, playback.redrawKey(show.turn.value)]);
}

function Chart({ show: { rules, samples } }: { show: RaceShow }): JSX.Element {
  const names = namesOf(rules).map(shownName);
  const lines = names.map((label, place) => {
    return {
      label,
      points: samples.map(({ turns, runners }): [number, number] => [
        turns,
        runners[place]?.distance ?? 0,
      ]),
    };
  });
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
