import { statSync } from "node:fs";
import { basename } from "node:path";
import { TABLE_FILE } from "../../formats/commands.ts";
import { readTable } from "../../formats/rule-tables/read.ts";
import type { SourcedRules } from "../../formats/rules/source.ts";
import { firstFew } from "../../formats/sheets/rows.ts";
import { MOST_WORKBOOK_BYTES } from "../../formats/sheets/xlsx/workbook.ts";
import type { TableRules } from "../../games/rules.ts";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { located, Refusal } from "../exit.ts";
import { note } from "../output.ts";
import { fileLabel, readUpTo } from "./read.ts";

/** Refuses a file that has mistakes, and passes on the notes of one that has none. */
export async function readTableFile(path: string): Promise<TableRules & SourcedRules> {
  const label = fileLabel(path);
  const bytes = await readUpTo(path, MOST_WORKBOOK_BYTES);
  const table = readTable(bytes, printable(basename(label)));
  if (!table.ok) {
    const messages = firstFew(table.problems.map(({ message }) => worded(message)));
    const list = messages.join("\n  ");
    throw new Refusal(
      messages.length > 1 ? `${located(label, "").trimEnd()}\n  ${list}` : located(label, list),
    );
  }
  for (const text of firstFew(table.notes.map(worded))) note(located(label, text));
  const canBeReadAgain = path !== "-" && statSync(path).isFile() && !path.startsWith("/dev/");
  if (!canBeReadAgain)
    note(
      located(
        label,
        t("Any command suggested below needs this table saved as {file}.", { file: TABLE_FILE }),
      ),
    );
  return {
    ...table.rules,
    file: {
      path: canBeReadAgain ? path : TABLE_FILE,
      rules: table.rules,
      unstated: table.unstated,
    },
  };
}
