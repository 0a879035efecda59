// Bringing a whole table into the editor, from the clipboard or from a file.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { assumedText, columnSettings, describe } from "../../formats/rules.ts";
import { applySettings } from "../../formats/settings.ts";
import { firstFew } from "../../formats/table/problems.ts";
import { readTable } from "../../formats/table/read.ts";
import { MOST_WORKBOOK_BYTES } from "../../formats/workbook.ts";
import type { TableRules } from "../../games/rules.ts";
import { FileButton } from "../parts/file-button.tsx";

interface Importer {
  /** What is in the box. It stays there if it has mistakes, so that they can be mended. */
  text: string;
  setText(text: string): void;
  report: { ok: boolean; lines: string[] };
  take(input: string | Uint8Array): void;
  /** A table pasted into any one cell is taken whole. */
  onPaste(event: ClipboardEvent): void;
}

const OTHER_LAB = {
  race: "That table is for snails. Open it in the Snail Races lab.",
  snails: "That table is for a race with moves. Open it in the Tortoise and Hare lab.",
};

export function useTableImport(
  current: TableRules,
  onRules: (rules: TableRules, unstated: string[]) => void,
): Importer {
  const { game } = current;
  const [text, setText] = useState("");
  const [report, setReport] = useState<Importer["report"]>({ ok: true, lines: [] });
  function take(input: string | Uint8Array): void {
    const table = readTable(input);
    if (!table.ok) setReport({ ok: false, lines: table.problems.map(({ message }) => message) });
    else if (table.rules.game !== game) setReport({ ok: false, lines: [OTHER_LAB[game]] });
    else {
      // What the table leaves out of the course stays as it is set.
      const kept = applySettings(table.rules, columnSettings(game), (setting) =>
        table.unstated.includes(setting.name) ? setting.textOf(current) : undefined,
      );
      const rules = kept.ok ? kept.value : table.rules;
      const lines = [
        `The table is now in the editor: ${describe(rules)}.`,
        ...assumedText(rules, table.unstated),
        ...table.notes,
      ];
      setReport({ ok: true, lines });
      onRules(rules, table.unstated);
    }
  }
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!/[\t\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    setText(pasted);
    take(pasted);
  }
  return { text, setText, report, take, onPaste };
}

export function TableImport({
  importer: { text, setText, report, take },
}: {
  importer: Importer;
}): JSX.Element {
  const id = useId();
  // One byte past the limit is enough to be refused for it.
  const open = async (file: File): Promise<void> =>
    take(new Uint8Array(await file.slice(0, MOST_WORKBOOK_BYTES + 1).arrayBuffer()));
  return (
    <div class="stack">
      <label for={id}>Or paste a table from a spreadsheet or an assignment</label>
      <textarea
        id={id}
        rows={3}
        value={text}
        spellcheck={false}
        aria-invalid={!report.ok}
        aria-describedby={`${id}-report`}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p id={`${id}-report`} role="status" class={report.ok ? "lines" : "reason"}>
        {firstFew(report.lines).join("\n")}
      </p>
      <div class="controls">
        <button type="button" onClick={() => take(text)}>
          Use this table
        </button>
        <FileButton name="Open a table file" onFiles={([file]) => open(file)} />
      </div>
    </div>
  );
}
