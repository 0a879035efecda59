// The second and third steps of a lab: run trials, and reveal the odds.
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { nextSeed } from "../../chance/seeds.ts";
import type { Parsed } from "../../dialogue/parsed.ts";
import { counted, withCommas } from "../../dialogue/plain-text.ts";
import { TRIALS } from "../../games/limits.ts";
import type { Rules } from "../../games/rules.ts";
import { isSettled, type Odds } from "../../lab/odds.ts";
import { average, NOUNS, percent } from "../../text/figures.ts";
import { verdictText } from "../../text/lab-report.ts";
import { CALLED_OFF, diceText, favouriteText, unresolvedText } from "../../text/odds-report.ts";
import { amend, type GameLink, go } from "../route.ts";
import { guesses } from "./guess.tsx";
import type { Run } from "./run.ts";

export const revealed: Record<Rules["game"], Signal<boolean>> = {
  race: signal(false),
  snails: signal(false),
  dice: signal(false),
};

export function RunStep({ link, run }: { link: GameLink; run: Run }): JSX.Element {
  const [wanted, { trials, unfinished }] = [link.trials ?? 0, run.summary.value];
  const [running, noun] = [trials < wanted, NOUNS[link.rules.game].game];
  const stop = (): void => amend({ ...link, trials: run.tally.trials || undefined });
  const startAgain = (): void => go({ ...link, trials: undefined, seed: nextSeed(link.seed) });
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
      {unfinished > 0 && <p>{CALLED_OFF}</p>}
    </section>
  );
}

interface RevealProps {
  link: GameLink;
  run: Run;
  odds: Parsed<Odds> | undefined;
}

export function RevealStep({ link, run, odds }: RevealProps): JSX.Element {
  const shown = revealed[link.rules.game];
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
            <b>{headline(odds)}</b> {odds?.ok && guessText(odds.value)}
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

function guessText(odds: Odds): string {
  const { who, amount } = guesses[odds.game].value;
  if (odds.game === "dice") {
    return `A match takes ${average(odds.meanTurns)} rolls on average.${amount === undefined ? "" : ` You guessed ${amount}.`}`;
  }
  const racer = odds.racers.find(({ name }) => name === who);
  if (!racer || !isSettled(odds)) return "";
  return `You guessed ${who}${amount === undefined ? "" : `, at ${amount}%`}, whose true chance is ${percent(racer.win, 1)}.`;
}
