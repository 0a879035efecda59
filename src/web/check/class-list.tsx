import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Checked, checkCsv } from "../../check/check.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { classText } from "../../wording/check-report.ts";
import { downloadCsv } from "../parts/download.ts";

interface Props {
  programs: Checked[];
  shown?: number;
  onChoose(place: number): void;
}

/** A box that scrolls would hide that there are more, so a long list is cut short, and says so. */
const FIRST_FEW = 12;

export function ClassList({ programs, shown, onChoose }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="card">
      <h2>{classText(programs)}</h2>
      <ul class="programs">
        {programs.slice(0, showsAll ? undefined : FIRST_FEW).map(({ name, verdict }, place) => (
          <li key={place} class={verdict}>
            <button type="button" aria-pressed={place === shown} onClick={() => onChoose(place)}>
              {t(
                "{name}: {verdict, select, pass {pass} fail {fail} unsure {unsure} other {unreadable}}",
                { name: printable(name), verdict },
              )}
            </button>
          </li>
        ))}
      </ul>
      <div class="controls">
        {programs.length > FIRST_FEW && (
          <button
            type="button"
            class="gold"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll
              ? t("Show the first {count, number}", { count: FIRST_FEW })
              : t("Show the other {count, number}", { count: programs.length - FIRST_FEW })}
          </button>
        )}
        <button type="button" onClick={() => downloadCsv("verdicts.csv", [checkCsv(programs)])}>
          {t("Download as CSV")}
        </button>
      </div>
    </section>
  );
}
