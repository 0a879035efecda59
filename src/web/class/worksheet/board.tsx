// The worksheet's boards, on which pupils play a race by hand.

import type { JSX } from "preact";
import { WeightedTable } from "../../../chance/weights.ts";
import type { RaceRules } from "../../../games/race/rules.ts";
import { resultsBySnail } from "../../../games/snails/dice.ts";
import { labelsOf } from "../../../games/snails/labels.ts";
import type { SnailRules } from "../../../games/snails/rules.ts";
import { t } from "../../../language/messages.ts";
import { itemAt } from "../../../lists.ts";
import { titlesOf } from "../../../wording/lab-report.ts";
import { Boxes } from "./blanks.tsx";

const MOST_SQUARES = 100;
/** How many boxes and gaps fit beside the names. Short tracks are printed several times. */
const BOXES_ACROSS = 30;

export function SnailBoard({ rules }: { rules: SnailRules }): JSX.Element {
  const { weights } = new WeightedTable(rules.racers);
  const results = resultsBySnail(rules);
  const longest = Math.max(...rules.racers.map(({ steps }) => steps));
  const length = Math.max(1, Math.floor(BOXES_ACROSS / (longest + 1)));
  const races = Array.from({ length }, (_, at) => at + 1);
  const labels = labelsOf(rules);
  const titles = titlesOf(rules);
  return (
    <table class="board">
      <thead>
        <tr>
          <td />
          {races.map((race) => (
            <th key={race} scope="col">
              <small>{longest > 2 ? t("Race {race}", { race }) : race}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rules.racers.map(({ name, steps }, place) => (
          <tr key={name}>
            <th scope="row">
              {labels[place]}{" "}
              <small>
                {rules.dice
                  ? !/^\d+$/.test(itemAt(labels, place)) && results[place]?.join(", ")
                  : t("{tickets, plural, one {# ticket} other {# tickets}}", {
                      tickets: itemAt(weights, place),
                    })}
              </small>
            </th>
            {races.map((race) => (
              <td key={race}>
                <Boxes
                  count={steps}
                  // Translators: {steps} is a number of boxes.
                  name={t("{snail}, race {race}: {steps} to cross off", {
                    snail: itemAt(titles, place),
                    race,
                    steps,
                  })}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RaceBoard({ rules: { length } }: { rules: RaceRules }): JSX.Element {
  if (length > MOST_SQUARES)
    return <p>{t("The course is too long to draw. Write down each racer's square as you go.")}</p>;
  const name = t("The course, of {length, plural, one {# square} other {# squares}}", { length });
  return <Boxes numbered count={length} name={name} />;
}
