// Students who share a finding, and one decision for them all.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../../input/plain-text.ts";
import { msg, t, worded } from "../../../language/messages.ts";
import { withShared } from "../../../marking/deciding.ts";
import { markOf, rowOf } from "../../../marking/mark.ts";
import { labelOf } from "../../../marking/records.ts";
import { type Sharer, sharedFindings } from "../../../marking/shared-findings.ts";
import { criterionName } from "../../../wording/check-report.ts";
import { Checkbox } from "../../parts/fields.tsx";
import { decide } from "../changes.ts";
import { parseGiven, pointsText } from "../draft-field.tsx";
import { goTo, hrefOf } from "../place.ts";
import { points, students } from "../state.ts";
import { scoreText, stateName } from "../state-name.ts";

/** What is typed and ticked for each finding, so that it is still there after a look at someone's work. */
const typed = new Map<string, FormData>();
const ticked = new Map<string, Record<string, boolean>>();

export function FindingView({ findingKey }: { findingKey: string }): JSX.Element {
  const { sharers = [] } =
    sharedFindings(students.value).find(({ key }) => key === findingKey) ?? {};
  const [ticks, setTicks] = useState(ticked.get(findingKey) ?? {});
  ticked.set(findingKey, ticks);
  // What a person has decided for one student is not replaced unless they tick that student.
  const isChosen = ({ filed, criteria }: Sharer): boolean =>
    ticks[filed.folder] ??
    !(
      markOf(filed.record, points.value, filed.decision).settled ||
      criteria.some((name) => filed.decision.scores[name])
    );
  if (sharers.length === 0) return <p class="card">{t("Nobody has this finding now.")}</p>;
  return (
    <div class="beside finding">
      <ul class="stack">
        {sharers.map((sharer) => (
          <Member
            key={sharer.filed.folder}
            sharer={sharer}
            isChosen={isChosen(sharer)}
            onChoose={(isOn) => setTicks({ ...ticks, [sharer.filed.folder]: isOn })}
          />
        ))}
      </ul>
      <ForAll findingKey={findingKey} all={sharers} chosen={sharers.filter(isChosen)} />
    </div>
  );
}

function Member(props: {
  sharer: Sharer;
  isChosen: boolean;
  onChoose: (isOn: boolean) => void;
}): JSX.Element {
  const { filed, message, fault } = props.sharer;
  const row = rowOf(filed, points.value);
  const lines = fault?.excerpt.length
    ? fault.excerpt
    : row.lines.slice(0, 4).map((text) => ({ text, marked: false }));
  return (
    <li class="card">
      <div class="controls">
        <Checkbox checked={props.isChosen} onChange={props.onChoose}>
          <b>{printable(labelOf(row))}</b>
        </Checkbox>
        <span>{scoreText(row)}</span>
        <span class={row.settled ? "tag settled" : "tag"}>{stateName(row)}</span>
        <a href={hrefOf({ student: row.folder })}>{t("See their work")}</a>
      </div>
      <p>{printable(worded(message))}</p>
      {lines.length > 0 && (
        <pre class="excerpt">
          {lines.map(({ text, marked }) => (marked ? <mark>{`${text}\n`}</mark> : `${text}\n`))}
        </pre>
      )}
    </li>
  );
}

function ForAll({
  findingKey,
  all,
  chosen,
}: {
  findingKey: string;
  all: Sharer[];
  chosen: Sharer[];
}): JSX.Element {
  const names = [...new Set(all.flatMap(({ criteria }) => criteria))];
  const isFault = all.every(({ fault }) => fault);
  const [reason, setReason] = useState("");
  const earlier = (name: string): string | undefined =>
    typed.get(findingKey)?.get(name)?.toString();
  function fillBlanks(form: HTMLFormElement | null, share: number): void {
    for (const name of names) {
      const field = form?.elements.namedItem(`points ${name}`);
      if (field instanceof HTMLInputElement)
        field.value ||= pointsText(share * (points.value[name] ?? 0));
    }
  }
  async function onSubmit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const scores: Record<string, number> = {};
    for (const name of names) {
      const given = parseGiven(`${form.get(`points ${name}`)}`);
      if (!given.ok) return setReason(worded(given.reason));
      if (given.value !== undefined) scores[name] = given.value;
    }
    if (chosen.length === 0) return setReason(t("Tick at least one student."));
    const isSaved = await decide(
      msg("Decided for {count, plural, one {# student} other {# students}}.", {
        count: chosen.length,
      }),
      chosen.map(({ filed }) => filed.folder),
      (student, worth) => {
        const own = chosen.find(({ filed }) => filed.folder === student.folder)?.criteria ?? [];
        const theirs = Object.entries(scores).filter(([name]) => own.includes(name));
        return withShared(student, worth, Object.fromEntries(theirs), `${form.get("comment")}`);
      },
    );
    if (!isSaved) return;
    for (const kept of [typed, ticked]) kept.delete(findingKey);
    goTo({});
  }
  return (
    <form
      class="card"
      onSubmit={onSubmit}
      onFocusOut={({ currentTarget }) => typed.set(findingKey, new FormData(currentTarget))}
    >
      <ul class="worths">
        {names.map((name) => (
          <li key={name}>
            <b>{criterionName(name)}</b>
            <input
              name={`points ${name}`}
              aria-label={t("Points for {criterion}", { criterion: criterionName(name) })}
              defaultValue={earlier(`points ${name}`) ?? (isFault ? "0" : "")}
              autocomplete="off"
            />
            <span>{t("of {most, number}", { most: points.value[name] ?? 0 })}</span>
          </li>
        ))}
      </ul>
      {!isFault && (
        <div class="controls small">
          <button type="button" onClick={({ currentTarget }) => fillBlanks(currentTarget.form, 1)}>
            {t("The rest in full")}
          </button>
          <button type="button" onClick={({ currentTarget }) => fillBlanks(currentTarget.form, 0)}>
            {t("The rest 0")}
          </button>
        </div>
      )}
      <textarea
        name="comment"
        defaultValue={earlier("comment")}
        rows={3}
        aria-label={t("A comment to add for each")}
        placeholder={t("A comment to add for each")}
      />
      <button type="submit" class="main">
        {t("Decide for {count, plural, one {# student} other {# students}}", {
          count: chosen.length,
        })}
      </button>
      <p class="reason" role="alert">
        {reason}
      </p>
      <p class="hint">{t("It settles those who have no other point lost or blank.")}</p>
    </form>
  );
}
