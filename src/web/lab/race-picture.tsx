import type { JSX } from "preact";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { grouped } from "../../language/numbers.ts";
import { meanMove, moveChances, standardDeviation } from "../../odds/moves.ts";
import { percent } from "../../wording/figures.ts";
import { curveText } from "../../wording/lab-report.ts";
import { shareAxis, Table } from "../charts/frame.tsx";
import { LineChart } from "../charts/lines.tsx";
import { lessonKey } from "../game-key.ts";
import { useCalculation, waiting } from "./workers.ts";

export function RacePicture({ rules }: { rules: RaceRules }): JSX.Element {
  const curve = useCalculation(lessonKey(rules), (jobs) => jobs.winCurve(rules));
  const names = namesOf(rules);
  const points = [...(curve?.points ?? []), ...(curve?.turns ?? [])].sort(
    (a, b) => a.length - b.length,
  );
  const moments = rules.racers.map((racer) => [
    racer.name,
    meanMove(moveChances(racer)).toFixed(2),
    standardDeviation(moveChances(racer)).toFixed(1),
  ]);
  return (
    <>
      <LineChart
        title="The chance of winning, by the length of the course"
        x={{ label: "Squares in the course", format: grouped }}
        y={shareAxis("Chance of winning")}
        lines={names.map((label, place) => ({
          label,
          points: points.map(({ length, wins }) => [length, wins[place] ?? 0]),
        }))}
        marks={curve?.turns
          .slice(-3)
          .map(({ length }) => ({ x: length, label: `Turns at ${grouped(length)}` }))}
        table={() => [
          ["Squares", ...names],
          ...points.map(({ length, wins }) => [
            grouped(length),
            ...wins.map((win) => percent(win)),
          ]),
        ]}
      />
      <section class="card">
        <h3>Why?</h3>
        <p>
          <b>{curve ? curveText(rules, curve) : waiting("Trying other lengths...")}</b>
        </p>
        <Table rows={[["Racer", "Average move", "Usual swing"], ...moments]} />
        <p>
          The swing, or standard deviation, is how far a move usually is from the average. In a
          short race a few lucky moves can decide it, and no slip goes back past the start, so big
          swings help. In a long race luck evens out, and the best average move wins.
        </p>
      </section>
    </>
  );
}
