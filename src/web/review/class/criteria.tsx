// What each criterion is worth, and adding one that is marked by hand.

import type { JSX } from "preact";
import { exerciseNamed } from "../../../check/exercises.ts";
import { parseTyped } from "../../../input/numbers.ts";
import { msg, t, worded } from "../../../language/messages.ts";
import { parseAmount, parseNewName } from "../../../marking/points.ts";
import { criterionName, EXTRA_CREDIT } from "../../../wording/check-report.ts";
import { Field } from "../../parts/fields.tsx";
import { changePoints } from "../changes.ts";
import { DraftField, pointsText } from "../draft-field.tsx";
import { folder, points } from "../state.ts";

const FIRST_WORTH = 1;

function setWorth(name: string, most: number): Promise<boolean> {
  const label = msg("{criterion} is worth {most, number}.", {
    criterion: criterionName(name),
    most,
  });
  return changePoints(label, (all) => ({ ...all, [name]: most }));
}

function remove(name: string): Promise<boolean> {
  const label = msg("{criterion} is taken out.", { criterion: criterionName(name) });
  return changePoints(label, ({ [name]: _, ...others }) => others);
}

export function Criteria(): JSX.Element {
  const { criteria: judged, extras } = exerciseNamed(folder.value?.settings.exercise ?? "");
  return (
    <section class="card">
      <h2>{t("What each criterion is worth")}</h2>
      <ul class="worths">
        {Object.entries(points.value).map(([name, most]) => (
          <li key={name}>
            <b>{criterionName(name)}</b>
            {extras?.includes(name) && <small>{worded(EXTRA_CREDIT)}</small>}
            {!Object.hasOwn(judged, name) && (
              <button
                type="button"
                aria-label={t("Take out {criterion}", { criterion: criterionName(name) })}
                onClick={() => remove(name)}
              >
                ×
              </button>
            )}
            <DraftField
              name={`/worth/${name}`}
              label={t("What {criterion} is worth", { criterion: criterionName(name) })}
              saved={pointsText(most)}
              parse={(text) => parseTyped(text, parseAmount)}
              onSave={(worth) => setWorth(name, worth)}
            />
          </li>
        ))}
      </ul>
      <Field
        label={t("One to mark by hand")}
        value=""
        button={t("Add")}
        clears
        parse={(text) => parseNewName(text, Object.keys(points.value))}
        onValue={(name) => setWorth(name, FIRST_WORTH)}
      />
    </section>
  );
}
