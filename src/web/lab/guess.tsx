import type { JSX } from "preact";
import { namesOf, type Rules } from "../../games/rules.ts";
import { parseWhole, type Range } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { Field } from "../parts/fields.tsx";
import type { Lesson } from "./lesson.ts";

const OUT_OF_100: Range = { what: "Your guess", least: 0, most: 100 };
const ROLLS: Range = { what: "Your guess", least: 1, most: 1000 };

export function GuessStep({
  rules,
  lesson: { guess },
}: {
  rules: Rules;
  lesson: Lesson;
}): JSX.Element {
  const isDice = rules.game === "dice";
  const update = (change: typeof guess.value): void => {
    guess.value = { ...guess.value, ...change };
  };
  const parse = (text: string): Parsed<number | undefined> =>
    text.trim() === ""
      ? accept(undefined)
      : parseWhole(text.replace("%", ""), isDice ? ROLLS : OUT_OF_100);
  return (
    <section class="card step">
      <h2>Guess</h2>
      {!isDice && (
        <label class="select">
          Who wins most often?
          <select onChange={(event) => update({ who: event.currentTarget.value })}>
            <option value="">Choose</option>
            {namesOf(rules).map((name) => (
              <option key={name} value={name} selected={name === guess.value.who}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <Field
        numeric
        label={
          isDice ? "How many rolls does a match take, on average?" : "In how many races of 100?"
        }
        value={`${guess.value.amount ?? ""}`}
        parse={parse}
        onValue={(amount) => update({ amount })}
      />
    </section>
  );
}
