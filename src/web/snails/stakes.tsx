// The only controls that stake money. They are in a pop-up, so a bet takes taps in two places.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../input/dialogue.ts";
import { type Cents, formatMoney } from "../../input/money.ts";
import { t } from "../../language/messages.ts";
import { fromLocal, toLocal } from "../../language/numbers.ts";
import { Field } from "../parts/fields.tsx";
import { PopUp, type Press } from "../parts/pop-up.tsx";
import { visit } from "../visit/visit.ts";

interface Props {
  question: Question;
  snail: string;
  /** The press that chose the snail. */
  press: Press;
  onAnswer(text: string): void;
  onClose(): void;
}

export function Stakes({ question, snail, press, onAnswer, onClose }: Props): JSX.Element {
  // It is read once, so that the field is not rewritten while someone types in it.
  const [typedBefore] = useState(visit.typedStake.peek());
  function stake(answer: string): void {
    visit.typedStake.value = "";
    onAnswer(answer);
  }
  return (
    <PopUp
      class="stakes"
      title={t("How much would you like to bet on {snail}?", { snail })}
      press={press}
      onClose={onClose}
    >
      <div class="controls">
        {question.choices?.map(({ answer, label }) => (
          <button key={answer} type="button" class="gold" onClick={() => stake(answer)}>
            {label}
          </button>
        ))}
      </div>
      <Field
        numeric
        parsesTyped
        label={t("Or type an amount")}
        value={typedBefore}
        button={t("verb::Bet")}
        parse={question.parse}
        onTyped={(text) => {
          visit.typedStake.value = fromLocal(text);
        }}
        // The answer is stored, and may be replayed in another language.
        onValue={(bet) => stake(formatMoney(bet as Cents))}
      />
    </PopUp>
  );
}

/** For when a snail is chosen but the stakes are closed, as they are after a reload. */
export function StakeReminder(): JSX.Element {
  const amount = toLocal(visit.typedStake.value.trim());
  return (
    <p class="hint">
      {amount
        ? t("You typed {amount}. Press a snail to finish your bet.", { amount })
        : t("Press a snail to finish your bet.")}
    </p>
  );
}
