import { constants, createReadStream, fstatSync, openSync, statSync } from "node:fs";
import { Decoder } from "../../formats/text/decode.ts";
import { isZip } from "../../formats/text/file-kinds.ts";
import { t, worded } from "../../language/messages.ts";
import { leaveInterruptToSystem, located, required, systemRefusal } from "../exit.ts";
import { note } from "../output.ts";

/** What to call a file in a message. */
export function fileLabel(path: string): string {
  return path === "-" ? t("Standard input") : path;
}

/** Whether two paths lead to one file, by whatever links or spellings. "-" is standard input. */
export function isSameFile(one: string, other: string): boolean {
  const identity = (path: string): string => {
    const options = { bigint: true } as const;
    const { dev, ino } = path === "-" ? fstatSync(0, options) : statSync(path, options);
    return `${dev} ${ino}`;
  };
  try {
    return identity(one) === identity(other);
  } catch {
    return false; // One of them is not there.
  }
}

/** A file's bytes, a chunk at a time. "-" is standard input. */
async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : await streamOf(path);
  } catch (error) {
    throw systemRefusal(error, fileLabel(path));
  }
}

/** Node cannot exit while one of its threads waits for a pipe, so a pipe is polled, as standard input is. */
async function streamOf(path: string): Promise<AsyncIterable<Uint8Array>> {
  if (!statSync(path).isFIFO()) return createReadStream(path);
  const { Socket } = await import("node:net");
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return new Socket({ fd, writable: false });
}

/** Stops once there is enough to refuse it, since the file might never end. */
export async function readUpTo(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) break;
  }
  const bytes = Buffer.concat(chunks);
  // Unpacking and reading a large workbook takes seconds.
  if (isZip(bytes)) leaveInterruptToSystem();
  return bytes;
}

/** A file's text, a chunk at a time. Says so, once, if it is not Unicode or is damaged. */
export async function* readText(path: string): AsyncGenerator<string> {
  const decoder = new Decoder();
  const told = new Set<string>();
  function decode(chunk: Uint8Array, more: boolean): string {
    const text = required(decoder.decode(chunk, more), fileLabel(path));
    for (const doubt of decoder.notes().filter(({ code }) => !told.has(code))) {
      told.add(doubt.code);
      note(located(fileLabel(path), worded(doubt)));
    }
    return text;
  }
  for await (const chunk of readBytes(path)) yield decode(chunk, true);
  yield decode(new Uint8Array(), false);
}
