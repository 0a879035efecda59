import { main } from "../../games/snails/dialogue.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { replay } from "../../input/dialogue.ts";
import { formatMoney } from "../../input/money.ts";
import { inEnglish } from "../../language/language.ts";
import { t } from "../../language/messages.ts";
import { type Card, inTurn } from "../card.ts";
import { badChoice, type Purse } from "./scripts.ts";

export function snailCard({ rules, money }: Purse): Card {
  const watch = `${rules.racers.length + 1}`;
  const pick = rules.racers.findIndex(({ weight }) => weight > 0);
  const bet = formatMoney(Math.ceil(money / 4));
  // Every snail but one is held still, to choose the winner.
  const wonBy = (winner: number): SnailRules => ({
    ...rules,
    dice: undefined,
    racers: rules.racers.map((snail, place) => ({ ...snail, weight: Number(place === winner) })),
  });
  // A student's program follows the English brief, so our game is quoted in English.
  const said = (winner: number, ...answers: string[]): string[] =>
    inEnglish(() => replay(main(wonBy(winner), "card", money), answers)).flatMap((step) =>
      step.type === "say" ? [step.text] : [],
    );
  const last = (winner: number, ...answers: string[]): string =>
    `“${said(winner, ...answers).at(-1)}”`;
  const other = pick === 0 ? 1 : 0;
  const backed = [`${pick + 1}`, bet];
  return {
    title: t(
      "Snail Races. Type each of these. The words that come back are ours; yours may differ.",
    ),
    steps: [
      {
        type: badChoice(rules),
        expect: t("The menu asks again, and no race is run: {said}", {
          said: last(pick, badChoice(rules)),
        }),
      },
      ...["0", "-500", formatMoney(money + 1)].map((bad) => ({
        type: inTurn("1", bad),
        expect: t("The bet is asked for again: {said}", { said: last(pick, "1", bad) }),
      })),
      { type: inTurn("1", "0", "0"), expect: t("The bet is asked for a third time.") },
      {
        type: inTurn(...backed),
        // Translators: {win} and {loss} are quoted sentences that the game prints.
        expect: t("After a win, {win} After a loss, {loss}", {
          win: last(pick, ...backed),
          loss: last(other, ...backed),
        }),
      },
      {
        type: watch,
        expect: t("A race is run, and nothing changes: {said}", { said: last(pick, watch) }),
      },
      { type: t("0, at once"), expect: last(pick, "0") },
      { type: t("0, after a win"), expect: last(pick, ...backed, "0") },
      {
        type: t("{number}, then all the money, until it is lost", { number: pick + 1 }),
        expect: t("The game ends by itself: {said}", { said: last(other, `${pick + 1}`, "all") }),
      },
    ],
  };
}
