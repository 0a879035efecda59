// The second and third steps of a lab: run trials, and reveal the odds.

import type { JSX } from "preact";
import { TRIALS } from "../../games/limits.ts";
import type { Parsed } from "../../input/parsed.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import { isSettled, type Odds } from "../../lab/odds.ts";
import type { Simulation } from "../../lab/simulation.ts";
import { average, NOUNS, percent } from "../../wording/figures.ts";
import { verdictText } from "../../wording/lab-report.ts";
import {
  CALLED_OFF,
  diceText,
  favouriteText,
  meanText,
  unresolvedText,
} from "../../wording/odds-report.ts";
import { amend, type GameLink, playAgain } from "../route.ts";
import type { Lesson } from "./lesson.ts";
import type { Run } from "./run.ts";

export function RunStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const [wanted, { trials, unfinished }] = [link.trials ?? 0, run.summary.value];
  const [running, noun] = [trials < wanted, NOUNS[link.rules.game].game];
  const stop = (): void => amend({ ...link, trials: run.tally.trials || undefined });
  const startAgain = (): void => playAgain({ ...link, trials: undefined });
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
        <button
          type="button"
          class={wanted > 0 ? "" : "idle"}
          onClick={running ? stop : startAgain}
        >
          {running ? "Stop" : "Start again"}
        </button>
        <b role="status" class="so-far">
          {running ? "Running..." : `${counted(trials, noun)} so far`}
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
  const [best] = racers.toSorted((a, b) => b.wins - a.wins);
  return best
    ? `${best.name} has won ${withCommas(best.wins)}. More in the charts below.`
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
          class={shown.value ? "" : "main"}
          onClick={() => {
            shown.value = !shown.value;
          }}
        >
          {shown.value ? "Hide" : "Reveal"}
        </button>
      </div>
      <div class="stack" role="status">
        {!shown.value && (
          <p class="hint">They are calculated, not sampled. Make your guess before you look!</p>
        )}
        {shown.value && (
          <p>
            <b>{headline(odds)}</b> {odds?.ok && guessText(odds.value, lesson)}
          </p>
        )}
        {odds?.ok && !running && <p>{verdictText(summary, odds.value)}</p>}
      </div>
    </section>
  );
}

export function headline(odds: Parsed<Odds> | undefined): string {
  if (!odds) return "Calculating...";
  if (!odds.ok) return odds.reason;
  const { value } = odds;
  if (value.game === "dice") return diceText(value)[0] as string;
  return value.game === "race" && !isSettled(value)
    ? unresolvedText(value.unresolved)
    : favouriteText(value);
}

function guessText(odds: Odds, { guess }: Lesson): string {
  const { who, amount } = guess.value;
  if (odds.game === "dice") {
    return `A match takes ${average(odds.meanTurns)} rolls on average.${amount === undefined ? "" : ` You guessed ${amount}.`}`;
  }
  const racer = odds.racers.find(({ name }) => name === who);
  if (!racer || !isSettled(odds)) return "";
  return `For ${who} ${amount === undefined ? "(your guess)" : `you guessed ${amount}%, and`} the true chance is ${percent(racer.win, 1)}.`;
}
