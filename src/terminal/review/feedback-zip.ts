// Everyone's feedback in one zip, under the names by which Canvas or Moodle gives each page to its student.

import { join } from "node:path";
import { zipSync } from "fflate";
import { quote } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { whyUnready } from "../../marking/gradebook/fill.ts";
import { labelOf } from "../../marking/records.ts";
import { Refusal } from "../exit.ts";
import type { MarksFolder } from "../mark/folder.ts";
import { FEEDBACK } from "../mark/names.ts";
import { NO_TIME } from "../mark/work.ts";

/** `notes` name whoever is left out. */
export function feedbackZip(
  { rows, files }: MarksFolder,
  withProposed: boolean,
): { zip: Uint8Array; notes: string[]; summary: string } {
  const notes: string[] = [];
  const pages = new Map<string, Uint8Array>();
  const plain: string[] = [];
  for (const row of rows) {
    const why = whyUnready(row, withProposed);
    const page = files.read(join(row.folder, FEEDBACK));
    if (why) notes.push(worded(why));
    else if (!page)
      notes.push(t("{student} is left out: their feedback is missing.", { student: labelOf(row) }));
    else pages.set(row.returnAs ?? `${row.folder}.html`, page);
    if (!why && page && !row.returnAs) plain.push(quote(labelOf(row)));
  }
  if (pages.size === 0)
    throw new Refusal([...notes, t("Nobody is left, so no file was made.")].join("\n"));
  if (plain.length > 0 && plain.length < pages.size)
    notes.push(
      t("These did not come in the download, so give them their pages yourself: {names}.", {
        names: listed(plain),
      }),
    );
  const summary = t(
    "The zip has feedback for {count} of {total, plural, one {# student} other {# students}}.",
    { count: pages.size, total: rows.length },
  );
  return { zip: zipSync(Object.fromEntries(pages), NO_TIME), notes, summary };
}
