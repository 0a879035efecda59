import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MOST_WORKBOOK_BYTES } from "../../formats/sheets/xlsx/workbook.ts";

interface Props {
  name: string;
  many?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ name, many, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function onChange(picker: HTMLInputElement): void {
    const [file, ...others] = picker.files ?? [];
    if (file) onFiles([file, ...others]);
    picker.value = ""; // So that the same file can be chosen again after it has been mended.
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {name}
      </button>
      <input
        type="file"
        hidden
        multiple={many}
        ref={input}
        onChange={(event) => onChange(event.currentTarget)}
      />
    </>
  );
}

/** A file may be dropped anywhere. Left to itself, the browser would leave the fair to show it. */
export function useDrops(onDrop: (dropped: DataTransfer) => void): void {
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onDrop(event.dataTransfer);
    }
    const kinds = ["dragover", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, onDrag);
    return () => {
      for (const kind of kinds) removeEventListener(kind, onDrag);
    };
  });
}

/** One byte past the limit is enough to be refused for it. */
export async function sheetBytes(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_WORKBOOK_BYTES + 1).arrayBuffer());
}
