// Which of a program's files are its output. The rest are passed over, each with a note.

import { Decoder } from "../../formats/text/decode.ts";
import { OPENING_BYTES } from "../../formats/text/file-kinds.ts";
import {
  accept,
  mapParsed,
  type Parsed,
  type Reason,
  reason,
  refuse,
  refuseFor,
} from "../../input/parsed.ts";
import { sum } from "../../lists.ts";
import type { Output } from "../verdict.ts";
import { isSourceCode } from "./source-code.ts";

type Content = string | Uint8Array;

export interface Program {
  name: string;
  /** A file has a name where the program has several. Its content may be a reason for having none. */
  files: { name?: string; content: Parsed<Content> }[];
}

export const MOST_OUTPUT_BYTES = 50_000_000;
/** How many bytes of a file are enough to tell whether it is output. */
const TELLING_BYTES = 64_000;

/** Only output counts towards the size limit. `read` may return a little over `mostBytes`. */
export async function readProgram(
  name: string,
  sources: readonly { name?: string; read(mostBytes: number): Promise<Parsed<Content>> }[],
): Promise<Program> {
  const files: Program["files"] = [];
  let room = MOST_OUTPUT_BYTES;
  for (const source of sources) {
    if (room < 0) break;
    const read = await source.read(Math.max(room, TELLING_BYTES));
    const content = asOutput(read, source.name ?? name);
    files.push({ name: source.name, content });
    if (content.ok) room -= content.value.length;
  }
  return { name, files };
}

export function sizeOf({ files }: Program): number {
  return sum(files.map(({ content }) => (content.ok ? content.value.length : 0)));
}

/** The content, or else the reason why it is not output. */
export function asOutput(content: Parsed<Content>, fileName = ""): Parsed<Content> {
  if (!content.ok) return content;
  const opening = textOf(content.value.slice(0, TELLING_BYTES), true);
  if (!opening.ok) return opening;
  return isSourceCode(opening.value, fileName)
    ? refuse(
        "source-code",
        "This is a program's source. Only what it prints when it is run can be checked.",
      )
    : content;
}

/** A program's outputs and the notes on its other files, or the reason why it has no output. */
export function outputsOf(program: Program): { outputs: Parsed<Output[]>; notes: Reason[] } {
  if (sizeOf(program) > MOST_OUTPUT_BYTES) return { outputs: refuseFor(TOO_MUCH), notes: [] };
  const outputs: Output[] = [];
  const notes: Reason[] = [];
  for (const { name, content } of program.files) {
    const text = content.ok ? textOf(content.value, false) : content;
    if (text.ok) outputs.push({ text: text.value, name });
    else if (name === undefined) return { outputs: text, notes };
    else
      notes.push(
        reason("passed-over", "{name} was passed over. {why}", { name, why: text.reason }),
      );
  }
  const hasNone = outputs.length === 0 && notes.length > 0;
  return { outputs: hasNone ? refuseFor(NO_OUTPUT) : accept(outputs), notes };
}

const TOO_MUCH = reason(
  "too-much-output",
  "This is more than 50 MB, the limit for one program's output. A few hundred races are plenty.",
);
const NO_OUTPUT = reason(
  "no-output",
  "None of these files is output. Run the program, and save what it prints.",
);

function textOf(content: Content, more: boolean): Parsed<string> {
  if (typeof content === "string") return accept(content);
  const text = new Decoder().decode(content, more);
  if (text.ok || !isTextWithNuls(content)) return text;
  // The decoder takes a NUL for the sign of a binary file, so another control stands in for it.
  const masked = content.map((byte) => byte || 1);
  return mapParsed(new Decoder().decode(masked, more), (text) => text.replaceAll("\x01", "\0"));
}

/** A C or Java program prints NULs from an array that it did not fill. Binary files have other controls too. */
function isTextWithNuls(bytes: Uint8Array): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that no terminal acts on
  return opening.includes("\n") && !/[\x01-\x06\x0e-\x1a]|^\xff\xfe/.test(opening);
}

/** A folder's entries, less the hidden ones that systems leave, in the order that people would list them. */
export function shownEntries<Named extends { name: string }>(entries: Named[]): Named[] {
  return entries
    .filter(({ name }) => !/^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
