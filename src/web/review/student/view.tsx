// One student on one screen: their source, what it printed, and their points.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../../../check/assessment.ts";
import { printable } from "../../../input/plain-text.ts";
import { t, worded } from "../../../language/messages.ts";
import { rowOf } from "../../../marking/mark.ts";
import type { Stamped } from "../../../marking/review.ts";
import { sharedFindings } from "../../../marking/shared-findings.ts";
import { summaryOf } from "../../../wording/marks.ts";
import { useShortcuts } from "../../parts/shortcuts.ts";
import { Pictures } from "../pictures.tsx";
import { goTo, hrefOf } from "../place.ts";
import { points, students } from "../state.ts";
import { Misread } from "./misread.tsx";
import { Output } from "./output.tsx";
import { Scores } from "./scores.tsx";
import { Scrolling } from "./scrolling.tsx";
import { Source } from "./source.tsx";

export function StudentView({ filed }: { filed: Stamped }): JSX.Element {
  const { record } = filed;
  const [chosen, setChosen] = useState<Fault>();
  const fault =
    record.findings.find((each) => each === chosen) ?? record.findings.find(({ file }) => file);
  const at = students.value.indexOf(filed);
  const neighbour = (step: number): void => {
    const student = students.value[at + step]?.folder;
    goTo(student ? { student } : {});
  };
  useShortcuts({ j: () => neighbour(1), k: () => neighbour(-1) });
  // The runs change only when the student is marked again, and so does this.
  const marking = JSON.stringify([record.runs, record.findings, record.program, record.reading]);
  return (
    <div class="desk">
      <Source key={`${record.work} ${record.program}`} filed={filed} />
      <section class="card printed">
        <Scrolling kind="findings" label={t("What was found")}>
          <Findings filed={filed} onShow={setChosen} />
        </Scrolling>
        <Pictures filed={filed} />
        <Output key={`${marking} ${fault?.file} ${fault?.line}`} filed={filed} fault={fault} />
        <Misread key={JSON.stringify(filed.decision.overrule)} filed={filed} />
      </section>
      <Scores filed={filed} onStep={neighbour} />
    </div>
  );
}

function Findings({
  filed,
  onShow,
}: {
  filed: Stamped;
  onShow: (fault: Fault) => void;
}): JSX.Element {
  const { lead, lines, findings, reading, notes, untested, advice } = filed.record;
  const shared = sharedFindings(students.value).filter(({ sharers }) => sharers.length > 1);
  function others(fault?: Fault): JSX.Element | undefined {
    const found = shared.find(({ sharers }) =>
      sharers.some((each) => each.filed === filed && each.fault === fault),
    );
    return (
      found && (
        <a href={hrefOf({ finding: found.key })}>
          {t("{count, plural, one {# other has} other {# others have}} this too", {
            count: found.sharers.length - 1,
          })}
        </a>
      )
    );
  }
  return (
    <>
      {(lead || findings.length === 0) && (
        <p class="lead">
          {printable(summaryOf(rowOf(filed, points.value)))} {others()}
        </p>
      )}
      {findings.map((fault) => (
        <p class="lead fault" key={worded(fault.message)}>
          {printable(worded(fault.message))} {others(fault)}{" "}
          {fault.line !== null && findings.length > 1 && (
            <button type="button" onClick={() => onShow(fault)}>
              {t("Show the lines")}
            </button>
          )}
        </p>
      ))}
      {lines.length > 0 && <pre class="excerpt">{lines.join("\n")}</pre>}
      <p class="hint">
        {[...(reading ? [reading] : []), ...notes, ...untested, ...advice]
          .map(worded)
          .map(printable)
          .join("\n")}
      </p>
    </>
  );
}
