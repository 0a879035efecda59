// Choosing a trial, and watching it in the game's own view.

import type { JSX } from "preact";
import { trialSeeds } from "../../chance/seeds.ts";
import { OPTIONS } from "../../formats/options.ts";
import type { Rules } from "../../games/rules.ts";
import type { Trial } from "../../lab/records.ts";
import { t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { titlesOf } from "../../wording/lab-report.ts";
import { Field } from "../parts/fields.tsx";
import { type GameLink, go, hrefOf } from "../route.ts";
import { CsvButton } from "./csv-button.tsx";
import { LAB_PARTS } from "./parts.tsx";
import type { Run } from "./run.ts";

function captionOf(result: Trial, rules: Rules): string {
  const { trial, turns } = result;
  const winners = result.winners.map((place) => itemAt(titlesOf(rules), place));
  const length = t(
    "{game, select, dice {{turns, plural, one {# roll} other {# rolls}}} snails {{turns, plural, one {# turn} other {# turns}}} other {{turns, plural, one {# tick} other {# ticks}}}}",
    { game: rules.game, turns },
  );
  const facts = [listed(winners), length].filter(Boolean).join(", ");
  // Translators: {facts} is a list of the winner and the length, such as "Hare, 12 ticks".
  return t("Trial {trial, number}: {facts}", { trial, facts });
}

export function WatchStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const { trials } = run.summary.value;
  const { shortest, longest, firsts } = run.sample.records;
  const names = titlesOf(link.rules);
  const offers: [string, Trial | undefined][] = [
    [t("The shortest"), shortest],
    [t("The longest"), longest],
    ...names.map((name, place): [string, Trial | undefined] => [
      t("A win by {name}", { name }),
      firsts.get(place),
    ]),
    [t("A tie"), firsts.get("tie")],
    [t("An unfinished race"), firsts.get("unfinished")],
  ];
  return (
    <section class="card step">
      <h2>{t("Watch a trial")}</h2>
      {trials === 0 && (
        <p class="hint">{t("Run some trials, and the most interesting ones will be here.")}</p>
      )}
      <ul class="offers">
        {offers.map(
          ([label, trial]) =>
            trial && (
              <li key={label}>
                <a class="button" href={hrefOf({ ...link, watch: trial.trial })}>
                  {label}
                </a>
                <span>{captionOf(trial, link.rules)}</span>
              </li>
            ),
        )}
      </ul>
      <div class="controls">
        <Field
          numeric
          label={t("Trial number")}
          value=""
          button={t("verb::Watch")}
          parse={OPTIONS.watch.parse}
          onValue={(watch) => go({ ...link, watch })}
        />
        {trials > 0 && <CsvButton key={hrefOf(link)} link={link} trials={trials} />}
      </div>
    </section>
  );
}

export function Watching({ link, trial }: { link: GameLink; trial: number }): JSX.Element {
  const { rules } = link;
  const seed = trialSeeds(link.seed)(trial);

  return (
    <>
      <div class="controls watching">
        <a class="button gold" href={hrefOf({ ...link, watch: undefined })}>
          {t("Back to the lab")}
        </a>
        <span>{t("Trial {trial, number}, whose seed is {seed}", { trial, seed })}</span>
      </div>
      {LAB_PARTS[rules.game].trial(link, seed)}
    </>
  );
}
