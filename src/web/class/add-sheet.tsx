// The buttons that add a sheet, and the question to ask if it may be here already.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Repeat, repeatOf, sheetOf } from "../../formats/entries/sheets.ts";
import type { Tally } from "../../formats/tally/reading.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { addSheet } from "./adding.ts";
import { type ClassResults, newTag } from "./results.ts";

interface Props {
  results: ClassResults;
  tally: Tally;
  onDone: (lines: string[]) => void;
}

const REPEATS: Record<Repeat["kind"], Message> = {
  holds: msg("This sheet holds all the rows of an earlier one, and will take its place."),
  within: msg("All these rows are in an earlier sheet, and will count once."),
  overlaps: msg("Many of these rows are in an earlier sheet. Is this that sheet, corrected?"),
};

/** Two groups' sheets can have the same rows by chance, so a repeat can always be counted too. */
export function AddSheet({ results, tally, onDone }: Props): JSX.Element {
  const repeat = useMemo(() => repeatOf(sheetOf(tally, newTag), results.all), [tally, results.all]);
  function add(replaces: string[]): void {
    onDone([addSheet(results, tally, replaces)]);
  }
  function addOnce(): void {
    if (repeat?.kind === "within") onDone([t("Those results were here already, and count once.")]);
    else add(repeat?.ids ?? []);
  }
  const isAsked = repeat?.kind === "overlaps";
  return (
    <>
      {repeat && <p class="repeat">{worded(REPEATS[repeat.kind])}</p>}
      <button type="button" class={isAsked ? "" : "gold"} onClick={addOnce}>
        {isAsked ? t("Replace the earlier sheet") : t("Add these results")}
      </button>
      {repeat && (
        <button type="button" onClick={() => add([])}>
          {t("Count both sheets")}
        </button>
      )}
    </>
  );
}
