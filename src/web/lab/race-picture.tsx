import type { JSX } from "preact";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { fixed, grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { meanMove, moveChances, standardDeviation } from "../../odds/moves.ts";
import { percent } from "../../wording/figures.ts";
import { curveText } from "../../wording/lab-report.ts";
import { shareAxis, Table } from "../charts/frame.tsx";
import { LineChart } from "../charts/lines.tsx";
import { lessonKey } from "../visit/game-key.ts";
import { useCalculation, waiting } from "./workers.ts";

export function RacePicture({ rules }: { rules: RaceRules }): JSX.Element {
  const curve = useCalculation(lessonKey(rules), (jobs) => jobs.winCurve(rules));
  const names = namesOf(rules).map(shownName);
  const points = [...(curve?.points ?? []), ...(curve?.turns ?? [])].sort(
    (a, b) => a.length - b.length,
  );
  const moments = rules.racers.map((racer) => [
    shownName(racer.name),
    fixed(meanMove(moveChances(racer)), 2),
    fixed(standardDeviation(moveChances(racer)), 1),
  ]);
  return (
    <>
      <LineChart
        title={t("The chance of winning, by the length of the course")}
        x={{ label: t("Squares in the course"), format: grouped }}
        y={shareAxis(t("Chance of winning"))}
        lines={names.map((label, place) => ({
          label,
          points: points.map(({ length, wins }) => [length, wins[place] ?? 0]),
        }))}
        marks={curve?.turns.slice(-3).map(({ length }) => ({
          x: length,
          // Translators: on a chart, the length of course at which the favourite changes.
          label: t("Turns at {length, number}", { length }),
        }))}
        table={() => [
          [t("Squares"), ...names],
          ...points.map(({ length, wins }) => [
            grouped(length),
            ...wins.map((win) => percent(win)),
          ]),
        ]}
      />
      <section class="card">
        <h3>{t("Why?")}</h3>
        <p>
          <b>{curve ? curveText(rules, curve) : waiting(t("Trying other lengths..."))}</b>
        </p>
        <Table rows={[[t("Racer"), t("Average move"), t("Usual swing")], ...moments]} />
        <p>
          {t(
            "The swing, or standard deviation, is how far a move usually is from the average. In a short race a few lucky moves can decide it, and no slip goes back past the start, so big swings help. In a long race luck evens out, and the best average move wins.",
          )}
        </p>
      </section>
    </>
  );
}
