import type { JSX } from "preact";
import { grouped } from "../../language/numbers.ts";
import { chanceWithin, type DiceOdds } from "../../odds/dice.ts";
import { percent } from "../../wording/figures.ts";
import { diceText } from "../../wording/odds-report.ts";
import { shareAxis, thinned } from "../charts/frame.tsx";
import { LineChart } from "../charts/lines.tsx";

export function DicePicture({ odds }: { odds: DiceOdds }): JSX.Element {
  const { chancePerRoll, meanTurns, medianTurns } = odds;
  const points = Array.from({ length: 4 * meanTurns + 1 }, (_, rolls): [number, number] => [
    rolls,
    chanceWithin(rolls, chancePerRoll),
  ]);
  return (
    <>
      <LineChart
        title="The chance of a match within so many rolls"
        x={{ label: "Rolls", format: grouped }}
        y={shareAxis("Chance of a match")}
        lines={[{ label: "Chance", points }]}
        marks={[
          { x: medianTurns, label: `Median ${medianTurns}` },
          { x: meanTurns, label: `Mean ${meanTurns}` },
        ]}
        table={() => [
          ["Rolls", "Chance"],
          ...thinned(points).map(([rolls, chance]) => [rolls, percent(chance)]),
        ]}
      />
      <section class="card">
        <h3>Why is the median below the mean?</h3>
        {diceText(odds).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          <b>
            {percent(chanceWithin(meanTurns, chancePerRoll), 0)} of games are over within{" "}
            {meanTurns} rolls, yet {percent(1 - chanceWithin(3 * meanTurns, chancePerRoll), 0)} take
            more than {3 * meanTurns}.
          </b>
        </p>
      </section>
    </>
  );
}
