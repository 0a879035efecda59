import type { JSX } from "preact";
import { FACES } from "../../chance/two-dice.ts";
import { WeightedTable } from "../../chance/weights.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { formatMoney, parseMoney } from "../../input/money.ts";
import type { GameReport } from "../../lab/report.ts";
import { FULL_BUDGET, TOO_SMALL_TO_SHOW } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { percent } from "../../wording/figures.ts";
import { snailLesson } from "../../wording/lab-report.ts";
import { bankrollText, fairnessText } from "../../wording/odds-report.ts";
import { DieIcon } from "../art/things.tsx";
import { BarChart } from "../charts/bars.tsx";
import { Table } from "../charts/frame.tsx";
import { Field } from "../parts/fields.tsx";
import { amend, type GameLink } from "../route.ts";
import { visit } from "../visit.ts";
import { shareAxis } from "./results.tsx";
import { useCalculation } from "./workers.ts";

interface Props {
  link: GameLink;
  odds: GameReport<SnailRules> & SnailOdds;
}

export function SnailPicture({ link, odds }: Props): JSX.Element {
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
      {!visit.guessing.value && (
        <>
          <section class="card">
            <h3>Is the bet fair?</h3>
            <p>A win adds {odds.rules.payout} times the bet.</p>
            <Table
              rows={[
                ["Snail", "A bet of one dollar, on average"],
                ...odds.racers.map(({ name, expectedGain }) => [name, fairnessText(expectedGain)]),
              ]}
            />
          </section>
          <Bankroll link={link} odds={odds} favourite={rows.indexOf(best)} />
        </>
      )}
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

const AMOUNT_LABELS = { money: "Start with", bet: "Bet each race", goal: "Goal" };

function Bankroll({
  link,
  odds: { racers, rules },
  favourite,
}: Props & { favourite: number }): JSX.Element {
  const { money = STARTING_MONEY, bet = 50_00, goal = 400_00, pick = favourite + 1 } = link;
  const plan = { money, bet, goal };
  const snail = racers[pick - 1];
  const prospects = useCalculation(
    snail && JSON.stringify([plan, snail.win, rules.payout]),
    async (jobs) => {
      return jobs.bankroll(plan, snail?.win ?? 0, rules.payout, FULL_BUDGET);
    },
  );
  const lines = (): string[] => {
    if (!snail) return ["Choose a snail to back."];
    if (!prospects) return ["Calculating..."];
    return prospects.ok ? bankrollText(plan, snail.name, prospects.value) : [prospects.reason];
  };
  return (
    <section class="card bankroll">
      <h3>Reach a goal, or go broke?</h3>
      <div class="controls">
        <label class="select">
          Back
          <select
            value={`${pick}`}
            onChange={(event) => amend({ ...link, pick: Number(event.currentTarget.value) })}
          >
            {racers.map(({ name }, place) => (
              <option key={name} value={`${place + 1}`}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {(["money", "bet", "goal"] as const).map((amount) => (
          <Field
            key={amount}
            numeric
            label={AMOUNT_LABELS[amount]}
            value={formatMoney(plan[amount])}
            parse={parseMoney}
            onValue={(cents) => amend({ ...link, [amount]: cents })}
          />
        ))}
      </div>
      <p role="status" class="lines">
        {lines().join("\n")}
      </p>
    </section>
  );
}
