import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { playsAlike } from "../../formats/presets.ts";
import { parseSetting, type Setting } from "../../formats/settings.ts";
import { describe, presetsOf, type TableRules } from "../../games/rules.ts";
import { downloadTable } from "../download.ts";
import { Field } from "../parts/fields.tsx";
import { guessing } from "../route.ts";
import { type Draft, draftOf, HEADINGS, readDraft, withoutRow } from "./draft.ts";
import { Cell, Grid } from "./grid.tsx";
import { TableImport, useTableImport } from "./table-import.tsx";

interface Props {
  rules: TableRules;
  onRules: (rules: TableRules) => void;
}

/** A half-finished edit outlives the editor's view, with the last good rules that it gave. */
const kept = new Map<Draft["game"], { draft: Draft; rules: TableRules }>();

function useDraft({ rules, onRules }: Props): [Draft, (draft: Draft) => void] {
  const [, redraw] = useState<Draft>();
  const before = kept.get(rules.game);
  // Rules that came from elsewhere, such as a link, replace what is in the editor.
  const current =
    before && playsAlike(before.rules, rules) ? before : { draft: draftOf(rules), rules };
  kept.set(rules.game, current);
  function edit(draft: Draft): void {
    const edited = readDraft(draft).rules ?? rules;
    kept.set(rules.game, { draft, rules: edited });
    redraw(draft);
    if (!playsAlike(edited, rules)) onRules(edited);
  }
  return [current.draft, edit];
}

const SETTING_LABELS: Partial<Record<Setting, string>> = {
  length: "Squares in the course",
  laps: "Laps",
  payout: "A win pays, times the bet",
};

export function Editor(props: Props): JSX.Element {
  const [draft, edit] = useDraft(props);
  const verdict = useMemo(() => readDraft(draft), [draft]);
  // Typing has the browser's own undo. A whole table or row that goes at one click needs ours.
  const [replaced, setReplaced] = useState<Draft[]>([]);
  function replace(next: Draft): void {
    setReplaced([...replaced, draft]);
    edit(next);
  }
  function undo(): void {
    edit(replaced.at(-1) ?? draft);
    setReplaced(replaced.slice(0, -1));
  }
  const importer = useTableImport(draft.game, (rules) => replace(draftOf(rules)));
  const settings = (Object.keys(draft.settings) as Setting[]).filter(
    (setting) => setting !== "payout" || !guessing.value,
  );
  return (
    <>
      <div class="controls">
        {settings.map((setting) => (
          <div key={setting} class="field numeric">
            <Cell
              label={SETTING_LABELS[setting] ?? ""}
              showLabel
              text={draft.settings[setting] ?? ""}
              reasonId={verdict.settingReasons[setting] && `reason-${setting}`}
              placeholder={
                setting === "payout" && verdict.rules?.game === "snails"
                  ? `${verdict.rules.payout}`
                  : undefined
              }
              onText={(text) =>
                edit({ ...draft, settings: { ...draft.settings, [setting]: text } })
              }
            />
            <p id={`reason-${setting}`} class="reason">
              {verdict.settingReasons[setting]}
            </p>
          </div>
        ))}
        {draft.game === "snails" && (
          <Field
            numeric
            label="Steps for every snail"
            value={
              draft.rows.every((row) => row[2] === draft.rows[0]?.[2])
                ? (draft.rows[0]?.[2] ?? "")
                : ""
            }
            parse={(text) => parseSetting("steps", text)}
            onValue={(steps) =>
              edit({ ...draft, rows: draft.rows.map((row) => row.with(2, `${steps}`)) })
            }
          />
        )}
      </div>
      <Grid
        draft={draft}
        edit={edit}
        onRemove={(row) => replace(withoutRow(draft, row))}
        problems={verdict.problems}
        onPaste={importer.onPaste}
      />
      <div role="status" class="stack">
        {verdict.problems
          .filter(({ column }) => !column)
          .map(({ message }) => (
            <p key={message} class="reason">
              {message}
            </p>
          ))}
        {verdict.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {!verdict.rules && (
          <p>
            <b>
              Until this is mended, running, saving, sharing and playing all use the last good
              rules: {describe(props.rules)}.
            </b>
          </p>
        )}
      </div>
      <div class="controls">
        <button
          type="button"
          onClick={() =>
            edit({ ...draft, rows: [...draft.rows, HEADINGS[draft.game].map(() => "")] })
          }
        >
          Add a row
        </button>
        <button type="button" onClick={() => downloadTable(props.rules)}>
          Save the table
        </button>
        {presetsOf(draft.game).map((preset) => (
          <button key={preset.name} type="button" onClick={() => replace(draftOf(preset))}>
            Use {preset.name}
          </button>
        ))}
        <button type="button" class={replaced.length > 0 ? "" : "idle"} onClick={undo}>
          Undo
        </button>
      </div>
      <TableImport importer={importer} />
    </>
  );
}
