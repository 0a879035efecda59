// The dialogue's questions, as buttons and a field.
import type { JSX } from "preact";
import type { Question } from "../../input/dialogue.ts";
import { SnailIcon } from "../art/snail.tsx";
import { Field } from "../parts/fields.tsx";
import type { Game } from "./game.ts";

export function SnailMenu({
  game,
  question,
  snails,
}: {
  game: Game;
  question: Question;
  snails: number;
}): JSX.Element {
  return (
    <div class={snails > 6 ? "controls crowd" : "controls"}>
      {question.choices?.map(({ answer, label }, place) => (
        <button
          key={answer}
          type="button"
          class={place < snails ? "gold snail" : ""}
          onClick={() => game.answer(answer)}
        >
          {place < snails && <SnailIcon place={place} />}
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

export function BetQuestion({ game, question }: { game: Game; question: Question }): JSX.Element {
  return (
    <>
      <h2>{question.prompt.trim()}?</h2>
      <div class="controls">
        {question.choices?.map(({ answer, label }) => (
          <button key={answer} type="button" class="gold" onClick={() => game.answer(answer)}>
            {label}
          </button>
        ))}
        <Field
          numeric
          label="Or type an amount"
          value=""
          button="Bet"
          parse={question.parse}
          onValue={(_, text) => game.answer(text)}
        />
        <button type="button" onClick={game.takeBack}>
          Pick another snail
        </button>
      </div>
    </>
  );
}
