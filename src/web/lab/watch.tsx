// Choosing a trial, and watching it in the game's own view.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { trialSeeds } from "../../chance/seeds.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import { TRIAL_NUMBER } from "../../games/limits.ts";
import { namesOf } from "../../games/rules.ts";
import { snailRacer } from "../../games/snails/race.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { parseWhole } from "../../input/numbers.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import { winnerText } from "../../lab/batch.ts";
import type { Trial } from "../../lab/trials.ts";
import { NOUNS } from "../../wording/figures.ts";
import { DiceTable, EveryRoll, Rolling } from "../dice/dice-view.tsx";
import { Field } from "../parts/fields.tsx";
import { PlaybackControls, SpeedControl } from "../parts/playback-controls.tsx";
import { type Playable, type Playback, usePlayback } from "../playback.ts";
import { RaceView } from "../race/race-view.tsx";
import { type GameLink, go, hrefOf } from "../route.ts";
import { Crawl, Track } from "../snails/track.tsx";
import { CsvButton } from "./csv-button.tsx";
import type { Run } from "./run.ts";

export function WatchStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const { trials } = run.summary.value;
  const { shortest, longest, firsts } = run.tally;
  const names = namesOf(link.rules);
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
                  Trial {withCommas(trial.trial)}:{" "}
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
          parse={(text) => parseWhole(text, TRIAL_NUMBER)}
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
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <>
      <div class="controls watching">
        <a class="button gold" href={hrefOf({ ...link, watch: undefined })}>
          Back to the lab
        </a>
        <span>
          Trial {withCommas(trial)}, whose seed is {seed}
        </span>
      </div>
      {rules.game === "race" && <RaceView link={link} rules={rules} seed={seed} startsAtOnce />}
      {rules.game === "snails" && <SnailTrial link={link} rules={rules} seed={seed} />}
      {rules.game === "dice" && <DiceTrial link={link} rules={rules} seed={seed} />}
    </>
  );
}

interface TrialProps<R> {
  link: GameLink;
  rules: R;
  seed: string;
}

function SnailTrial({ link, rules, seed }: TrialProps<SnailRules>): JSX.Element {
  const crawl = useMemo(() => new Crawl(rules, snailRacer(rules)(seed, 1)), [seed]);
  const playback = usePlayback(crawl, link.speed, true);
  const { winner, turns } = crawl.race;
  const result = `The winner is ${rules.racers[winner]?.name}, after ${counted(turns.length, "turn")}.`;
  return (
    <div class="stack">
      <Track crawl={crawl} playback={playback} />
      <p class="announcer" role="status">
        {crawl.isOver() ? result : crawl.news.value || "And the snails are off!"}
      </p>
      <Controls link={link} game={crawl} playback={playback} />
    </div>
  );
}

function DiceTrial({ link, rules, seed }: TrialProps<DiceRules>): JSX.Element {
  const rolling = useMemo(() => new Rolling(rules, seed), [seed]);
  const playback = usePlayback(rolling, link.speed, true);
  return (
    <div class="stack">
      <DiceTable rolling={rolling} playback={playback} />
      <Controls link={link} game={rolling} playback={playback} />
      <EveryRoll rolling={rolling} />
    </div>
  );
}

function Controls({
  link,
  game,
  playback,
}: {
  link: GameLink;
  game: Playable;
  playback: Playback;
}): JSX.Element {
  return (
    <div class="controls centred">
      <PlaybackControls playback={playback} over={game.isOver()} />
      <SpeedControl link={link} />
    </div>
  );
}
