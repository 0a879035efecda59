// Bringing a whole table into the editor, from the clipboard or from a file.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { describe } from "../../formats/rules.ts";
import { firstFew } from "../../formats/table/problems.ts";
import { MOST_TABLE_BYTES, readTable } from "../../formats/table/read.ts";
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
  game: TableRules["game"],
  onRules: (rules: TableRules) => void,
): Importer {
  const [text, setText] = useState("");
  const [report, setReport] = useState<Importer["report"]>({ ok: true, lines: [] });
  function take(input: string | Uint8Array): void {
    const table = readTable(input);
    if (!table.ok) setReport({ ok: false, lines: table.problems.map(({ message }) => message) });
    else if (table.rules.game !== game) setReport({ ok: false, lines: [OTHER_LAB[game]] });
    else {
      setReport({
        ok: true,
        lines: [`The table is now in the editor: ${describe(table.rules)}.`, ...table.notes],
      });
      onRules(table.rules);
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
    take(new Uint8Array(await file.slice(0, MOST_TABLE_BYTES + 1).arrayBuffer()));
  return (
    <div class="stack">
      <label for={id}>Or paste a table from a spreadsheet, with its headings</label>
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
        <FileButton name="Open a table file" onFile={open} />
      </div>
    </div>
  );
}
