import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function FileButton({
  name,
  onFile,
}: {
  name: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function onChange(picker: HTMLInputElement): void {
    const [file] = picker.files ?? [];
    if (file) onFile(file);
    picker.value = ""; // So that the same file can be chosen again after it has been mended.
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {name}
      </button>
      <input type="file" hidden ref={input} onChange={(event) => onChange(event.currentTarget)} />
    </>
  );
}
