// The editor's table of cells.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { nameKey } from "../../formats/grid/cells.ts";
import type { Problem } from "../../formats/grid/problems.ts";
import { worded } from "../../language/messages.ts";
import { percent } from "../../wording/figures.ts";
import { useFocusRescue } from "../focus.ts";
import { type Draft, withCell } from "./draft.ts";

interface GridProps {
  draft: Draft;
  edit: (draft: Draft) => void;
  onRemove: (row: number) => void;
  problems: Problem[];
  /** Each racer's chance of winning, once it is revealed. */
  wins?: { name: string; win: number }[];
  onPaste: (event: ClipboardEvent) => void;
}

function titlesOf({ headings }: Draft): string[] {
  return headings.map((name) => name.charAt(0).toUpperCase() + name.slice(1));
}

export function Grid({ draft, edit, onRemove, problems, wins, onPaste }: GridProps): JSX.Element {
  const { rows } = draft;
  const table = useFocusRescue<HTMLTableElement>(rows.length);
  return (
    <table class="editor" ref={table} tabIndex={-1} onPaste={onPaste}>
      <thead>
        <tr>
          {titlesOf(draft).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          <th scope="col" class="wins">
            {wins ? "Wins" : <span class="unseen">Wins, once revealed</span>}
          </th>
          <th scope="col">
            <span class="unseen">Remove</span>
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
  const { rows } = draft;
  const cells = rows[row] ?? [];
  const racer = wins?.find(({ name }) => nameKey(name) === nameKey(cells[0]?.trim() ?? ""));
  return (
    <>
      <tr>
        {cells.map((text, column) => (
          <td key={column}>
            <Cell
              label={`${titlesOf(draft)[column]}, row ${row + 1}`}
              text={text}
              placeholder={draft.headings[column] === "racer" && row > 0 ? "(same)" : undefined}
              reasonId={
                problems.some((problem) => problem.column === column + 1)
                  ? `reason-${row}`
                  : undefined
              }
              onText={(typed) => edit(withCell(draft, row, column, typed))}
            />
          </td>
        ))}
        <td class="wins">{racer && percent(racer.win, 1)}</td>
        <td>
          <button type="button" aria-label={`Remove row ${row + 1}`} onClick={() => onRemove(row)}>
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
  text: string;
  placeholder?: string;
  /** The element that says what is wrong, if something is. */
  reasonId?: string;
  onText: (text: string) => void;
}

/** Unlike a Field, this keeps nothing of its own: even a mistake goes into the draft. */
export function Cell({
  label,
  showLabel,
  text,
  placeholder,
  reasonId,
  onText,
}: CellProps): JSX.Element {
  const id = useId();
  return (
    <>
      <label for={id} class={showLabel ? "" : "unseen"}>
        {label}
      </label>
      <input
        id={id}
        value={text}
        placeholder={placeholder}
        onInput={(event) => onText(event.currentTarget.value)}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={reasonId !== undefined}
        aria-describedby={reasonId}
      />
    </>
  );
}
