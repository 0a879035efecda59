import type { JSX } from "preact";
import { printable } from "../../input/plain-text.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { withScores } from "../../marking/deciding.ts";
import type { Row, Scored } from "../../marking/mark.ts";
import { labelOf } from "../../marking/records.ts";
import { criterionName, EXTRA_CREDIT } from "../../wording/check-report.ts";
import { decide } from "./changes.ts";
import { DraftField, parseGiven, pointsText } from "./draft-field.tsx";

/** One criterion of one student, with a field for its points. */
export function Points({ row, criterion }: { row: Row; criterion: Scored }): JSX.Element {
  const { name, score, proposed, most, message, isExtra, isAbsent } = criterion;
  const label = msg("Points changed for {student}.", { student: labelOf(row) });
  const kind = score === null ? (most > 0 ? "open" : "") : score < most && !isAbsent ? "lost" : "";
  return (
    <li class={kind}>
      <span title={printable(worded(message))}>
        <b>{criterionName(name)}</b>
        {isExtra && <small>{worded(EXTRA_CREDIT)}</small>}
        {proposed !== null && score !== proposed && (
          <small>{t("proposed: {proposed, number}", { proposed })}</small>
        )}
        {score !== null && score > most && <small>{t("more than it is worth")}</small>}
      </span>
      <DraftField
        name={`${row.folder}/${name}`}
        label={t("Points for {criterion}", { criterion: criterionName(name) })}
        saved={pointsText(score)}
        parse={parseGiven}
        onSave={(given) =>
          decide(label, [row.folder], (each, worth) => withScores(each, worth, { [name]: given }))
        }
      />
      <span>{t("of {most, number}", { most })}</span>
    </li>
  );
}
