// Bringing a program's output to the checker: pasted, opened or dropped.

import type { JSX } from "preact";
import { shownEntries } from "../../check/output/files.ts";
import type { Link } from "../../formats/links/links.ts";
import { t } from "../../language/messages.ts";
import { Checkbox } from "../parts/fields.tsx";
import { FileButton, useDrops } from "../parts/file-button.tsx";
import { change, given, outlastsReload, redo, redos, replace, undo, undos } from "./given.ts";
import { NOTHING, type OpenedProgram } from "./kept.ts";
import { asOneProgram } from "./one-program.ts";

/** Laying out more than this in a text box would freeze the page. */
const LONGEST_IN_BOX = 300_000;

function open(opened: OpenedProgram[]): void {
  if (opened.length > 0) replace({ ...NOTHING, opened });
}

function openFiles(files: readonly File[]): void {
  open(files.map((file) => ({ name: file.name, files: [{ content: file }] })));
}

/** Labels go by a program's place in the list, and this makes another list. */
function takeAsOne(isOneProgram: boolean): void {
  change({ ...given.value, isOneProgram, labels: {} });
}

function isInBox(): boolean {
  return given.value.opened.length === 0 && given.value.pasted.length <= LONGEST_IN_BOX;
}

function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= LONGEST_IN_BOX) return;
  event.preventDefault();
  replace({ ...NOTHING, pasted });
}

/** An edit that deletes more characters than this gets its own step in Undo. */
const MUCH_TEXT = 20;

/** A key that takes the place of files, or of much text, can be undone. */
function type(pasted: string): void {
  const last = given.value;
  if (!isInBox() || lostLength(last.pasted, pasted) > MUCH_TEXT) replace({ ...NOTHING, pasted });
  else change({ ...last, pasted });
}

/** How many characters one edit took out: all but those that stay at the start and at the end. */
function lostLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

function placeholder(): string {
  const { opened, pasted, isOneProgram } = given.value;
  if (isOneProgram) return t("Opened: {name}.", { name: asOneProgram(opened).name });
  if (opened.length > 1) return t("Opened: {count, number} programs.", { count: opened.length });
  if (opened[0]) return t("Opened: {name}.", { name: opened[0].name });
  if (pasted && !outlastsReload())
    return t("What you pasted is too long to show, or to keep through a reload.");
  return pasted
    ? t("What you pasted is too long to show.")
    : t("Several games, just as they are. Any language will do.");
}

/** As on the command line, each file or subfolder of a dropped folder is one program. */
async function onDrop({ items, files }: DataTransfer): Promise<void> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [only] = entries;
  if (!entries.some(({ isDirectory }) => isDirectory)) return openFiles([...files]);
  const programs = only && entries.length === 1 ? await entriesIn(only) : entries;
  open(
    await Promise.all(
      programs.map(async (entry) => ({ name: entry.name, files: await filesUnder(entry) })),
    ),
  );
}

async function entriesIn(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (more.length === 0) return shownEntries(entries);
    entries.push(...more);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<OpenedProgram["files"]> {
  if (entry.isDirectory)
    return (await Promise.all((await entriesIn(entry)).map(filesUnder))).flat();
  return new Promise((resolve) =>
    (entry as FileSystemFileEntry).file(
      (content) => resolve([{ name: entry.name, content }]),
      () => resolve([]),
    ),
  );
}

/** The `link` of a sample has the rules that it is judged by. */
export function Outputs({ sample }: { sample?: { text(): string; link: Link } }): JSX.Element {
  useDrops(onDrop);
  return (
    <div class="stack">
      <label for="output">
        <b>{t("Paste what your program printed, or drop files here")}</b>
      </label>
      <textarea
        id="output"
        class="console"
        wrap="off"
        rows={6}
        spellcheck={false}
        autocomplete="off"
        value={isInBox() ? given.value.pasted : ""}
        placeholder={placeholder()}
        onPaste={onPaste}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="controls">
        <FileButton many name={t("Open files")} onFiles={openFiles} />
        {sample && (
          <button
            type="button"
            class="gold"
            onClick={() => replace({ ...NOTHING, pasted: sample.text() }, sample.link)}
          >
            {t("Try a sample")}
          </button>
        )}
        <button type="button" onClick={() => replace(NOTHING)}>
          {t("verb::Clear")}
        </button>
        {undos.value.length > 0 && (
          <button type="button" onClick={undo}>
            {t("Undo")}
          </button>
        )}
        {redos.value.length > 0 && (
          <button type="button" onClick={redo}>
            {t("Redo")}
          </button>
        )}
      </div>
      {given.value.opened.length > 1 && (
        <Checkbox checked={given.value.isOneProgram ?? false} onChange={takeAsOne}>
          {t("These files are runs of one program")}
        </Checkbox>
      )}
    </div>
  );
}
