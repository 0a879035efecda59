// What one run printed, with the lines at fault marked.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Fault } from "../../../check/assessment.ts";
import { printedLines } from "../../../check/output/lines.ts";
import { printable } from "../../../input/plain-text.ts";
import { t } from "../../../language/messages.ts";
import type { Stamped } from "../../../marking/review.ts";
import { call } from "../calls.ts";
import { useFetched } from "./fetched.ts";
import { Scrolling } from "./scrolling.tsx";

/** A run may print many thousands of lines. At first only so many are shown, around the first fault. */
const FIRST_SHOWN = 400;
const WIDEST_LINE = 1000;

export function Output({
  filed: { folder, record },
  fault,
}: {
  filed: Stamped;
  fault?: Fault;
}): JSX.Element {
  const { runs = [], findings } = record;
  const [chosen, setChosen] = useState<number>();
  const run =
    runs.find(({ number }) => number === chosen) ??
    runs.find(({ name }) => name === fault?.file) ??
    runs[0];
  if (!run) return <p class="text hint">{t("Nothing was run.")}</p>;
  const marked = [...(fault ? [fault] : []), ...findings]
    .filter(({ file }) => file === run.name)
    .flatMap(({ excerpt }) => excerpt.filter((line) => line.marked).map(({ number }) => number));
  return (
    <>
      <label class="select">
        <b>{t("Printed in")}</b>
        <select
          value={run.number}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        >
          {runs.map(({ number, name }) => (
            <option key={number} value={number}>
              {printable(name)}
            </option>
          ))}
        </select>
      </label>
      <Lines key={run.number} folder={folder} run={run.number} marked={marked} />
    </>
  );
}

function Lines({
  folder,
  run,
  marked,
}: {
  folder: string;
  run: number;
  marked: number[];
}): JSX.Element {
  const { value, failure } = useFetched(run, () => call("run", folder, run));
  const lines = useMemo(() => [...printedLines(value?.text ?? "")], [value]);
  const [most, setMost] = useState(FIRST_SHOWN);
  const middle = lines.findIndex(({ number }) => number === marked[0]);
  const first = Math.max(0, middle - most / 2);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>(`[data-line="${marked[0]}"]`);
    if (line && box.current) box.current.scrollTop = line.offsetTop - box.current.clientHeight / 2;
  }, [value]);
  const more = (
    <button type="button" onClick={() => setMost(most * 5)}>
      {t("Show more lines")}
    </button>
  );
  return (
    <Scrolling kind="text" box={box} label={t("What it printed")}>
      {failure}
      {first > 0 && more}
      {lines.slice(first, first + most).map(({ number, text }, at) => {
        const shown = printable(text.slice(0, WIDEST_LINE).replaceAll("\t", "    "));
        return (
          <div key={at} data-line={number}>
            {marked.includes(number) ? <mark>{shown}</mark> : shown}
          </div>
        );
      })}
      {first + most < lines.length && more}
      {value?.errors && (
        <div class="errors">
          {value.errors
            .slice(0, 5000)
            .split("\n")
            .map((line) => printable(line.replaceAll("\t", "    ")))
            .join("\n")}
        </div>
      )}
    </Scrolling>
  );
}
