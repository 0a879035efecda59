// The buttons that add a sheet, and the question to ask if it may be here already, or another class's.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { doubtAboutSheet } from "../../../formats/classes/origins.ts";
import { type Repeat, repeatOf, sheetOf } from "../../../formats/classes/sheets.ts";
import type { Tally } from "../../../formats/results/reading.ts";
import { type Message, msg, t, worded } from "../../../language/messages.ts";
import { newTag } from "../../tags.ts";
import { addSheet } from "../adding.ts";
import { openClass } from "../classes.ts";
import { classLabel } from "../labels.ts";
import { addingText, ownerIn, questionText } from "../questions.tsx";
import type { ClassResults } from "../results.ts";

interface Props {
  results: ClassResults;
  tally: Tally;
  /** The mark of the class from which the sheet in the preview was saved, if it has one. */
  mark?: string;
  onDone: (lines: string[]) => void;
}

const REPEATS: Record<Repeat["kind"], Message> = {
  holds: msg("This sheet holds all the rows of an earlier one, and will take its place."),
  within: msg("All these rows are in an earlier sheet, and will count once."),
  overlaps: msg("Many of these rows are in an earlier sheet. Is this that sheet, corrected?"),
};

export function AddSheet({ results, tally, mark, onDone }: Props): JSX.Element {
  const doubt = useMemo(
    () =>
      doubtAboutSheet(
        { sheet: sheetOf(tally, newTag), groups: tally.groups, mark },
        results.target,
      ),
    [tally, mark, results.all, results.classId],
  );
  if (!doubt) return <AddOrReplace results={results} tally={tally} onDone={onDone} />;
  const owner = ownerIn(doubt);
  return (
    <>
      <p class="repeat asking" role="alert">
        {questionText(results, doubt)}
      </p>
      {owner && (
        <button type="button" onClick={() => openClass(owner.id)}>
          {t("Open {name}", { name: classLabel(owner) })}
        </button>
      )}
      <button type="button" onClick={() => onDone([addSheet(results, tally, [])])}>
        {addingText(results, doubt)}
      </button>
    </>
  );
}

/** Two groups' sheets can have the same rows by chance, so a repeat can always be counted too. */
function AddOrReplace({ results, tally, onDone }: Props): JSX.Element {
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
