// How a race's text was read: what was taken for each racer, and a way to choose otherwise.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Markup } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { numbered, Printed } from "./printed.tsx";

interface Props {
  markup: Markup;
  /** As they are shown. */
  names: string[];
  /** Missing until somebody overrules the reading. */
  labels?: string[];
  onChoose(labels: string[] | undefined): void;
}

export function Reading({ markup, names, labels, onChoose }: Props): JSX.Element {
  const [draft, setDraft] = useState<string[]>();
  const [startsOpen] = useState(labels !== undefined || markup.chosen.length === 0);
  const chosen = draft ?? labels ?? markup.chosen;
  function choose(racer: number, label: string): void {
    // Whoever had that label takes this racer's in exchange.
    const next = names.map((_, place) => {
      if (place === racer) return label;
      return (chosen[place] === label ? chosen[racer] : chosen[place]) ?? "";
    });
    setDraft(next.includes("") ? next : undefined);
    if (!next.includes("")) onChoose(next);
  }
  function reset(): void {
    setDraft(undefined);
    onChoose(undefined);
  }
  const unlisted = chosen.filter(
    (each) => each && !markup.choices.some(({ label }) => label === each),
  );
  const choices = [...markup.choices, ...unlisted.map((label) => ({ label, description: label }))];
  return (
    <details class="reading" open={startsOpen}>
      <summary>{t("See what was read")}</summary>
      <div class="stack">
        {choices.length > 0 &&
          names.map((name, racer) => (
            <label key={racer} class="select">
              <span class={takenClass(racer)}>{printable(name)}</span>
              <select
                value={chosen[racer] ?? ""}
                onChange={(event) => choose(racer, event.currentTarget.value)}
              >
                <option value="" disabled>
                  {t("Choose its mark or number")}
                </option>
                {choices.map(({ label, description }) => (
                  <option key={label} value={label}>
                    {printable(description)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        {labels && (
          <p>
            <button type="button" onClick={reset}>
              {t("Choose for me")}
            </button>
          </p>
        )}
        <Printed label={t("The first lines, as they were read")}>
          {markup.lines.map((line, index) => (
            <span key={index} class={line.taken.length > 0 ? "line" : "line passed-over"}>
              {numbered(line.number)}
              {markedText(line, names)}
            </span>
          ))}
        </Printed>
        <p class="hint">
          {t("These are the first lines. Those in grey italics were passed over.")}
        </p>
      </div>
    </details>
  );
}

/** The style sheet has this many, each with its own colour and underline. */
const LOOKS = 4;

function takenClass(racer: number): string {
  return `taken taken-${racer % LOOKS}`;
}

function markedText(
  { text, taken }: Markup["lines"][number],
  names: string[],
): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let shown = 0;
  for (const { racer, start, end } of [...taken].sort((a, b) => a.start - b.start)) {
    // Where the racers meet, one mark stands for both.
    if (start < shown) continue;
    parts.push(
      printable(text.slice(shown, start)),
      <span class={takenClass(racer)} title={names[racer]}>
        {printable(text.slice(start, end))}
      </span>,
    );
    shown = end;
  }
  return [...parts, printable(text.slice(shown).trimEnd())];
}
