import type { JSX } from "preact";
import { withCommas } from "../../dialogue/plain-text.ts";
import { namesOf } from "../../games/rules.ts";
import { thinned } from "../charts/frame.tsx";
import { LineChart } from "../charts/lines.tsx";
import type { RaceShow } from "./show.ts";

export function ProgressChart({ show }: { show: RaceShow }): JSX.Element {
  const [names, samples] = [namesOf(show.rules), show.charted.value];
  const lines = names.map((label, place) => {
    return {
      label,
      points: samples.map(({ turn, runners }): [number, number] => [
        turn,
        runners[place]?.distance ?? 0,
      ]),
    };
  });
  return (
    <LineChart
      small
      whole
      title="The race so far"
      lines={lines}
      x={{ label: "Ticks", format: withCommas }}
      y={{ label: "Squares gone", format: withCommas }}
      table={() => [
        ["Tick", ...names],
        ...thinned(samples).map(({ turn, runners }) => [
          turn,
          ...runners.map(({ distance }) => distance),
        ]),
      ]}
    />
  );
}
