import type { ComponentChildren, JSX } from "preact";
import type { SnailScene } from "../../games/snails/dialogue.ts";
import type { Step } from "../../input/dialogue.ts";
import { dollars } from "../../input/money.ts";
import { t } from "../../language/messages.ts";
import { fixed, grouped } from "../../language/numbers.ts";
import { average } from "../../wording/figures.ts";
import { GOLD, RED } from "../art/palette.ts";
import { LineChart } from "../charts/lines.tsx";
import { scenesIn } from "./game.ts";
import { GuessingNote } from "./guessing-note.tsx";

interface Props {
  steps: Step<SnailScene>[];
  /** What goes straight after the total. */
  children: ComponentChildren;
}

/** The purse and its history or, in the guessing game, the score. */
export function Purse({ steps, children }: Props): JSX.Element {
  const score = scenesIn(steps, "score").at(-1);
  if (score) {
    return (
      <div class="stack">
        <p class="card total">
          {t("Right guesses")}{" "}
          <b>{t("{right} of {guesses}", { right: score.right, guesses: score.guesses })}</b>
        </p>
        {children}
        <GuessingNote />
      </div>
    );
  }
  const history = scenesIn(steps, "purse").map(({ money }) => money);
  return (
    <div class="stack">
      <p class="card total">
        <svg class="icon inked" viewBox="-30 -30 60 56" aria-hidden="true">
          <path
            d="M-9-14l-6-12q15 5 30 0l-6 12q19 12 16 28-2 10-25 10t-25-10q-3-16 16-28z"
            fill={GOLD}
          />
          <rect x="-12" y="-17" width="24" height="6" rx="3" fill={RED} />
          <circle cy="7" r="8" fill="none" />
        </svg>
        {t("Your purse")} <b>{dollars(history.at(-1) ?? 0)}</b>
      </p>
      {children}
      <LineChart
        small
        title={t("Your purse, race by race")}
        x={{ label: t("Races"), format: grouped }}
        y={{
          // Translators: pretend money.
          label: t("Play dollars"),
          format: (amount) => (amount % 1 ? fixed(amount, 2) : average(amount)),
        }}
        lines={[{ label: t("Purse"), points: history.map((money, races) => [races, money / 100]) }]}
        table={() => [
          [t("Races"), t("Purse")],
          ...history.map((money, races) => [races, dollars(money)]),
        ]}
      />
    </div>
  );
}
