import type { JSX, TargetedClipboardEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { lengthBars, NO_WORDS, wordFigures } from "../../wording/words-report.ts";
import { BarChart } from "../charts/bars.tsx";
import { FileButton, useDrops } from "../parts/file-button.tsx";
import { InTerminal } from "../parts/ticket.tsx";
import { visit } from "../visit/visit.ts";
import { type Count, useCount } from "./count.ts";

const { typedWords: typed, attachedWords: attached } = visit;

const LONGEST_IN_BOX = 100_000;
const PAUSE_MILLISECONDS = 1000;

function attach(file: File): void {
  attached.value = file;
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
  attached.value = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
}

function progressText(source: string | File, finished: boolean): string {
  if (typeof source === "string") {
    return finished
      ? t("Counted what you pasted, which is too long to show.")
      : t("Reading what you pasted, which is too long to show.");
  }
  const file = printable(source.name);
  return finished ? t("Counted {file}.", { file }) : t("Reading {file}.", { file });
}

function spokenCount({ statistics, notes }: Count, source?: string | File): string {
  const figures = wordFigures(statistics).map(({ label, value }) =>
    t("{label}: {value}.", { label, value }),
  );
  const counted = source ? [progressText(source, true)] : [];
  return [...counted, ...(statistics.count > 0 ? figures : [worded(NO_WORDS)]), ...notes].join(" ");
}

/** The text, once it has stopped changing: otherwise a screen reader would read the figures at every key. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

export function WordStall(): JSX.Element {
  const source = attached.value;
  const count = useCount(source ?? typed.value);
  const said = useSettled(count.ok && count.value.finished ? spokenCount(count.value, source) : "");
  useDrops(({ files }) => files[0] && attach(files[0]));
  return (
    <>
      <div class="halves">
        <div class="stack">
          <label for="text">
            <b>{t("Type or paste some words, or drop a text file here")}</b>
          </label>
          <textarea
            id="text"
            class="notebook"
            value={typed.value}
            spellcheck={false}
            autocomplete="off"
            onPaste={onPaste}
            placeholder={t("The quick brown hare naps beside the lazy snail.")}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
              attached.value = undefined;
            }}
          />
          <div class="controls">
            <FileButton name={t("Open a text file")} onFiles={([file]) => attach(file)} />
            <button type="button" onClick={clear}>
              {source ? t("Back to my typing") : t("verb::Clear")}
            </button>
          </div>
          <p>
            {source && <b>{progressText(source, count.ok && count.value.finished)} </b>}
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
      <section class="ticket" aria-label={t("About the counting")}>
        <p class="hint">
          {t("Your text never leaves this page. Punctuation at the ends of a word is not counted.")}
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
        keepsLast
        title={bars.length > 0 ? t("How many words have each length") : worded(NO_WORDS)}
        // Translators: the letters and digits in a word.
        xLabel={t("Characters")}
        y={{ label: t("Words"), format: grouped }}
        labels={bars.map(({ label }) => label)}
        series={[{ label: t("Words"), shape: "bar", values: bars.map(({ count }) => count) }]}
        table={() => [
          [t("Characters"), t("Words")],
          ...bars.map(({ label, count }) => [label, grouped(count)]),
        ]}
      />
    </div>
  );
}
