import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { describe, flagSettings, TABLE_SCHEMAS, titleOf } from "../../formats/rules/rules.ts";
import type { Setting } from "../../formats/rules/settings.ts";
import type { Rules, TableRules } from "../../games/rules.ts";
import type { Odds } from "../../lab/report.ts";
import { t, worded } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { replaced } from "../../lists.ts";
import { downloadTable } from "../parts/download.ts";
import { Field } from "../parts/fields.tsx";
import { lessonKey } from "../visit/game-key.ts";
import type { Lesson } from "../visit/lessons.ts";
import { visit } from "../visit/visit.ts";
import { type Draft, type DraftReading, draftOf, readDraft, withoutRow } from "./draft.ts";
import { Cell, Grid } from "./grid.tsx";
import { changeLesson } from "./lesson.ts";
import type { ToolProps } from "./snail-tools.tsx";
import { NUMBER } from "./spelling.ts";
import { TableImport, useTableImport } from "./table-import.tsx";

const MOST_UNDONE = 30;

export interface EditorProps<R extends Rules = Rules> {
  rules: R;
  lesson: Lesson;
  /** Missing until they are revealed. */
  odds?: Odds;
  onRules: (rules: Rules) => void;
}

export function Editor(
  props: EditorProps<TableRules> & { tools?(props: ToolProps): JSX.Element },
): JSX.Element {
  const { rules, lesson, odds, onRules } = props;
  // The rules to restore after a mistake. Otherwise typing a refused "257" would leave 25 in force.
  const beforeTyping = useRef(rules);
  const draft = useMemo(() => lesson.draft ?? draftOf(rules), [lesson.draft, lesson.key]);
  function edit(draft: Draft): void {
    const edited = readDraft(draft).rules ?? beforeTyping.current;
    changeLesson(rules.game, { draft });
    if (visit.lessons.value[rules.game]?.key !== lessonKey(edited)) onRules(edited);
  }
  const verdict = useMemo(() => readDraft(draft), [draft]);
  const earlier = lesson.replaced ?? [];
  function replace(next: Draft): void {
    changeLesson(rules.game, { replaced: [...earlier, draft].slice(-MOST_UNDONE) });
    edit(next);
  }
  // All that is typed in one box is one step for Undo.
  const isFirstKey = useRef(true);
  function type(next: Draft): void {
    (isFirstKey.current ? replace : edit)(next);
    isFirstKey.current = false;
  }
  function undo(): void {
    edit(earlier.at(-1) ?? draft);
    changeLesson(rules.game, { replaced: earlier.slice(0, -1) });
  }
  const importer = useTableImport(rules, (rules) => replace(draftOf(rules)));
  return (
    <div
      class="stack"
      onFocusIn={() => {
        beforeTyping.current = rules;
        isFirstKey.current = true;
      }}
    >
      <div class="controls">
        {flagSettings(rules.game)
          .filter(({ money }) => !money || !visit.guessing.value)
          .sort((a, b) => Number(Boolean(a.only)) - Number(Boolean(b.only)))
          .map((setting) => (
            <SettingField key={setting.name} {...{ setting, draft, verdict, rules }} edit={type} />
          ))}
      </div>
      {props.tools?.({ rules, odds, onReplace: (other) => replace(draftOf(other)) })}
      <Grid
        draft={draft}
        edit={type}
        onRemove={(row) => replace(withoutRow(draft, row))}
        problems={verdict.problems}
        wins={verdict.rules && odds?.racers}
        onPaste={importer.onPaste}
      />
      <div role="status" class="stack">
        {verdict.problems
          .filter(({ column }) => !column)
          .map(({ message }) => worded(message))
          .map((message) => (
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
              {t(
                "Until this is mended, running, saving, sharing and playing all use the last good rules: {rules}.",
                { rules: describe(rules) },
              )}
            </b>
          </p>
        )}
      </div>
      <div class="controls">
        <button
          type="button"
          onClick={() => replace({ ...draft, rows: [...draft.rows, draft.headings.map(() => "")] })}
        >
          {t("Add a row")}
        </button>
        <button type="button" onClick={() => downloadTable(props.rules)}>
          {t("Save the table")}
        </button>
        {TABLE_SCHEMAS[draft.game].presets.map((preset) => (
          <button key={preset.name} type="button" onClick={() => replace(draftOf(preset))}>
            {
              // Translators: {name} is the name of a set of rules, such as two-dice.
              t("Use {name}", { name: titleOf(preset.name) })
            }
          </button>
        ))}
        <button type="button" aria-disabled={earlier.length === 0} onClick={undo}>
          {t("Undo")}
        </button>
      </div>
      <TableImport importer={importer} lab={rules.game} />
    </div>
  );
}

interface SettingProps {
  setting: Setting;
  draft: Draft;
  verdict: DraftReading;
  rules: TableRules;
  edit: (draft: Draft) => void;
}

function SettingField({ setting, draft, verdict, rules, edit }: SettingProps): JSX.Element {
  const { name } = setting;
  const label = worded(setting.label);
  const column = draft.headings.indexOf(name);
  const set = (text: string): void =>
    edit({ ...draft, settings: { ...draft.settings, [name]: text } });
  if (setting.choices) {
    return (
      <label class="select">
        {label}
        <select onChange={(event) => set(event.currentTarget.value)}>
          {setting.choices(rules).map((choice) => (
            <option key={choice} value={choice} selected={choice === setting.textOf(rules)}>
              {/* On the page, to share is to pass a link on. */}
              {choice === "share" ? t("all who tie") : shownName(choice)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  // A setting that is also a column of the racers fills that column.
  if (column >= 0) {
    const texts = new Set(draft.rows.map((row) => row[column]));
    return (
      <Field
        numeric
        label={label}
        value={texts.size === 1 ? [...texts].join() : ""}
        parse={(text) => setting.apply(rules, text)}
        onRefused={() => edit(draft)}
        onValue={(changed) =>
          edit({
            ...draft,
            rows: draft.rows.map((row) => replaced(row, column, setting.textOf(changed) ?? "")),
          })
        }
      />
    );
  }
  return (
    <div class="field numeric">
      <Cell
        label={label}
        showLabel
        spelling={NUMBER}
        text={draft.settings[name] ?? ""}
        reasonId={verdict.settingReasons[name] && `reason-${name}`}
        placeholder={setting.usual?.(rules)}
        onText={set}
      />
      <p id={`reason-${name}`} class="reason" role="alert">
        {verdict.settingReasons[name]}
      </p>
    </div>
  );
}
