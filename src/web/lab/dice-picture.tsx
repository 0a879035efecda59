import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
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
        title={t("The chance of a match within so many rolls")}
        x={{ label: t("Rolls"), format: grouped }}
        y={shareAxis(t("Chance of a match"))}
        lines={[{ label: t("Chance"), points }]}
        marks={[
          { x: medianTurns, label: t("Median {rolls}", { rolls: medianTurns }) },
          { x: meanTurns, label: t("Mean {rolls}", { rolls: meanTurns }) },
        ]}
        table={() => [
          [t("Rolls"), t("Chance")],
          ...thinned(points).map(([rolls, chance]) => [rolls, percent(chance)]),
        ]}
      />
      <section class="card">
        <h3>{t("Why is the median below the mean?")}</h3>
        {diceText(odds).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          <b>
            {t("{most} of games are over within {mean} rolls, yet {few} take more than {long}.", {
              most: percent(chanceWithin(meanTurns, chancePerRoll), 0),
              mean: meanTurns,
              few: percent(1 - chanceWithin(3 * meanTurns, chancePerRoll), 0),
              long: 3 * meanTurns,
            })}
          </b>
        </p>
      </section>
    </>
  );
}
