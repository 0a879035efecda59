import type { JSX } from "preact";
import { labelsOf } from "../../games/snails/labels.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { formatMoney, parseMoney } from "../../input/money.ts";
import type { GameReport } from "../../lab/report.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { toLocal } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { FULL_BUDGET, favouritesOf } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { titlesOf } from "../../wording/lab-report.ts";
import { bankrollText, fairnessText } from "../../wording/odds-report.ts";
import { Table } from "../charts/frame.tsx";
import { Field } from "../parts/fields.tsx";
import { amend, type GameLink } from "../route.ts";
import { useCalculation, waiting } from "./workers.ts";

interface Props {
  link: GameLink;
  odds: GameReport<SnailRules> & SnailOdds;
}

export function BetPicture({ link, odds }: Props): JSX.Element {
  const [favourite = 0] = favouritesOf(odds.racers.map(({ win }) => win));
  const labels = labelsOf(odds.rules);
  return (
    <>
      <section class="card">
        <h3>{t("Is the bet fair?")}</h3>
        <p>
          {t("A win adds {payout} times the bet.", {
            payout: toLocal(`${odds.rules.payout}`),
          })}
        </p>
        <Table
          rows={[
            [t("Snail"), t("A bet of one dollar, on average")],
            ...odds.racers.map(({ expectedGain }, place) => [
              itemAt(labels, place),
              fairnessText(expectedGain),
            ]),
          ]}
        />
      </section>
      <Bankroll link={link} odds={odds} favourite={favourite} />
    </>
  );
}

const AMOUNT_LABELS = { money: msg("Start with"), bet: msg("Bet each race"), goal: msg("Goal") };

function Bankroll({
  link,
  odds: { racers, rules },
  favourite,
}: Props & { favourite: number }): JSX.Element {
  const { money = STARTING_MONEY, bet = 50_00, goal = 400_00, pick = favourite + 1 } = link;
  const plan = { money, bet, goal };
  const snail = racers[pick - 1];
  const key = snail && JSON.stringify([plan, snail.win, rules.payout]);
  const prospects = useCalculation(key, async (jobs) =>
    jobs.bankroll(plan, snail?.win ?? 0, rules.payout, FULL_BUDGET),
  );
  const lines = (): string[] => {
    if (!snail) return [t("Choose a snail to back.")];
    if (!prospects) return [waiting()];
    return prospects.ok
      ? bankrollText(plan, itemAt(titlesOf(rules), pick - 1), prospects.value)
      : [worded(prospects.reason)];
  };
  return (
    <section class="card bankroll">
      <h3>{t("Reach a goal, or go broke?")}</h3>
      <div class="controls">
        <label class="select">
          {
            // Translators: to bet on. A list of snails follows.
            t("bet::Back")
          }
          <select
            value={`${pick}`}
            onChange={(event) => amend({ ...link, pick: Number(event.currentTarget.value) })}
          >
            {labelsOf(rules).map((label, place) => (
              <option key={label} value={`${place + 1}`}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {(["money", "bet", "goal"] as const).map((amount) => (
          <Field
            key={amount}
            numeric
            label={worded(AMOUNT_LABELS[amount])}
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
