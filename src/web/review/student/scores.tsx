// A student's points and comment, and settling their mark.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { accept } from "../../../input/parsed.ts";
import { printable } from "../../../input/plain-text.ts";
import { msg, t, worded } from "../../../language/messages.ts";
import {
  reopened,
  settled,
  startedAfresh,
  withComment,
  withScores,
} from "../../../marking/deciding.ts";
import { markOf, openAmong, type Row, rowOf, type Scored } from "../../../marking/mark.ts";
import { labelOf } from "../../../marking/records.ts";
import type { Stamped } from "../../../marking/review.ts";
import { criterionName, EXTRA_CREDIT } from "../../../wording/check-report.ts";
import { useShortcuts } from "../../parts/shortcuts.ts";
import { decide } from "../changes.ts";
import { DraftField, parseGiven, pointsText } from "../draft-field.tsx";
import { goTo, nextToSettle, place } from "../place.ts";
import { allSaved, drafts, points, rows } from "../state.ts";
import { scoreText, stateName } from "../state-name.ts";

/** A second press of Enter, sooner than this, would settle a student whom nobody has seen. */
const LOOK_MILLISECONDS = 300;

function focusOn(name: string): void {
  document.getElementsByName(name)[0]?.focus();
}

/** `share` gives the points for each open criterion, or undefined to leave it open. */
function fillOpen(
  row: Row,
  share: (criterion: Scored, at: number) => number | undefined,
): Promise<boolean> {
  return decide(
    msg("Points changed for {student}.", { student: labelOf(row) }),
    [row.folder],
    (student, worth) => {
      const open = openAmong(markOf(student.record, worth, student.decision).criteria);
      const given = open.map((each, at) => [each.name, share(each, at)]);
      return open.length > 0 ? withScores(student, worth, Object.fromEntries(given)) : undefined;
    },
  );
}

/** With a field that is open or not saved, the focus goes there, and nothing is settled. */
async function settleAndGoOn(row: Row): Promise<void> {
  const { folder } = row;
  const unsaved = (): string | undefined =>
    Object.keys(drafts.value).find((name) => name.startsWith(`${folder}/`));
  await allSaved();
  const isSaved =
    !unsaved() &&
    (await decide(msg("{student} is settled.", { student: labelOf(row) }), [folder], settled));
  if (place.value.student !== folder) return;
  const now = rows.value.find((each) => each.folder === folder) ?? row;
  const [open] = openAmong(now.criteria);
  if (isSaved && now.settled) goTo(nextToSettle(folder));
  else focusOn(unsaved() ?? `${folder}/${open?.name}`);
}

export function Scores({
  filed,
  onStep,
}: {
  filed: Stamped;
  onStep: (step: number) => void;
}): JSX.Element {
  const row = rowOf(filed, points.value);
  const [student, folders] = [labelOf(row), [row.folder]];
  const shownAt = useRef(performance.now());
  const inFull = (): unknown => fillOpen(row, ({ most }) => most);
  const withNone = (): unknown => fillOpen(row, () => 0);
  const digits = Array.from({ length: 10 }, (_, digit) => [
    digit,
    // A digit that is more than the criterion is worth is more likely a slip than a bonus.
    () => fillOpen(row, ({ most }, at) => (at === 0 && digit <= most ? digit : undefined)),
  ]);
  useShortcuts({
    ...Object.fromEntries(digits),
    enter: () => performance.now() - shownAt.current > LOOK_MILLISECONDS && settleAndGoOn(row),
    c: () => focusOn(`${row.folder}/comment`),
    f: inFull,
    z: withNone,
  });
  return (
    <section class="card scores">
      <div class="controls">
        <h2>{row.score === null && row.status !== "marked" ? t("No mark yet") : scoreText(row)}</h2>
        <span class={row.settled ? "tag settled" : "tag"}>{stateName(row)}</span>
        {row.late && <span class="tag">{t("work::late")}</span>}
      </div>
      {row.outdated && (
        <p class="lead fault">
          {t("Marked again since it was decided, on other work or by other rules.")}{" "}
          <button
            type="button"
            onClick={() =>
              decide(msg("Points changed for {student}.", { student }), folders, startedAfresh)
            }
          >
            {t("Take the new proposal")}
          </button>
        </p>
      )}
      <ul class="worths">
        {row.criteria.map((criterion) => (
          <Points key={criterion.name} row={row} criterion={criterion} />
        ))}
      </ul>
      {openAmong(row.criteria).length > 0 && (
        <div class="controls small">
          <button type="button" onClick={inFull}>
            {t("The rest in full")} <kbd>F</kbd>
          </button>
          <button type="button" onClick={withNone}>
            {t("The rest 0")} <kbd>Z</kbd>
          </button>
          <small class="hint">{t("A digit key fills the first blank.")}</small>
        </div>
      )}
      <DraftField
        isLong
        name={`${row.folder}/comment`}
        label={t("A comment for the student (C)")}
        saved={row.comment}
        parse={accept<string>}
        onSave={(text) =>
          decide(msg("Comment saved for {student}.", { student }), folders, (each) =>
            withComment(each, text),
          )
        }
      />
      <button type="button" class="main" onClick={() => settleAndGoOn(row)}>
        {t("Settle, and go on")} <kbd>{t("key::Enter")}</kbd>
      </button>
      <div class="controls small">
        <button type="button" onClick={() => onStep(-1)}>
          {t("student::Previous")} <kbd>K</kbd>
        </button>
        <button type="button" onClick={() => onStep(1)}>
          {t("student::Next")} <kbd>J</kbd>
        </button>
        {filed.decision.isSettled && (
          <button
            type="button"
            onClick={() => decide(msg("{student} is reopened.", { student }), folders, reopened)}
          >
            {t("Reopen")}
          </button>
        )}
      </div>
    </section>
  );
}

function Points({ row, criterion }: { row: Row; criterion: Scored }): JSX.Element {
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
