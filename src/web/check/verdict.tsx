import type { ComponentChildren, JSX } from "preact";
import type { Checked } from "../../check/check.ts";
import type { Finding, Rate } from "../../check/verdict.ts";
import { printable, withCommas } from "../../input/plain-text.ts";
import { excerptCaption } from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { BarChart } from "../charts/bars.tsx";
import { shareAxis } from "../charts/frame.tsx";

const TITLES: Record<Checked["verdict"], string> = {
  pass: "It passes",
  fail: "It has a fault",
  unsure: "Too soon to say",
  unreadable: "We could not read this",
};

export function Verdict({ program }: { program: Checked }): JSX.Element {
  const { verdict, summary, findings, notes, untested } = program;
  const [first, ...others] = findings;
  return (
    <section class={`card verdict ${verdict}`}>
      <h2>{TITLES[verdict]}</h2>
      <p class="lead">{printable(summary)}</p>
      {verdict === "unreadable" ? (
        notes.length > 0 && <Printed label="What to do">{notes.join("\n")}</Printed>
      ) : (
        <RateChart rates={program.rates} />
      )}
      {first && <Excerpt finding={first} />}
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

function Printed({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, and the keyboard must be able to do that
    <section class="console" aria-label={label} tabIndex={0}>
      <pre>{children}</pre>
    </section>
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
        const numbered = `${String(number).padStart(5)}  ${text}\n`;
        return marked ? <mark key={index}>{numbered}</mark> : numbered;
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
            labels={own.map(({ move }) => move)}
            series={[
              { label: "Seen", shape: "bar", values: seen },
              { label: "Should be", shape: "diamond", values: own.map(({ expected }) => expected) },
            ]}
            table={() => [
              ["Move", "Seen", "Should be", "Out of"],
              ...own.map(({ move, expected, tries }, row) => [
                move,
                percent(seen[row] ?? 0, 1),
                percent(expected, 1),
                withCommas(tries),
              ]),
            ]}
          />
        );
      })}
    </div>
  );
}
