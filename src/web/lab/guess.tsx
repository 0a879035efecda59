import type { JSX } from "preact";
import { namesOf, type Rules } from "../../games/rules.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import type { Bounds } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { t } from "../../language/messages.ts";
import { Field } from "../parts/fields.tsx";
import type { Guess, Lesson } from "../visit/lessons.ts";
import { changeLesson } from "./lesson.ts";

const OUT_OF_100: Bounds = { least: 0, most: 100 };
const ROLLS: Bounds = { least: 1, most: 1000 };

function parseGuess(text: string, { least, most }: Bounds): Parsed<number> {
  const digits = /^\s*(\d+[.,]?\d{0,2}|[.,]\d{1,2})\s*%?\s*$/.exec(text)?.[1];
  const amount = Number(digits?.replace(",", "."));
  return amount >= least && amount <= most
    ? accept(amount)
    : refuse(
        "bad-guess",
        "Your guess must be a number from {least} to {most}, with at most two decimals.",
        { least, most },
      );
}

export function GuessStep({
  rules,
  lesson: { guess },
}: {
  rules: Rules;
  lesson: Lesson;
}): JSX.Element {
  const hasRacers = rules.racers !== undefined;
  const labels = labelsOf(rules);
  const [who, howMany] = isOneRoll(rules)
    ? [t("What comes up most often?"), t("In how many rolls of 100?")]
    : [t("Who wins most often?"), t("In how many races of 100?")];
  const update = (change: Guess): void =>
    changeLesson(rules.game, { guess: { ...guess, ...change } });
  const parse = (text: string): Parsed<number | undefined> =>
    text.trim() === "" ? accept(undefined) : parseGuess(text, hasRacers ? OUT_OF_100 : ROLLS);
  return (
    <section class="card step">
      <h2>{t("verb::Guess")}</h2>
      {hasRacers && (
        <label class="select">
          {who}
          <select onChange={(event) => update({ who: event.currentTarget.value })}>
            <option value="">{t("Choose")}</option>
            {namesOf(rules).map((name, place) => (
              <option key={name} value={name} selected={name === guess.who}>
                {labels[place]}
              </option>
            ))}
          </select>
        </label>
      )}
      <Field
        numeric
        label={hasRacers ? howMany : t("How many rolls does a match take, on average?")}
        value={`${guess.amount ?? ""}`}
        parse={parse}
        onValue={(amount) => update({ amount })}
      />
    </section>
  );
}
