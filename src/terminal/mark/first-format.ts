// Reads a folder of marks in the first format, and lists the files that would bring it up to date.

import { join } from "node:path";
import { Decoder } from "../../formats/text/decode.ts";
import { UNDECIDED } from "../../marking/decision.ts";
import { convert, type GradescopeTest } from "../../marking/first-format.ts";
import type { Filed } from "../../marking/mark.ts";
import { type Settings, writeRecord } from "../../marking/records.ts";
import { required } from "../exit.ts";
import { FEEDBACK, folderName, MARKS, RECORD, RESULTS, RUNS, SETTINGS } from "./names.ts";
import type { Files, OwnFiles } from "./own-files.ts";

export const EDITED_MARKS = `${MARKS}.1.bak`;

export function inFirstFormat(
  own: OwnFiles,
  taken: Set<string>,
): { settings: Settings; students: Filed[]; files: Files } | undefined {
  const bytes = own.read(MARKS);
  if (!bytes) return undefined;
  const where = join(own.folder, MARKS);
  const csv = required(new Decoder().decode(bytes, false), where);
  const converted = required(
    convert(csv, (folder) => testsIn(own, folder)),
    where,
  );
  const files: Files = new Map([[SETTINGS, writeRecord(converted.settings)]]);
  const students = converted.students.map(({ folder: was, record }) => {
    const folder = was || folderName(record, taken);
    // The files of a student whom --one marked were at the top, and nowhere else.
    for (const path of was ? [] : [FEEDBACK, RESULTS, ...own.within(RUNS)]) {
      const content = own.read(path);
      if (content) files.set(join(folder, path), content);
    }
    files.set(join(folder, RECORD), writeRecord(record));
    return { folder, record, decision: UNDECIDED };
  });
  if (own.isEdited(MARKS)) {
    // The scores that were typed into it are in the records now, but it may have other columns too.
    files.set(EDITED_MARKS, bytes);
    own.release(MARKS);
  }
  return { settings: converted.settings, students, files };
}

function testsIn(own: OwnFiles, folder: string): GradescopeTest[] {
  try {
    return [...JSON.parse(`${own.read(join(folder, RESULTS))}`).tests];
  } catch {
    return []; // Marking was stopped before this student. Their row says so.
  }
}
