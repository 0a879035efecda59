// Bringing a whole table into the editor, from the clipboard or from a file.

import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { readTable } from "../../formats/rule-tables/read.ts";
import { assumedText, columnSettings, describe, sameRules } from "../../formats/rules/rules.ts";
import { applySettings } from "../../formats/rules/settings.ts";
import { firstFew, MOST_SHOWN, type Problem } from "../../formats/sheets/rows.ts";
import { asText } from "../../formats/sheets/sheets.ts";
import type { GameName, TableRules } from "../../games/rules.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { FileButton, sheetBytes } from "../parts/file-button.tsx";
import { suitable, suitableNotes } from "../suitable.ts";
import { visit } from "../visit/visit.ts";
import { setPasted } from "./lesson.ts";
import { SendOn } from "./send-on.tsx";

interface Importer {
  /** What is in the box. It stays there if it has mistakes, so that they can be mended. */
  text: string;
  setText(text: string): void;
  /** What came of the last table, for as long as that is true. */
  report: { problems: Problem[]; lines: string[]; refused?: string | Uint8Array };
  take(input: string | Uint8Array): void;
  /** A table pasted into any one cell is taken whole. */
  onPaste(event: ClipboardEvent): void;
}

const OTHER_LAB = {
  race: msg("That table is for snails. Open it in the Snail Races lab."),
  snails: msg("That table is for a race with moves. Open it in the Tortoise and Hare lab."),
};

export function useTableImport(
  current: TableRules,
  onRules: (rules: TableRules, unstated: string[]) => void,
): Importer {
  const { game } = current;
  const text = visit.pastedTables.value[game] ?? "";
  const [report, setReport] = useState<Importer["report"] & { about?: TableRules }>(() =>
    isInUse(text, current) ? NO_REPORT : notInUse(text),
  );
  function setText(typed: string): void {
    setPasted(game, typed);
    // Mistakes go from the list as they are mended.
    const table = report.problems.length > 0 ? readTable(typed) : undefined;
    setReport(
      table && !table.ok && typed ? { lines: [], problems: table.problems } : notInUse(typed),
    );
  }
  function take(input: string | Uint8Array): void {
    const table = readTable(input);
    if (!table.ok) {
      const mendable = asText(input);
      if (mendable !== undefined) setPasted(game, mendable);
      setReport({ lines: [], problems: table.problems, refused: input });
    } else if (table.rules.game !== game)
      setReport({ lines: [worded(OTHER_LAB[game])], problems: [], refused: input });
    else {
      // What the table leaves out of the course stays as it is set.
      const kept = applySettings(table.rules, columnSettings(game), (setting) =>
        table.unstated.includes(setting.name) ? setting.textOf(current) : undefined,
      );
      const rules = kept.ok ? kept.value : table.rules;
      const lines = [
        t("The table is now in the editor: {rules}.", { rules: describe(rules) }),
        ...assumedText(rules, table.unstated).map(worded),
        ...suitableNotes(table.notes),
      ];
      setReport({ lines, problems: [], about: rules });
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
  const isStale = report.about && !sameRules(report.about, current);
  return { text, setText, report: isStale ? NO_REPORT : report, take, onPaste };
}

const NO_REPORT: Importer["report"] = { problems: [], lines: [] };

/** Once its last mistake is mended, a table would otherwise seem to have been accepted. */
function notInUse(text: string): Importer["report"] {
  if (text.trim() === "") return NO_REPORT;
  return { problems: [], lines: [t('This table is not in use yet. Press "Use this table".')] };
}

/** The box keeps its text through a reload, whether or not its table was used. */
function isInUse(text: string, { racers }: TableRules): boolean {
  const table = readTable(text);
  return table.ok && JSON.stringify(table.rules.racers) === JSON.stringify(racers);
}

function selectLine(box: HTMLTextAreaElement, row: number): void {
  const lines = box.value.split("\n");
  const end = lines.slice(0, row).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[row - 1]?.length ?? 0), end);
}

export function TableImport({
  importer: { text, setText, report, take },
  lab,
}: {
  importer: Importer;
  /** The lab that this is in, if it is in one. */
  lab?: GameName;
}): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const { problems, lines } = report;
  const end = useRef<HTMLDivElement>(null);
  // Scroll to the list of mistakes, which may be far below the cell that was pasted into.
  useEffect(() => {
    if (report.refused !== undefined) end.current?.scrollIntoView({ block: "nearest" });
  }, [report]);

  const open = async (file: File): Promise<void> => take(await sheetBytes(file));
  return (
    <div class="stack">
      <label for={id}>{t("Or paste a table from a spreadsheet or an assignment")}</label>
      <textarea
        id={id}
        ref={box}
        rows={Math.min(problems.length > 0 ? 12 : 4, text.split("\n").length)}
        value={text}
        spellcheck={false}
        aria-invalid={problems.length > 0}
        aria-describedby={`${id}-report`}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div id={`${id}-report`} role="alert" class="reason">
        {firstFew(problems.map(({ message }) => suitable(message))).map((message, index) => {
          const row = index < MOST_SHOWN ? problems[index]?.row : undefined;
          return (
            <p key={message}>
              {message}{" "}
              {row && text && (
                <button
                  type="button"
                  class="plain"
                  onClick={() => box.current && selectLine(box.current, row)}
                >
                  {t("Mend row {row}", { row })}
                </button>
              )}
            </p>
          );
        })}
      </div>
      <p role="status" class="lines">
        {firstFew(lines).join("\n")}
      </p>
      <div class="controls" ref={end}>
        <button type="button" onClick={() => take(text)}>
          {t("Use this table")}
        </button>
        <FileButton name={t("Open a table file")} onFiles={([file]) => open(file)} />
        {lab && problems[0]?.reason.code === "a-tally" && (
          <SendOn input={report.refused ?? text} game={lab} panel="results" />
        )}
      </div>
    </div>
  );
}
