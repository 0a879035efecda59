// Bringing results in from a sheet, a file or another group's link.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reason } from "../../../input/parsed.ts";
import { printable } from "../../../input/plain-text.ts";
import { t } from "../../../language/messages.ts";
import { setPasted } from "../../lab/lesson.ts";
import { FileButton, sheetBytes, useDrops } from "../../parts/file-button.tsx";
import { suitable } from "../../suitable.ts";
import { newTag } from "../../tags.ts";
import { visit } from "../../visit/visit.ts";
import { addAddress } from "../adding.ts";
import { named, PASTED_SHEET } from "../labels.ts";
import type { ClassResults } from "../results.ts";
import { SheetPreview } from "./sheet-preview.tsx";

interface Opened {
  id: string;
  name: string;
  bytes: Uint8Array;
}

export function SheetImport({ results }: { results: ClassResults }): JSX.Element {
  const box = `${results.rules.game} results`;
  const text = visit.pastedTables.value[box] ?? "";
  const links = text.match(/\S*#\/\S*/g);
  const [refusals, setRefusals] = useState<Reason[]>([]);
  const [files, setFiles] = useState<Opened[]>([]);
  const [file] = files;
  const isSheet = !links && text.trim() !== "";
  const waiting = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (file || isSheet) waiting.current?.scrollIntoView({ block: "nearest" });
  }, [file, isSheet]);
  function setText(typed: string): void {
    setPasted(box, typed);
    setRefusals([]);
  }
  function addLinks(addresses: string[]): void {
    const added = addresses.map((address) => addAddress(results, address));
    const reasons = added.flatMap((each) => (each.ok ? [] : each.reason));
    if (reasons.length === 0) setText("");
    setRefusals(reasons);
    results.tell(added.flatMap((each) => (each.ok ? each.value : [])));
  }
  async function open(chosen: File[]): Promise<void> {
    for (const each of chosen) {
      const opened = { id: newTag(), name: printable(each.name), bytes: await sheetBytes(each) };
      setFiles((earlier) => [...earlier, opened]);
    }
  }
  function onDone(lines: string[]): void {
    if (file) setFiles(files.slice(1));
    else setText("");
    results.tell(file ? lines.map((line) => named(file.name, line)) : lines);
  }
  useDrops(({ files }) => open(Array.from(files)));
  return (
    <div class="stack">
      <label for="sheet">{t("Or paste a sheet of results, or a group's link")}</label>
      <textarea
        id="sheet"
        rows={Math.min(3, text.split("\n").length)}
        value={text}
        spellcheck={false}
        aria-invalid={refusals.length > 0}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p role="alert" class="reason">
        {refusals.map(suitable).join("\n")}
      </p>
      {(file || isSheet) && (
        <div class="stack" ref={waiting}>
          {file && (
            <h3>
              {files.length > 1
                ? t("{file}, the first of {files}", { file: file.name, files: files.length })
                : file.name}
            </h3>
          )}
          <SheetPreview
            key={file?.id ?? text}
            results={results}
            input={file?.bytes ?? text}
            name={file?.name ?? PASTED_SHEET}
            onDone={onDone}
          />
        </div>
      )}
      <div class="controls">
        {!file && !isSheet && (
          <button type="button" aria-disabled={!links} onClick={() => links && addLinks(links)}>
            {t("Add these results")}
          </button>
        )}
        <FileButton many name={t("Open a sheet")} onFiles={open} />
      </div>
    </div>
  );
}
