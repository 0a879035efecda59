import type { JSX } from "preact";
import { FACES } from "../../chance/two-dice.ts";
import { WeightedTable } from "../../chance/weights.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import type { GameReport } from "../../lab/report.ts";
import { TOO_SMALL_TO_SHOW } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { percent } from "../../wording/figures.ts";
import { snailLesson } from "../../wording/lab-report.ts";
import { DieIcon } from "../art/things.tsx";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "./results.tsx";

export function SnailPicture({ odds }: { odds: GameReport<SnailRules> & SnailOdds }): JSX.Element {
  const table = new WeightedTable(odds.rules.racers);
  const rows = odds.racers.map(({ name, win }, place) => ({
    name,
    win,
    moves: table.chanceOf(place),
  }));
  const best = rows.reduce((best, row) => (row.win > best.win + TOO_SMALL_TO_SHOW ? row : best));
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
        {odds.rules.dice && <DiceGrid />}
      </section>
    </>
  );
}

function DiceGrid(): JSX.Element {
  const die = (face: number): JSX.Element => (
    <>
      <DieIcon face={face} />
      <span class="unseen">{face}</span>
    </>
  );
  return (
    <table class="dice-grid">
      <caption>Six of the 36 rolls total 7, and none totals 1.</caption>
      <thead>
        <tr>
          <th scope="col">+</th>
          {FACES.map((face) => (
            <th key={face} scope="col">
              {die(face)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FACES.map((first) => (
          <tr key={first}>
            <th scope="row">{die(first)}</th>
            {FACES.map((second) => (
              <td key={second} class={first + second === 7 ? "seven" : ""}>
                {first + second}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
