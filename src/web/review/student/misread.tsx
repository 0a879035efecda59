// Puts a misreading right: a person says how to run or read the program, and it is marked again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withHints } from "../../../check/exercise.ts";
import { exerciseNamed } from "../../../check/exercises.ts";
import { printable } from "../../../input/plain-text.ts";
import { msg, t, worded } from "../../../language/messages.ts";
import { reopened } from "../../../marking/deciding.ts";
import type { Overrule } from "../../../marking/decision.ts";
import { labelOf } from "../../../marking/records.ts";
import type { Stamped } from "../../../marking/review.ts";
import { decide } from "../changes.ts";
import { folder } from "../state.ts";

export function Misread({ filed }: { filed: Stamped }): JSX.Element | null {
  const {
    record,
    decision: { overrule },
  } = filed;
  const { exercise: name = "", task } = folder.value?.settings ?? {};
  const exercise = exerciseNamed(name);
  const [reason, setReason] = useState("");
  const [isRunning, setRunning] = useState(false);
  const { programs = [] } = record;
  if (programs.length === 0) return null;

  async function onSubmit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const wanted = overruleIn(new FormData(event.currentTarget), exercise.hints ?? []);
    const hinted = task && withHints(exercise, task, wanted.hints ?? {});
    setReason(hinted && !hinted.ok ? worded(hinted.reason) : "");
    if (hinted?.ok === false || isRunning) return;
    setRunning(true);
    const label = msg("{student} is marked again.", { student: labelOf(record) });
    await decide(
      label,
      [filed.folder],
      (student, points) => ({ ...reopened(student, points), overrule: wanted }),
      true,
    );
    setRunning(false);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }

  return (
    <details class="misread">
      <summary>{t("Was it misread? Mark it again")}</summary>
      <form onSubmit={onSubmit}>
        <label>
          {t("The program")}
          <select name="program">
            {programs.map((each) => (
              <option key={each} value={each} selected={each === record.program}>
                {printable(each)}
              </option>
            ))}
          </select>
        </label>
        {exercise.hints?.map(({ name, label }) => (
          <label key={name}>
            {worded(label)}
            <input
              name={name}
              defaultValue={overrule?.hints?.[name]}
              autocomplete="off"
              autocapitalize="off"
            />
          </label>
        ))}
        <label>
          {t("Answers to type first, one a line")}
          <textarea
            name="answers"
            rows={2}
            defaultValue={(overrule?.answers ?? record.answers)?.join("\n")}
          />
        </label>
        <button type="submit" class="gold" aria-disabled={isRunning}>
          {t("Mark again")}
        </button>
        <p role="status">{isRunning && t("Running it...")}</p>
        <p class="reason" role="alert">
          {reason}
        </p>
      </form>
    </details>
  );
}

function overruleIn(form: FormData, hints: readonly { name: string }[]): Overrule {
  const given = hints
    .map(({ name }) => [name, `${form.get(name)}`.trim()])
    .filter(([, text]) => text);
  const answers = `${form.get("answers")}`;
  return {
    program: `${form.get("program")}`,
    hints: Object.fromEntries(given),
    answers: answers === "" ? undefined : answers.replace(/\r?\n$/, "").split(/\r?\n/),
  };
}
