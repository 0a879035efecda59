import { describe } from "../../formats/rules/rules.ts";
import { spotAt } from "../../games/race/course.ts";
import { judge, step } from "../../games/race/referee.ts";
import { finishDistance, lapDistance, type RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";

import type { Card } from "../card.ts";

export function raceCard(rules: RaceRules): Card {
  const finish = finishDistance(rules);
  const squaresFrom = (distance: number): string =>
    rules.racers
      .map(({ name, moves }) => {
        const landings = moves
          .filter(({ weight }) => weight > 0)
          .map(({ squares }) => step(rules, distance, squares));
        const squares = [...new Set(landings)]
          .sort((a, b) => a - b)
          .map((landing) => `${spotAt(rules, landing).square}`);
        // Translators: {squares} is a list of the numbers of squares.
        return t("{racer} is on {squares}.", {
          racer: shownName(name),
          squares: listed(squares, "or"),
        });
      })
      .join(" ");
  const startOn = (distance: number): string =>
    t("Start everyone on square {square} of lap {lap}, and run one tick, several times", {
      square: spotAt(rules, distance).square,
      lap: spotAt(rules, distance).lap,
    });
  const winners = judge(
    rules,
    rules.racers.map(() => finish),
  ).map((place) => shownName(itemAt(namesOf(rules), place)));
  return {
    title: t("Tortoise and Hare, by {rules}. For these, change your program's starting squares.", {
      rules: describe(rules),
    }),
    steps: [
      ...[
        ...new Set([0, 1, Math.floor(lapDistance(rules) / 2), lapDistance(rules) - 1, finish - 1]),
      ]
        .filter((distance) => distance < finish)
        .map((distance) => ({ type: startOn(distance), expect: squaresFrom(distance) })),
      {
        type: t("Run that last one until they finish together"),
        expect:
          winners.length > 1
            ? t("One result is announced: a tie.")
            : t("One result is announced: a win for {racer}.", { racer: itemAt(winners, 0) }),
      },
    ],
  };
}
