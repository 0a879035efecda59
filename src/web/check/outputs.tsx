// Bringing a program's output to the checker: pasted, opened or dropped.

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { shownEntries } from "../../check/check.ts";
import { faultySample } from "../../check/sample.ts";
import { counted } from "../../input/plain-text.ts";
import { FileButton, useDrops } from "../parts/file-button.tsx";
import { visit } from "../visit.ts";

export interface OpenedProgram {
  name: string;
  files: { name?: string; content: Blob | string }[];
}

/** Laying out more than this in a text box would freeze the page. */
const LONGEST_IN_BOX = 300_000;

const { pastedOutput, openedPrograms } = visit;

function type(text: string): void {
  batch(() => {
    pastedOutput.value = text;
    openedPrograms.value = [];
  });
}

function openFiles(files: readonly File[]): void {
  openedPrograms.value = files.map((file) => ({ name: file.name, files: [{ content: file }] }));
}

function onPaste(event: ClipboardEvent): void {
  const content = event.clipboardData?.getData("text") ?? "";
  if (content.length <= LONGEST_IN_BOX) return;
  event.preventDefault();
  openedPrograms.value = [
    { name: "what you pasted, which is too long to show", files: [{ content }] },
  ];
}

/** As on the command line, each file or subfolder of a dropped folder is one program. */
async function onDrop({ items, files }: DataTransfer): Promise<void> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [only] = entries;
  if (!entries.some(({ isDirectory }) => isDirectory)) return openFiles([...files]);
  const programs = only && entries.length === 1 ? await entriesIn(only) : entries;
  openedPrograms.value = await Promise.all(
    programs.map(async (entry) => ({ name: entry.name, files: await filesUnder(entry) })),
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

export function Outputs({ onSample }: { onSample?: () => void }): JSX.Element {
  const opened = openedPrograms.value;
  useDrops(onDrop);
  function trySample(): void {
    type(faultySample());
    onSample?.();
  }
  return (
    <div class="stack">
      <label for="output">
        <b>Paste what your program printed, or drop files here</b>
      </label>
      <textarea
        id="output"
        class="console"
        wrap="off"
        rows={6}
        spellcheck={false}
        autocomplete="off"
        value={opened.length > 0 ? "" : pastedOutput.value}
        placeholder={
          opened.length > 0
            ? `Opened: ${opened.length === 1 ? opened[0]?.name : counted(opened.length, "program")}.`
            : "Several games, just as they are. Any language will do."
        }
        onPaste={onPaste}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="controls">
        <FileButton many name="Open files" onFiles={openFiles} />
        {onSample && (
          <button type="button" class="gold" onClick={trySample}>
            Try a sample
          </button>
        )}
        <button type="button" onClick={() => (opened.length > 0 ? openFiles([]) : type(""))}>
          Clear
        </button>
      </div>
    </div>
  );
}
