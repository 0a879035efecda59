// The editor's table of cells.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Problem } from "../../formats/sheets/rows.ts";
import { nameKey } from "../../formats/sheets/spelling.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { percent } from "../../wording/figures.ts";
import { useFocusRescue } from "../parts/focus.ts";
import { type Draft, withCell } from "./draft.ts";
import { columnOf, type Spelling } from "./spelling.ts";

interface GridProps {
  draft: Draft;
  edit: (draft: Draft) => void;
  onRemove: (row: number) => void;
  problems: Problem[];
  /** Each racer's chance of winning, once it is revealed. */
  wins?: { name: string; win: number }[];
  onPaste: (event: ClipboardEvent) => void;
}

// Translators: in an empty cell, which stands for the same racer as in the row above.
const SAME_RACER = msg("(same)");

export function Grid({ draft, edit, onRemove, problems, wins, onPaste }: GridProps): JSX.Element {
  const { rows } = draft;
  const table = useFocusRescue<HTMLTableElement>(rows.length);
  return (
    <table
      class={draft.game === "race" ? "editor with-moves" : "editor"}
      ref={table}
      tabIndex={-1}
      onPaste={onPaste}
    >
      <thead>
        <tr>
          {draft.headings.map((heading) => (
            <th key={heading} scope="col">
              {worded(columnOf(heading).title)}
            </th>
          ))}
          <th scope="col" class="wins">
            {wins ? t("Wins") : <span class="unseen">{t("Wins, once revealed")}</span>}
          </th>
          <th scope="col">
            <span class="unseen">{t("Remove")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((_, row) => (
          // The reader counts from 1, and its first row is the header.
          <Row
            key={row}
            draft={draft}
            edit={edit}
            onRemove={onRemove}
            row={row}
            wins={wins}
            problems={problems.filter((problem) => problem.row === row + 2 && problem.column)}
          />
        ))}
      </tbody>
    </table>
  );
}

/** One row of cells and, right under it, what is wrong with them. */
function Row({
  draft,
  edit,
  onRemove,
  row,
  problems,
  wins,
}: Omit<GridProps, "onPaste"> & { row: number }): JSX.Element {
  const cells = draft.rows[row] ?? [];
  const wrong = new Set(problems.map(({ column }) => column));
  const racer = wins?.find(({ name }) => nameKey(name) === nameKey(cells[0]?.trim() ?? ""));
  return (
    <>
      <tr>
        {cells.map((text, column) => (
          <td key={column}>
            <Cell
              label={t("{column}, row {row}", {
                column: columnOf(draft.headings[column]).title,
                row: row + 1,
              })}
              spelling={columnOf(draft.headings[column])}
              text={text}
              placeholder={
                draft.headings[column] === "racer" && row > 0 ? worded(SAME_RACER) : undefined
              }
              reasonId={wrong.has(column + 1) ? `reason-${row}` : undefined}
              onText={(typed) => edit(withCell(draft, row, column, typed))}
            />
          </td>
        ))}
        <td class="wins">{racer && percent(racer.win, 1)}</td>
        <td>
          <button
            type="button"
            aria-label={t("Remove row {row}", { row: row + 1 })}
            onClick={() => onRemove(row)}
          >
            ×
          </button>
        </td>
      </tr>
      {problems.length > 0 && (
        <tr>
          <td id={`reason-${row}`} class="reason" colSpan={cells.length + 1}>
            <span role="alert">{problems.map(({ reason }) => worded(reason)).join("\n")}</span>
          </td>
        </tr>
      )}
    </>
  );
}

interface CellProps {
  label: string;
  showLabel?: boolean;
  /** As the draft has it. */
  text: string;
  spelling: Spelling;
  placeholder?: string;
  /** The element that says what is wrong, if something is. */
  reasonId?: string;
  onText: (text: string) => void;
}

/** Unlike a Field, this passes on all that is typed: even a mistake goes into the draft. */
export function Cell({
  label,
  showLabel,
  text,
  spelling,
  placeholder,
  reasonId,
  onText,
}: CellProps): JSX.Element {
  const id = useId();
  // Text is not respelt while it is typed, or "Slip" would be translated on the way to "Slipper".
  const [typed, setTyped] = useState<string>();
  const isTyping = typed !== undefined && spelling.kept(typed) === text;
  function onInput(typed: string): void {
    setTyped(typed);
    onText(spelling.kept(typed));
  }
  return (
    <>
      <label for={id} class={showLabel ? "" : "unseen"}>
        {label}
      </label>
      <input
        id={id}
        value={isTyping ? typed : spelling.shown(text)}
        placeholder={placeholder}
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={reasonId !== undefined}
        aria-describedby={reasonId}
      />
    </>
  );
}
