// The dialogue's menu, as a button for each snail.

import type { JSX } from "preact";
import type { Question } from "../../input/dialogue.ts";
import { SnailIcon } from "../art/snail.tsx";

interface Props {
  question: Question;
  onAnswer(text: string, button: Element): void;
  snails: number;
  chosen?: string;
}

export function SnailMenu({ question, onAnswer, snails, chosen }: Props): JSX.Element {
  return (
    <div class={snails > 6 ? "controls crowd" : "controls"}>
      {question.choices?.map(({ answer, label }, place) => (
        <button
          key={answer}
          type="button"
          class={place < snails ? "gold snail" : ""}
          aria-current={answer === chosen || undefined}
          onClick={(event) => onAnswer(answer, event.currentTarget)}
        >
          {place < snails && <SnailIcon place={place} />}
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
