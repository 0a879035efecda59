import type { ComponentChildren, JSX } from "preact";
import type { Checked } from "../../check/check.ts";
import type { Finding, Rate } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import {
  CRITERION_VERDICTS,
  criteriaByVerdict,
  excerptCaption,
} from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";
import { numbered, Printed } from "./printed.tsx";

const TITLES: Record<Checked["verdict"], Message> = {
  pass: msg("It passes"),
  fail: msg("It has a fault"),
  unsure: msg("Too soon to say"),
  unreadable: msg("We could not read this"),
};

interface Props {
  program: Checked;
  /** What was pasted has no name worth showing. */
  isNamed: boolean;
  /** Goes under the sentence that says how the text was read. */
  children: ComponentChildren;
}

export function Verdict({ program, isNamed, children }: Props): JSX.Element {
  const { name, verdict, summary, findings, reading } = program;
  const { notes, untested } = program.unsaid;
  const others = findings.slice(1);
  return (
    <section class={`card verdict ${verdict}`}>
      {isNamed && <p class="program-name">{printable(name)}</p>}
      <h2>{worded(TITLES[verdict])}</h2>
      <p class="lead">{printable(summary)}</p>
      {findings[0] && <Excerpt finding={findings[0]} place={1} />}
      <Criteria program={program} />
      {reading && <p>{printable(reading)}</p>}
      {children}
      {verdict === "unreadable" ? (
        notes.length > 0 && (
          <Printed label={t("What to do")}>{notes.map(printable).join("\n")}</Printed>
        )
      ) : (
        <RateChart rates={program.rates} />
      )}
      {others.length > 0 && <h3>{t("Other faults")}</h3>}
      {others.map((finding, index) => (
        <div key={index} class="stack">
          <p>{printable(finding.message)}</p>
          <Excerpt finding={finding} place={index + 2} />
        </div>
      ))}
      {verdict !== "unreadable" && <List title={t("Notes")} items={notes} />}
      <List title={t("Not tested")} items={untested} />
    </section>
  );
}

function Criteria({ program }: { program: Checked }): JSX.Element | null {
  const groups = criteriaByVerdict(program);
  if (groups.length === 0) return null;
  return (
    <dl class="criteria">
      {groups.map(({ verdict, names }) => (
        <div key={verdict} class={verdict}>
          <dt>{worded(CRITERION_VERDICTS[verdict])}</dt>
          <dd>{names.join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function List({ title, items }: { title: string; items: string[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {items.map((item, index) => (
          <li key={index}>{printable(item)}</li>
        ))}
      </ul>
    </div>
  );
}

/** Two faults may be on one line, so `place` keeps their labels apart for a screen reader. */
function Excerpt({ finding, place }: { finding: Finding; place: number }): JSX.Element | null {
  const { excerpt, file, line } = finding;
  if (line === null || excerpt.length === 0) return null;
  const label = file
    ? t("Around line {line} of {file}: fault {place}", { line, file, place })
    : t("Around line {line}: fault {place}", { line, place });
  return (
    <Printed label={label}>
      {excerptCaption(finding).map((text) => `${text}\n`)}
      {file && `${printable(file)}\n`}
      {excerpt.map(({ number, text, marked }, index) => {
        const Line = marked ? "mark" : "span";
        return (
          <Line key={index} class="line">
            {numbered(number) + text}
          </Line>
        );
      })}
    </Printed>
  );
}

function RateChart({ rates }: { rates: Rate[] }): JSX.Element {
  const racers = [...new Set(rates.filter(({ tries }) => tries > 0).map(({ racer }) => racer))];
  return (
    <div class="rate-charts">
      {racers.map((racer) => {
        const own = rates.filter((rate) => rate.racer === racer);
        const seen = own.map(({ count, tries }) => count / tries || 0);
        return (
          <BarChart
            key={racer}
            named
            small
            title={
              racer ? t("{racer}'s moves", { racer: shownName(racer) }) : t("The faces of the dice")
            }
            y={shareAxis(t("How often"))}
            labels={own.map(({ label }) => label)}
            series={[
              { label: t("Seen"), shape: "bar", values: seen },
              {
                label: t("Should be"),
                shape: "diamond",
                values: own.map(({ expected }) => expected),
              },
            ]}
            table={() => [
              [t("noun::Move"), t("Seen"), t("Should be"), t("Out of")],
              ...own.map(({ label, expected, tries }, row) => [
                label,
                percent(seen[row] ?? 0, 1),
                percent(expected, 1),
                grouped(tries),
              ]),
            ]}
          />
        );
      })}
    </div>
  );
}
