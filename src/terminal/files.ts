import { createReadStream } from "node:fs";
import { Decoder } from "../formats/decode.ts";
import { required, systemRefusal } from "./exit.ts";

/** What to call a file in a message. */
export function fileLabel(path: string): string {
  return path === "-" ? "Standard input" : path;
}

/** A file's bytes, a chunk at a time. "-" is standard input. */
export async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw systemRefusal(error, fileLabel(path));
  }
}

export async function* readText(
  path: string,
  decoder: Decoder = new Decoder(),
): AsyncGenerator<string> {
  for await (const chunk of readBytes(path))
    yield required(decoder.decode(chunk, true), fileLabel(path));
  yield required(decoder.decode(new Uint8Array(), false), fileLabel(path));
}
