import { ALL_ROLLS, type Roll } from "../../chance/two-dice.ts";
import { Dice, type DiceRules, TARGET } from "../../games/dice/dice.ts";
import { outOfRange } from "../../input/numbers.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { diceOdds } from "../../odds/dice.ts";

import { type Card, inTurn } from "../card.ts";

/** A pair that can come in two orders, and a double. */
export const CARD_TARGETS: Roll[] = [
  [3, 4],
  [6, 6],
];

export function diceCard(): Card {
  const lasts = (targets: Roll): string => {
    const rules: DiceRules = { game: "dice", targets, ordered: false };
    const dice = new Dice(rules, "never rolled");
    const matches = ALL_ROLLS.filter((roll) => dice.matches(roll)).map((roll) =>
      listed(roll.map(String)),
    );
    return t(
      "It stops at the first {rolls}, and its count is the number of rolls printed: {mean, number} on average.",
      { rolls: listed(matches, "or"), mean: diceOdds(rules).meanTurns },
    );
  };
  const refused = [TARGET.least - 1, TARGET.most + 1].map((target) => ({
    type: `${target}`,
    expect: t("The target is asked for again. {why}", { why: outOfRange(TARGET, "") }),
  }));
  return {
    title: t("Target Dice"),
    steps: [
      ...refused,
      ...CARD_TARGETS.map((targets) => ({
        type: inTurn(...targets.map(String)),
        expect: lasts(targets),
      })),
    ],
  };
}
