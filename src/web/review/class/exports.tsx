// The two files that go back to the course's system: the gradebook, and the zip of feedback.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, worded } from "../../../language/messages.ts";
import { MOST_GRADEBOOK_BYTES } from "../../../marking/gradebook/cells.ts";
import {
  fill,
  findColumn,
  type Gradebook,
  readGradebook,
} from "../../../marking/gradebook/fill.ts";
import { Checkbox } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/file-button.tsx";
import { download } from "../../parts/save-file.ts";
import { call } from "../calls.ts";
import { inTurn, rows, take, version } from "../state.ts";

interface Opened {
  book: Gradebook;
  name: string;
}

export function Exports(): JSX.Element {
  const [withProposed, setWithProposed] = useState(false);
  const [waiting, setWaiting] = useState<Opened>();
  const [report, setReport] = useState<string[]>([]);

  async function open(file: File): Promise<void> {
    const book = readGradebook(
      new Uint8Array(await file.slice(0, MOST_GRADEBOOK_BYTES + 1).arrayBuffer()),
    );
    setWaiting(undefined);
    setReport(book.ok ? [] : [worded(book.reason)]);
    if (!book.ok) return;
    const opened = { book: book.value, name: file.name };
    const column = findColumn(book.value);
    if (column.ok) await fillIn(opened, column.value);
    else setWaiting(opened);
  }

  async function fillIn({ book, name }: Opened, column: number): Promise<void> {
    // Another tab may have changed a mark a moment ago.
    const isCurrent = await inTurn(async () => {
      const update = await call("news", version());
      if (update) take(update);
    });
    if (!isCurrent) return;
    const filled = fill(book, column, rows.value, withProposed);
    if (!filled.ok) return setReport([worded(filled.reason)]);
    const { bytes, count, notes, summary } = filled.value;
    setReport([summary, ...notes].map(worded));
    if (count === 0) return;
    setWaiting(undefined);
    download(
      name.replace(/(\.\w+)?$/, "-filled$1"),
      [new Uint8Array(bytes)],
      "application/octet-stream",
    );
  }

  async function saveFeedback(): Promise<void> {
    try {
      const { zip, notes, summary } = await call("feedback", withProposed);
      download(
        "feedback.zip",
        [Uint8Array.from(atob(zip), (byte) => byte.charCodeAt(0))],
        "application/zip",
      );
      setReport([summary, ...notes]);
    } catch (error) {
      setReport(Object(error).message.split("\n"));
    }
  }

  return (
    <section class="card exports">
      <h2>{t("Hand it back")}</h2>
      <p class="hint">
        {t(
          "Choose the gradebook as you downloaded it. You get a copy with the marks in it, to upload.",
        )}
      </p>
      <FileButton name={t("Fill in a gradebook")} onFiles={([file]) => open(file)} />
      {waiting && (
        <fieldset class="stack">
          <legend>{t("Which column?")}</legend>
          {waiting.book.marks.map(({ column }) => (
            <button type="button" class="gold" key={column} onClick={() => fillIn(waiting, column)}>
              {waiting.book.headings[column]}
            </button>
          ))}
        </fieldset>
      )}
      <button type="button" onClick={saveFeedback}>
        {t("Save the zip of feedback")}
      </button>
      <Checkbox checked={withProposed} onChange={setWithProposed}>
        {t("Include marks that are not settled")}
      </Checkbox>
      <div role="status" class="report">
        {report.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
