// Results stay on the device, so a page may open on another class's.

import type { JSX } from "preact";
import { thisClass } from "../../formats/entries/entries.ts";
import { forgetRealRaces } from "../visit.ts";
import { type ClassResults, isUnsaved, openedAt } from "./results.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** When the first result was entered, if that was before the page or the activity was opened. */
export function earlierTime(results: ClassResults): number | undefined {
  const [first] = thisClass(results.entries);
  return first && first.at < openedAt.value && results.size > 0 ? first.at : undefined;
}

export function EarlierResults({ results }: { results: ClassResults }): JSX.Element | null {
  const time = earlierTime(results);
  if (time === undefined) return null;
  return (
    <p class="earlier">
      <span>The first of these results were entered on {WHEN.format(time)}.</span>
      <NewClass results={results} />
    </p>
  );
}

export function Unsaved(): JSX.Element | null {
  if (!isUnsaved.value) return null;
  return (
    <p class="reason" role="alert">
      This browser will not keep results. Before you leave or reload, press "Save as CSV" under "Our
      results".
    </p>
  );
}

export function NewClass({ results }: { results: ClassResults }): JSX.Element {
  function begin(): void {
    results.newClass();
    forgetRealRaces();
    results.tell(["A new class has begun. Undo brings the last one back."]);
  }
  return (
    <button type="button" onClick={begin}>
      New class
    </button>
  );
}
