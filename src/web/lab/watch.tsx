// Choosing a trial, and watching it in the game's own view.

import type { JSX } from "preact";
import { trialSeeds } from "../../chance/seeds.ts";
import { OPTIONS } from "../../formats/options.ts";
import { counted } from "../../input/plain-text.ts";
import { winnerText } from "../../lab/batch.ts";
import type { Trial } from "../../lab/records.ts";
import { grouped } from "../../language/numbers.ts";
import { NOUNS } from "../../wording/figures.ts";
import { titlesOf } from "../../wording/lab-report.ts";
import { Field } from "../parts/fields.tsx";
import { type GameLink, go, hrefOf } from "../route.ts";
import { CsvButton } from "./csv-button.tsx";
import { LAB_PARTS } from "./parts.tsx";
import type { Run } from "./run.ts";

export function WatchStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const { trials } = run.summary.value;
  const { shortest, longest, firsts } = run.sample.records;
  const names = titlesOf(link.rules);
  const offers: [string, Trial | undefined][] = [
    ["The shortest", shortest],
    ["The longest", longest],
    ...names.map((name, place): [string, Trial | undefined] => [
      `A win by ${name}`,
      firsts.get(place),
    ]),
    ["A tie", firsts.get("tie")],
    ["An unfinished race", firsts.get("unfinished")],
  ];
  return (
    <section class="card step">
      <h2>Watch a trial</h2>
      {trials === 0 && (
        <p class="hint">Run some trials, and the most interesting ones will be here.</p>
      )}
      <ul class="offers">
        {offers.map(
          ([label, trial]) =>
            trial && (
              <li key={label}>
                <a class="button" href={hrefOf({ ...link, watch: trial.trial })}>
                  {label}
                </a>
                <span>
                  Trial {grouped(trial.trial)}:{" "}
                  {[winnerText(trial, names), counted(trial.turns, NOUNS[link.rules.game].turn)]
                    .filter(Boolean)
                    .join(", ")}
                </span>
              </li>
            ),
        )}
      </ul>
      <div class="controls">
        <Field
          numeric
          label="Trial number"
          value=""
          button="Watch"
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
          Back to the lab
        </a>
        <span>
          Trial {grouped(trial)}, whose seed is {seed}
        </span>
      </div>
      {LAB_PARTS[rules.game].trial(link, seed)}
    </>
  );
}
