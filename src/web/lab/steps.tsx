// The second and third steps of a lab: run trials, and reveal the odds.

import type { JSX } from "preact";
import { TRIALS } from "../../formats/limits.ts";
import type { Parsed } from "../../input/parsed.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import type { Odds } from "../../lab/report.ts";
import type { Simulation } from "../../lab/simulation.ts";
import { isSettled } from "../../odds/distribution.ts";
import { average, NOUNS, percent } from "../../wording/figures.ts";
import { verdictText } from "../../wording/lab-report.ts";
import { CALLED_OFF, meanText } from "../../wording/odds-report.ts";
import { amend, type GameLink, playAgain } from "../route.ts";
import { changeLesson, type Lesson } from "./lesson.ts";
import { LAB_PARTS } from "./parts.tsx";
import type { Run } from "./run.ts";
import { waiting } from "./workers.ts";

export function RunStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const wanted = link.trials ?? 0;
  const { trials, unfinished } = run.summary.value;
  const running = trials < wanted;
  const noun = NOUNS[link.rules.game].game;
  const stop = (): void => amend({ ...link, trials: run.sample.counts.trials || undefined });
  const startAgain = (): void => {
    if (wanted > 0) playAgain({ ...link, trials: undefined });
  };
  return (
    <section class="card step">
      <h2>Run more {noun}s</h2>
      <div class="controls amounts">
        {[1, 10, 100, 1000, 100_000].map((more) => (
          <button
            key={more}
            type="button"
            class="gold"
            aria-label={`Run ${withCommas(more)}`}
            onClick={() => amend({ ...link, trials: Math.min(TRIALS.most, wanted + more) })}
          >
            {withCommas(more)}
          </button>
        ))}
      </div>
      <div class="controls">
        <button type="button" aria-disabled={wanted === 0} onClick={running ? stop : startAgain}>
          {running ? "Stop" : "Start again"}
        </button>
        <b role="status" class="so-far">
          {running ? waiting("Running...") : `${counted(trials, noun)} so far`}
        </b>
        {running && <progress aria-label="Trials run" value={trials} max={wanted} />}
      </div>
      {trials > 0 && <p class="so-far-in-brief">{inBrief(run.summary.value)}</p>}
      {unfinished > 0 && <p>{CALLED_OFF}</p>}
    </section>
  );
}

/** On a phone the charts are out of sight, so the button needs an answer beside it. */
function inBrief({ game, racers, meanTurns }: Simulation): string {
  const [best] = [...racers].sort((a, b) => b.wins - a.wins);
  return best
    ? `${best.name} has won ${withCommas(best.wins)}, or ${percent(best.share, 1)}.`
    : meanText(game, meanTurns);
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
        <h2>The true odds</h2>
        <button
          type="button"
          class={shown ? "" : "main"}
          onClick={() => changeLesson(link.rules.game, { revealed: !shown })}
        >
          {shown ? "Hide" : "Reveal"}
        </button>
      </div>
      <div class="stack" role="status">
        {!shown && (
          <p class="hint">They are calculated, not sampled. Make your guess before you look!</p>
        )}
        {shown && (
          <p>
            <b>{headline(odds)}</b> {odds?.ok && guessText(odds.value, lesson)}
          </p>
        )}
        {odds?.ok && !running && <p>{verdictText(summary, odds.value)}</p>}
      </div>
    </section>
  );
}

function headline(odds: Parsed<Odds> | undefined): string {
  if (!odds) return waiting();
  if (!odds.ok) return odds.reason;
  return LAB_PARTS[odds.value.game].headline(odds.value);
}

function guessText(odds: Odds, { guess: { who, amount } }: Lesson): string {
  if (!odds.racers) {
    const mean = `A match takes ${average(odds.meanTurns ?? 0)} rolls on average.`;
    return amount === undefined ? mean : `${mean} You guessed ${amount}.`;
  }
  const racer = odds.racers.find(({ name }) => name === who);
  if (!racer || !isSettled(odds)) return "";
  const chance = percent(racer.win, 1);
  return amount === undefined
    ? `For ${who} (your guess) the true chance is ${chance}.`
    : `For ${who} you guessed ${amount}%, and the true chance is ${chance}.`;
}
