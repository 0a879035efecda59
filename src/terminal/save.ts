// Writing the file that --out names.

import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { realpath, rename, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { OPENING_BYTES } from "../formats/file-kinds.ts";
import { Refusal, systemRefusal } from "./exit.ts";
import { note, write } from "./output.ts";

export interface FileKind {
  /** As in "That file exists and is not a Snail Fair page". */
  what: string;
  example: string;
  /** Found near the start of a file as we write it. One with a column added is not replaced. */
  signature: RegExp;
}

type Chunks = Iterable<string> | AsyncIterable<string>;

/** Writes beside the target and then renames, so that a failure never leaves half a file. */
export async function saveFile(path: string, kind: FileKind, chunks: Chunks): Promise<void> {
  if (path === "") throw new Refusal(`--out: Name a file, such as ${kind.example}.`);
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.part`;
  const file = (): NodeJS.WritableStream =>
    createWriteStream(draft, { flags: "wx" }).on("open", () =>
      process.on("exit", () => rmSync(draft, { force: true })),
    );
  try {
    await refuseToReplaceOthers(path, kind);
    await pipeline(chunks, file());
    await rename(draft, target);
  } catch (error) {
    throw systemRefusal(error, path);
  }
}

async function refuseToReplaceOthers(
  path: string,
  { what, example, signature }: FileKind,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isDirectory())
    throw new Refusal(`${path}: That is a folder. Name a file, such as ${example}.`);
  const opening = existing.isFile()
    ? await buffer(createReadStream(path, { end: OPENING_BYTES }))
    : "";
  if (signature.test(opening.toString())) return;
  throw new Refusal(
    `${path}: That file exists and is not ${what}. Choose another name, or delete it.`,
  );
}

/** CSV goes to stdout as it is. In a file it has the byte order mark that tells Excel it is UTF-8. */
export async function putCsv(
  out: string | undefined,
  kind: FileKind,
  chunks: Chunks,
): Promise<void> {
  if (out === undefined || out === "-") {
    for await (const chunk of chunks) await write(chunk);
    return;
  }
  if (/\.(xlsx?|ods)$/i.test(out))
    throw new Refusal(`${out}: What is written is CSV, so name it as ${kind.example} is named.`);
  async function* marked(): AsyncGenerator<string> {
    yield "\ufeff";
    yield* chunks;
  }
  await saveFile(out, kind, marked());
  note(`Saved as ${out}.`);
}

export const RULE_TABLE: FileKind = {
  what: "a table that Snail Fair wrote",
  example: "my-rules.csv",
  signature:
    /^\ufeff(racer,move,weight,squares|snail,(weight|rolls),steps)(,(length|laps|ties|dice|payout|snailfair version))*\n/,
};
