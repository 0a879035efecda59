// The dialogue's questions, as buttons and a field.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../input/dialogue.ts";
import type { Cents } from "../../input/money.ts";
import { formatMoney } from "../../input/money.ts";
import { t } from "../../language/messages.ts";
import { SnailIcon } from "../art/snail.tsx";
import { Field } from "../parts/fields.tsx";

interface Props {
  question: Question;
  onAnswer(text: string): void;
}

export function SnailMenu({
  question,
  onAnswer,
  snails,
  chosen,
}: Props & { snails: number; chosen?: string }): JSX.Element {
  return (
    <div class={snails > 6 ? "controls crowd" : "controls"}>
      {question.choices?.map(({ answer, label }, place) => (
        <button
          key={answer}
          type="button"
          class={place < snails ? "gold snail" : ""}
          aria-current={answer === chosen || undefined}
          onClick={() => onAnswer(answer)}
        >
          {place < snails && <SnailIcon place={place} />}
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

/**
 * The stakes lie over the track, and the snails' buttons stay where they were. So no number of
 * taps on one spot can both choose a snail and stake on it.
 */
export function Stakes({ question, onAnswer, snail }: Props & { snail: string }): JSX.Element {
  const heading = useId();
  const card = useRef<HTMLFieldSetElement>(null);
  const [isBelow, setIsBelow] = useState(false);
  useLayoutEffect(() => {
    // Scrolling to the track could bring a stake under the finger, so they go below the buttons.
    if (card.current && card.current.getBoundingClientRect().top < 0) setIsBelow(true);
    card.current?.focus({ preventScroll: true });
  }, [question]);
  return (
    <fieldset
      class={isBelow ? "card stack stakes" : "card stack stakes over-track"}
      ref={card}
      tabIndex={-1}
      aria-labelledby={heading}
    >
      <h2 id={heading}>{t("How much would you like to bet on {snail}?", { snail })}</h2>
      <div class="controls">
        {question.choices?.map(({ answer, label }) => (
          <button key={answer} type="button" class="gold" onClick={() => onAnswer(answer)}>
            {label}
          </button>
        ))}
      </div>
      <Field
        numeric
        parsesTyped
        label={t("Or type an amount")}
        value=""
        button={t("verb::Bet")}
        parse={question.parse}
        // The answer is stored, and may be replayed in another language.
        onValue={(bet) => onAnswer(formatMoney(bet as Cents))}
      />
    </fieldset>
  );
}
