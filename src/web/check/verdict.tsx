import type { ComponentChildren, JSX } from "preact";
import type { Checked } from "../../check/check.ts";
import type { Finding, Rate } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { grouped } from "../../language/numbers.ts";
import {
  afterSummary,
  CRITERION_VERDICTS,
  criteriaByVerdict,
  excerptCaption,
} from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";
import { numbered, Printed } from "./printed.tsx";

const TITLES: Record<Checked["verdict"], string> = {
  pass: "It passes",
  fail: "It has a fault",
  unsure: "Too soon to say",
  unreadable: "We could not read this",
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
  const { others, notes, untested } = afterSummary(program);
  return (
    <section class={`card verdict ${verdict}`}>
      {isNamed && <p class="program-name">{printable(name)}</p>}
      <h2>{TITLES[verdict]}</h2>
      <p class="lead">{printable(summary)}</p>
      {findings[0] && <Excerpt finding={findings[0]} />}
      <Criteria program={program} />
      {reading && <p>{printable(reading)}</p>}
      {children}
      {verdict === "unreadable" ? (
        notes.length > 0 && <Printed label="What to do">{notes.map(printable).join("\n")}</Printed>
      ) : (
        <RateChart rates={program.rates} />
      )}
      {others.length > 0 && <h3>Other faults</h3>}
      {others.map((finding, index) => (
        <div key={index} class="stack">
          <p>{printable(finding.message)}</p>
          <Excerpt finding={finding} />
        </div>
      ))}
      {verdict !== "unreadable" && <List title="Notes" items={notes} />}
      <List title="Not tested" items={untested} />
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
          <dt>{CRITERION_VERDICTS[verdict]}</dt>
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
        {items.map((item) => (
          <li key={item}>{printable(item)}</li>
        ))}
      </ul>
    </div>
  );
}

function Excerpt({ finding }: { finding: Finding }): JSX.Element | null {
  const { excerpt, file, line, message } = finding;
  if (excerpt.length === 0) return null;
  return (
    <Printed label={`Around line ${line}${file ? ` of ${file}` : ""}: ${message.slice(0, 40)}`}>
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
            title={racer ? `${racer}'s moves` : "The faces of the dice"}
            y={shareAxis("How often")}
            labels={own.map(({ label }) => label)}
            series={[
              { label: "Seen", shape: "bar", values: seen },
              { label: "Should be", shape: "diamond", values: own.map(({ expected }) => expected) },
            ]}
            table={() => [
              ["Move", "Seen", "Should be", "Out of"],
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
