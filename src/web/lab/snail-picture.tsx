import type { JSX } from "preact";
import { WeightedTable } from "../../chance/weights.ts";
import { rollsOf } from "../../games/snails/dice.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import type { GameReport } from "../../lab/report.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { favouritesOf } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { percent } from "../../wording/figures.ts";
import { snailLesson, titlesOf } from "../../wording/lab-report.ts";
import { moveChanceText } from "../../wording/move-chance.ts";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";
import { DiceGrid, LitGrid } from "./dice-grid.tsx";

export function SnailPicture({ odds }: { odds: GameReport<SnailRules> & SnailOdds }): JSX.Element {
  const table = new WeightedTable(odds.rules.racers);
  const labels = labelsOf(odds.rules);
  const rows = odds.racers.map(({ win }, place) => ({
    name: itemAt(labels, place),
    win,
    moves: table.chanceOf(place),
  }));
  const [favourite = 0] = favouritesOf(rows.map(({ win }) => win));
  const best = itemAt(rows, favourite);
  if (isOneRoll(odds.rules))
    return (
      <section class="card">
        <h3>{t("Why?")}</h3>
        <p>
          {t(
            "The sample space is every roll that can happen. A fair die has six, all equally likely, so each has a theoretical probability of 1/6.",
          )}
        </p>
        <DiceGrid dice="one" rules={odds.rules} />
      </section>
    );
  return (
    <>
      <BarChart
        named
        title={t("The chance of moving, and the chance of winning")}
        xLabel={t("Snail")}
        y={shareAxis(t("Chance"))}
        labels={rows.map(({ name }) => name)}
        series={[
          { label: t("Moves on a turn"), shape: "bar", values: rows.map(({ moves }) => moves) },
          { label: t("Wins the race"), shape: "diamond", values: rows.map(({ win }) => win) },
        ]}
        table={() => [
          [t("Snail"), t("verb::Moves"), t("Wins")],
          ...rows.map(({ name, win }, place) => [
            name,
            moveChanceText(odds.rules, place),
            percent(win),
          ]),
        ]}
      />
      <section class="card">
        <h3>{t("Why?")}</h3>
        <p>
          <b>
            {t("{snail} moves on {moves} of turns, and wins {wins} of races.", {
              snail: itemAt(titlesOf(odds.rules), favourite),
              moves: moveChanceText(odds.rules, favourite),
              wins: percent(best.win, 1),
            })}
          </b>
        </p>
        {odds.rules.dice && (
          <>
            <p>
              {t(
                "Here is the sample space: all {count} rolls that can happen, and whose they are.",
                { count: rollsOf(odds.rules.dice).length },
              )}
            </p>
            <LitGrid dice={odds.rules.dice} rules={odds.rules} withCount />
          </>
        )}
        <p>{snailLesson(odds.rules)}</p>
      </section>
    </>
  );
}
