// The second and third steps of a lab: run trials, and reveal the odds.

import type { JSX } from "preact";
import { TRIALS } from "../../formats/rules/limits.ts";
import type { Parsed } from "../../input/parsed.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import type { Odds } from "../../lab/report.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped, toLocal } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { isSettled } from "../../odds/distribution.ts";
import { average, percent } from "../../wording/figures.ts";
import { runText, titlesOf, trialNoun, trialText, verdictText } from "../../wording/lab-report.ts";
import { CALLED_OFF } from "../../wording/odds-report.ts";
import { shortPercent } from "../charts/frame.tsx";
import { amend, type GameLink, playAgain } from "../route.ts";
import type { Lesson } from "../visit/lessons.ts";
import { changeLesson } from "./lesson.ts";
import { LAB_PARTS } from "./parts.tsx";
import type { Run } from "./run.ts";
import { waiting } from "./workers.ts";

export function RunStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const wanted = link.trials ?? 0;
  const { trials, unfinished } = run.summary.value;
  const running = trials < wanted;
  const trial = trialNoun(link.rules);
  const amounts = isOneRoll(link.rules) ? [1, 6, 60, 600, 60_000] : [1, 10, 100, 1000, 100_000];
  const stop = (): void => amend({ ...link, trials: run.sample.counts.trials || undefined });
  const startAgain = (): void => {
    if (wanted > 0) playAgain({ ...link, trials: undefined });
  };
  return (
    <section class="card step">
      <h2>{t("Run more {trial, select, roll {rolls} game {games} other {races}}", { trial })}</h2>
      <div class="controls amounts">
        {amounts.map((more) => (
          <button
            key={more}
            type="button"
            class="gold"
            aria-label={t("Run {count, number}", { count: more })}
            onClick={() => amend({ ...link, trials: Math.min(TRIALS.most, wanted + more) })}
          >
            {grouped(more)}
          </button>
        ))}
      </div>
      <div class="controls">
        <button type="button" aria-disabled={wanted === 0} onClick={running ? stop : startAgain}>
          {running ? t("Stop") : t("Start again")}
        </button>
        <b class="so-far">
          {running
            ? t("Running...")
            : t(
                "{trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} so far",
                { trial, trials },
              )}
        </b>
        {running && <progress aria-label={t("Trials run")} value={trials} max={wanted} />}
      </div>
      <p role="status" class="run-news">
        {running ? waiting("") : newsOf(run)}
      </p>
      {unfinished > 0 && <p>{worded(CALLED_OFF)}</p>}
    </section>
  );
}

/** Said once, when the trials are in. On a phone it also stands in for the charts, which are out of sight. */
function newsOf(run: Run): string {
  const summary = run.summary.value;
  if (summary.trials === 0)
    return t(
      "Press a number to run {trial, select, roll {that many rolls} game {that many games} other {that many races}}.",
      { trial: trialNoun(summary.rules) },
    );
  return run.single ? trialText(summary.rules, run.single) : runText(summary);
}

interface RevealProps {
  link: GameLink;
  run: Run;
  lesson: Lesson;
  odds: Parsed<Odds> | undefined;
}

export function RevealStep({ link, run, lesson, odds }: RevealProps): JSX.Element {
  const shown = lesson.revealed;
  const summary = run.summary.value;
  const running = summary.trials < (link.trials ?? 0);
  return (
    <section class="card step reveal">
      <div class="controls">
        <h2>{t("The true odds")}</h2>
        <button
          type="button"
          class={shown ? "" : "main"}
          onClick={() => changeLesson(link.rules.game, { revealed: !shown })}
        >
          {shown ? t("Hide") : t("Reveal")}
        </button>
      </div>
      {/* Only the headline is announced, since the rest changes with every guess and run. */}
      <p class={shown ? "" : "hint"}>
        <b role="status">{shown ? headline(odds) : ""}</b>{" "}
        {shown
          ? odds?.ok && guessText(odds.value, lesson)
          : t(
              "The true odds, or theoretical probability, are calculated, not sampled. Make your guess before you look!",
            )}
      </p>
      {odds?.ok && !running && <p>{verdictText(summary, odds.value)}</p>}
    </section>
  );
}

function headline(odds: Parsed<Odds> | undefined): string {
  if (!odds) return waiting();
  if (!odds.ok) return worded(odds.reason);
  const titles = titlesOf(odds.value.rules);
  const racers = odds.value.racers?.map((racer, place) => ({
    ...racer,
    name: itemAt(titles, place),
  }));
  return LAB_PARTS[odds.value.game].headline({ ...odds.value, racers });
}

function guessText(odds: Odds, { guess: { who, amount } }: Lesson): string {
  if (!odds.racers) {
    const mean = t("A match takes {mean} rolls on average.", {
      mean: average(odds.meanTurns ?? 0),
    });
    if (amount === undefined) return mean;
    return `${mean} ${t("You guessed {guess}.", { guess: toLocal(`${amount}`) })}`;
  }
  const racer = odds.racers.find(({ name }) => name === who);
  if (!racer || !isSettled(odds)) return "";
  const name = itemAt(titlesOf(odds.rules), odds.racers.indexOf(racer));
  const chance = percent(racer.win, 1);
  return amount === undefined
    ? t("For {name} (your guess) the true chance is {chance}.", { name, chance })
    : t("For {name} you guessed {guess}, and the true chance is {chance}.", {
        name,
        guess: shortPercent(amount / 100),
        chance,
      });
}
