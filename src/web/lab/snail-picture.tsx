import type { JSX } from "preact";
import { itemAt } from "../../chance/lists.ts";
import { WeightedTable } from "../../chance/weights.ts";
import { rollsOf } from "../../games/snails/dice.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import type { GameReport } from "../../lab/report.ts";
import { favouritesOf } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { percent } from "../../wording/figures.ts";
import { snailLesson } from "../../wording/lab-report.ts";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";
import { DiceGrid } from "./dice-grid.tsx";

export function SnailPicture({ odds }: { odds: GameReport<SnailRules> & SnailOdds }): JSX.Element {
  const table = new WeightedTable(odds.rules.racers);
  const rows = odds.racers.map(({ name, win }, place) => ({
    name,
    win,
    moves: table.chanceOf(place),
  }));
  const best = itemAt(rows, favouritesOf(rows.map(({ win }) => win))[0] ?? 0);
  return (
    <>
      <BarChart
        named
        title="The chance of moving, and the chance of winning"
        xLabel="Snail"
        y={shareAxis("Chance")}
        labels={rows.map(({ name }) => name)}
        series={[
          { label: "Moves on a turn", shape: "bar", values: rows.map(({ moves }) => moves) },
          { label: "Wins the race", shape: "diamond", values: rows.map(({ win }) => win) },
        ]}
        table={() => [
          ["Snail", "Moves", "Wins"],
          ...rows.map(({ name, moves, win }) => [name, percent(moves), percent(win)]),
        ]}
      />
      <section class="card">
        <h3>Why?</h3>
        <p>
          <b>
            {best.name} moves on {percent(best.moves, 1)} of turns, and wins {percent(best.win, 1)}{" "}
            of races.
          </b>
        </p>
        <p>{snailLesson(odds.rules)}</p>
        {odds.rules.dice && (
          <>
            <p>Here are the {rollsOf(odds.rules.dice).length} rolls, and whose they are.</p>
            <DiceGrid dice={odds.rules.dice} rules={odds.rules} />
          </>
        )}
      </section>
    </>
  );
}
