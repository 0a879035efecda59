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
  const runners = rules.racers.flatMap(({ weight }, place) => (weight > 0 ? place : []));
  const [pick = 0] = runners;
  // A program often has a copy of its code for each snail, and a mistake in only one copy.
  const picks = new Set([...runners.slice(0, 2), ...runners.slice(-1)]);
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
  const rivalOf = (snail: number): number => (snail === 0 ? 1 : 0);
  const betOn = (snail: number): string[] => [`${snail + 1}`, bet];
  return {
    title: t(
      "Snail Races. Start your program afresh for each step, so that it has its starting money. Then type what the step says. The words that come back are ours; yours may differ.",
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
      ...[...picks].map((snail) => ({
        type: inTurn(...betOn(snail)),
        // Translators: {win} and {loss} are quoted sentences that the game prints.
        expect: t("After a win, {win} After a loss, {loss}", {
          win: last(snail, ...betOn(snail)),
          loss: last(rivalOf(snail), ...betOn(snail)),
        }),
      })),
      {
        type: watch,
        expect: t("A race is run, and nothing changes: {said}", { said: last(pick, watch) }),
      },
      { type: t("0, at once"), expect: last(pick, "0") },
      { type: t("0, after a win"), expect: last(pick, ...betOn(pick), "0") },
      {
        type: t("{number}, then all the money, until it is lost", { number: pick + 1 }),
        expect: t("The game ends by itself: {said}", {
          said: last(rivalOf(pick), `${pick + 1}`, "all"),
        }),
      },
    ],
  };
}
