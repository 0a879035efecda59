// The whole class: who is left to settle, the spread of marks, and the commonest faults.

import type { JSX } from "preact";
import { printable } from "../../../input/plain-text.ts";
import { t, worded } from "../../../language/messages.ts";
import { grouped } from "../../../language/numbers.ts";
import { countBy, itemAt } from "../../../lists.ts";
import { earnedBy } from "../../../marking/mark.ts";
import { labelOf } from "../../../marking/records.ts";
import { sharedFindings } from "../../../marking/shared-findings.ts";
import { summaryOf } from "../../../wording/marks.ts";
import { useShortcuts } from "../../parts/shortcuts.ts";
import { goTo, hrefOf, nextToSettle } from "../place.ts";
import { rows, students } from "../state.ts";
import { scoreText, stateName } from "../state-name.ts";
import { Criteria } from "./criteria.tsx";
import { Exports } from "./exports.tsx";

export function ClassView(): JSX.Element {
  const total = rows.value.length;
  const left = rows.value.filter(({ settled }) => !settled).length;
  useShortcuts({ enter: () => goTo(nextToSettle()) });
  return (
    <div class="beside">
      <div class="stack">
        <section class="card">
          <div class="controls progress">
            <h2>
              {t("{done, number} of {total, plural, one {# mark is} other {# marks are}} settled", {
                done: total - left,
                total,
              })}
            </h2>
            {left > 0 && (
              <a class="button main" href={hrefOf(nextToSettle())}>
                {t("Go through the rest")} <kbd>{t("key::Enter")}</kbd>
              </a>
            )}
          </div>
          <Spread />
        </section>
        <Commonest />
        <Roll />
      </div>
      <div class="stack">
        <Exports />
        <Criteria />
      </div>
    </div>
  );
}

const MOST_BARS = 25;

function Spread(): JSX.Element | null {
  const scores = rows.value.flatMap(
    (row) => row.score ?? (row.status === "marked" ? earnedBy(row) : []),
  );
  if (scores.length === 0) return null;
  const top = Math.max(rows.value[0]?.most ?? 0, ...scores);
  const width = Math.max(1, Math.ceil(top / MOST_BARS));
  const counts = countBy(scores.map((score) => Math.floor(Math.max(0, score) / width)));
  const tallest = Math.max(...counts.values());
  const bars = Array.from({ length: Math.floor(top / width) + 1 }, (_, at) => ({
    from: at * width,
    count: counts.get(at) ?? 0,
  }));
  const said = bars
    .filter(({ count }) => count > 0)
    .map(({ from, count }) =>
      t("From {from, number}: {count, plural, one {# student} other {# students}}.", {
        from,
        count,
      }),
    );
  return (
    <div class="spread" role="img" aria-label={[t("The spread of marks."), ...said].join(" ")}>
      {bars.map(({ from, count }) => (
        <div key={from}>
          <b>{count || ""}</b>
          <i style={{ height: `${(3.2 * count) / tallest}rem` }} />
          <span>{grouped(from)}</span>
        </div>
      ))}
    </div>
  );
}

function Commonest(): JSX.Element | null {
  const shared = sharedFindings(students.value).filter(({ sharers }) => sharers.length > 1);
  if (shared.length === 0) return null;
  const unsettled = new Set(
    rows.value.filter(({ settled }) => !settled).map(({ folder }) => folder),
  );
  return (
    <section class="card">
      <h2>{t("Commonest faults")}</h2>
      <ul class="commonest">
        {shared.map(({ key, sharers }) => (
          <li key={key}>
            <a href={hrefOf({ finding: key })}>
              {t("{count, number} students, {left, number} to settle", {
                count: sharers.length,
                left: sharers.filter(({ filed }) => unsettled.has(filed.folder)).length,
              })}
            </a>
            <span>{printable(worded(itemAt(sharers, 0).message))}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Roll(): JSX.Element {
  return (
    <table class="card roll">
      <thead>
        <tr>
          <th scope="col">{t("Student")}</th>
          <th scope="col">{t("mark::Score")}</th>
          <th scope="col">{t("Status")}</th>
          <th scope="col">{t("Why")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.value.map((row) => (
          <tr key={row.folder}>
            <th scope="row">
              <a href={hrefOf({ student: row.folder })}>{printable(labelOf(row))}</a>
              {row.late && <span class="tag">{t("work::late")}</span>}
            </th>
            <td>{scoreText(row)}</td>
            <td>
              <span class={row.settled ? "tag settled" : "tag"}>{stateName(row)}</span>
            </td>
            <td>{printable(row.comment || summaryOf(row))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
