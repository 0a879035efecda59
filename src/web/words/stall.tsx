import type { JSX, TargetedClipboardEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printable } from "../../input/plain-text.ts";
import { worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { lengthBars, NO_WORDS, wordFigures } from "../../wording/words-report.ts";
import { BarChart } from "../charts/bars.tsx";
import { FileButton, useDrops } from "../parts/file-button.tsx";
import { InTerminal } from "../parts/ticket.tsx";
import { visit } from "../visit.ts";
import { type Count, useCount } from "./count.ts";

const { typedWords: typed, attachedWords: attached } = visit;

const LONGEST_IN_BOX = 100_000;
const PAUSE_MILLISECONDS = 1000;

function attach(file: File): void {
  attached.value = { name: file.name, source: file };
}

function clear(): void {
  if (attached.value) attached.value = undefined;
  else typed.value = "";
}

function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= LONGEST_IN_BOX) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  attached.value = {
    name: "what you pasted, which is too long to show",
    source: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
  };
}

function spokenCount({ statistics, notes }: Count, name?: string): string {
  const figures = wordFigures(statistics).map(({ label, value }) => `${label}: ${value}.`);
  const counted = name ? [`Counted ${printable(name)}.`] : [];
  return [...counted, ...(statistics.count > 0 ? figures : [worded(NO_WORDS)]), ...notes].join(" ");
}

/** The text, once it has stopped changing: figures read out at every key would drown the typing. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

export function WordStall(): JSX.Element {
  const count = useCount(attached.value?.source ?? typed.value);
  const source = attached.value?.source;
  const said = useSettled(
    count.ok && count.value.finished ? spokenCount(count.value, attached.value?.name) : "",
  );
  useDrops(({ files }) => files[0] && attach(files[0]));
  return (
    <>
      <div class="halves">
        <div class="stack">
          <label for="text">
            <b>Type or paste some words, or drop a text file here</b>
          </label>
          <textarea
            id="text"
            class="notebook"
            value={typed.value}
            spellcheck={false}
            autocomplete="off"
            onPaste={onPaste}
            placeholder="The quick brown hare naps beside the lazy snail."
            onInput={(event) => {
              typed.value = event.currentTarget.value;
              attached.value = undefined;
            }}
          />
          <div class="controls">
            <FileButton name="Open a text file" onFiles={([file]) => attach(file)} />
            <button type="button" onClick={clear}>
              {attached.value ? "Back to my typing" : "Clear"}
            </button>
          </div>
          <p>
            {attached.value && (
              <b>
                {count.ok && count.value.finished ? "Counted" : "Reading"}{" "}
                {printable(attached.value.name)}.{" "}
              </b>
            )}
            {count.ok && count.value.notes.join(" ")}
          </p>
          <p class="unseen" role="status">
            {said}
          </p>
          <p class="reason" role="alert">
            {count.ok ? "" : worded(count.reason)}
          </p>
        </div>
        {count.ok && <Figures {...count.value} />}
      </div>
      <section class="ticket" aria-label="About the counting">
        <p class="hint">
          Your text never leaves this page. Punctuation at the ends of a word is not counted.
        </p>
        <InTerminal words={source instanceof File ? ["words", source.name] : ["words"]} />
      </section>
    </>
  );
}

function Figures({ statistics, finished }: Count): JSX.Element {
  const bars = lengthBars(statistics);
  return (
    <div class="stack" aria-busy={!finished}>
      <dl class="figures">
        {wordFigures(statistics).map(({ label, value, example }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b> {example && <q dir="auto">{printable(example)}</q>}
            </dd>
          </div>
        ))}
      </dl>
      <BarChart
        whole
        title={bars.length > 0 ? "How many words have each length" : worded(NO_WORDS)}
        xLabel="Characters"
        y={{ label: "Words", format: grouped }}
        labels={bars.map(({ label }) => label)}
        series={[{ label: "Words", shape: "bar", values: bars.map(({ count }) => count) }]}
        table={() => [
          ["Characters", "Words"],
          ...bars.map(({ label, count }) => [label, grouped(count)]),
        ]}
      />
    </div>
  );
}
