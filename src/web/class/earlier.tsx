// Results stay on the device, so a page may open on another class's.

import type { JSX } from "preact";
import { thisClass } from "../../formats/entries/entries.ts";
import { language } from "../../language/language.ts";
import { t } from "../../language/messages.ts";
import { forgetRealRaces } from "../afresh.ts";
import { type ClassResults, isUnsaved, openedAt } from "./results.ts";

/** The browser's own variety of the language, if it has one: "en-GB" puts the day first. */
function when(time: number | Date): string {
  const locale =
    navigator.languages.find((code) => code.startsWith(`${language()}-`)) ?? language();
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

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
      <span>{t("The first of these results were entered on {date}.", { date: when(time) })}</span>
      <NewClass results={results} />
    </p>
  );
}

export function Unsaved(): JSX.Element | null {
  if (!isUnsaved.value) return null;
  return (
    <p class="reason" role="alert">
      {t(
        'This browser will not keep results. Before you leave or reload, press "Save as CSV" under "Our results".',
      )}
    </p>
  );
}

export function NewClass({ results }: { results: ClassResults }): JSX.Element {
  function begin(): void {
    results.newClass();
    forgetRealRaces();
    results.tell([t("A new class has begun. Undo brings the last one back.")]);
  }
  return (
    <button type="button" onClick={begin}>
      {t("New class")}
    </button>
  );
}
