// Puts a class's marks in its gradebook, or its feedback in a zip.

import { extname } from "node:path";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { MOST_GRADEBOOK_BYTES } from "../../marking/gradebook/cells.ts";
import { fill, findColumn, readGradebook } from "../../marking/gradebook/fill.ts";
import { Refusal, required } from "../exit.ts";
import { isSameFile, readUpTo } from "../files/read.ts";
import { type FileKind, inputRefusal, refuseBadOut, saveFile } from "../files/save.ts";
import type { Flags } from "../flags.ts";
import { MarksFolder } from "../mark/folder.ts";
import { note, print } from "../output.ts";
import { feedbackZip } from "../review/feedback-zip.ts";

interface Made {
  bytes: Uint8Array;
  kind: FileKind;
  /** Who was left out, and what was replaced. */
  notes: string[];
  summary: string;
}

const FEEDBACK_ZIP: FileKind = {
  mismatch: t("That file exists and is not a zip of feedback."),
  example: "feedback.zip",
  // The name of the first file in a zip starts 30 bytes in.
  signature: /^PK.{20,300}?\.html/s,
};

export async function run(flags: Flags, words: string[]): Promise<void> {
  const { out, gradebook, feedback, proposed = false } = flags;
  if (!out || out === "-" || (gradebook === undefined && !feedback))
    throw new Refusal(
      t("Say what to make and where, as in {gradebook} or {feedback}.", {
        gradebook: "--gradebook grades.csv --out filled.csv",
        feedback: "--feedback --out feedback.zip",
      }),
    );
  if (gradebook !== undefined && isSameFile(gradebook, out)) throw inputRefusal(out);
  const folder = MarksFolder.marked(itemAt(words, 0));
  const { bytes, kind, notes, summary } =
    gradebook === undefined ? zipOf(folder, proposed) : await filled(folder, gradebook, flags);
  await refuseBadOut(flags, kind);
  await saveFile(out, kind, [bytes]);
  for (const line of notes) note(line);
  await print(printable(`${summary} ${t("Saved as {file}.", { file: out })}`));
}

function zipOf(folder: MarksFolder, withProposed: boolean): Made {
  const { zip, ...said } = feedbackZip(folder, withProposed);
  return { bytes: zip, kind: FEEDBACK_ZIP, ...said };
}

async function filled(
  { rows }: MarksFolder,
  file: string,
  { column, proposed = false }: Flags,
): Promise<Made> {
  const book = required(readGradebook(await readUpTo(file, MOST_GRADEBOOK_BYTES)), file);
  const place = required(findColumn(book, column), "--column");
  const { bytes, count, notes, summary } = required(fill(book, place, rows, proposed), file);
  const lines = notes.map(worded);
  if (count === 0)
    throw new Refusal([...lines, t("Nobody is left, so no file was made.")].join("\n"));
  // An earlier export starts with the same heading.
  const opening = Buffer.from(bytes.subarray(0, book.rows[0]?.[1]?.end)).toString();
  const kind = {
    mismatch: t("That file exists and is not this gradebook."),
    example: `filled${extname(file)}`,
    signature: new RegExp(`^${opening.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}`),
  };
  return { bytes, kind, notes: lines, summary: worded(summary) };
}
