// The teacher's plan for "Which snail would you pick?". It may be projected, so it has no answers.

import type { JSX } from "preact";
import type { Rules } from "../../../games/rules.ts";
import { type Message, msg, t, worded } from "../../../language/messages.ts";
import { sum } from "../../../lists.ts";
import { PANEL_TITLES, type Panel } from "../../lab/panels.ts";

interface Stage {
  minutes: number;
  /** The part of the lab that the class sees meanwhile. */
  panel: Panel;
  task: Message;
}

const STAGES: Stage[] = [
  {
    minutes: 5,
    panel: "run",
    task: msg("Pupils write down a snail, and how often it will win. Enter the class's choice."),
  },
  {
    minutes: 5,
    panel: "results",
    task: msg('Press "Play with real dice". Pupils roll, and you tap the total that they call.'),
  },
  {
    minutes: 12,
    panel: "worksheet",
    task: msg("Each group races on its worksheet, and tallies the winners."),
  },
  {
    minutes: 8,
    panel: "results",
    task: msg("Collect the winners: tap each one, or type a row for each group."),
  },
  {
    minutes: 4,
    panel: "why",
    task: msg('Tap a total in the grid, and let pupils count its cells. Then press "Reveal".'),
  },
  {
    minutes: 6,
    panel: "results",
    task: msg("Compare each group, and then the whole class, with the true odds. Which is closer?"),
  },
  {
    minutes: 10,
    panel: "rules",
    task: msg(
      'Pupils propose a number of steps for each snail. Type them in, and watch the gap. Then press "Make it fair".',
    ),
  },
];

/** The plan is for snails that are moved by the total of two dice. */
export function hasPlan(rules: Rules): boolean {
  return rules.game === "snails" && rules.dice === 2;
}

export function PlanPage(): JSX.Element {
  return (
    <section class="paper plan">
      <h2>{t("Lesson plan: which snail would you pick?")}</h2>
      <p>
        {t("For ages 11 to 14, in {minutes} minutes. Each group needs two dice and a worksheet.", {
          minutes: sum(STAGES.map(({ minutes }) => minutes)),
        })}
      </p>
      <h3>{t("Aim")}</h3>
      <p>
        {t(
          "Pupils find probabilities by counting a sample space, and see relative frequency come closer to theoretical probability as results are pooled.",
        )}
      </p>
      <ol>
        {STAGES.map(({ minutes, panel, task }, place) => (
          <li key={place}>
            <h3>
              {t('{minutes} minutes, under "{panel}"', { minutes, panel: PANEL_TITLES[panel] })}
            </h3>
            {worded(task)}
          </li>
        ))}
      </ol>
    </section>
  );
}
