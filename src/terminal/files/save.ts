// Writing the file that --out names.

import { createHash } from "node:crypto";
import {
  constants,
  createReadStream,
  createWriteStream,
  existsSync,
  openSync,
  rmSync,
} from "node:fs";
import { access, copyFile, realpath, rename, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { OPENING_BYTES } from "../../formats/text/file-kinds.ts";
import type { TableRules } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { exitOnSignals, located, Refusal, systemRefusal } from "../exit.ts";
import { type Flags, namesFile } from "../flags.ts";
import { note, write } from "../output.ts";
import { isSameFile } from "./read.ts";

export interface FileKind {
  /** The sentence that says that an existing file is of another kind. */
  mismatch: string;
  example: string;
  /** Found near the start of a file as we write it. One with a column added is not replaced. */
  signature: RegExp;
  /** Skips the backup copy, which is otherwise made in case the user has edited the old file. */
  isNeverEdited?: boolean;
}

const ANYONE_WRITES = 0o222;

type Chunks<T = string> = Iterable<T> | AsyncIterable<T>;

/** For before the work starts. `table` is the name or file of the rules that the command reads. */
export async function refuseBadOut(
  { out, rules, input }: Flags,
  kind: FileKind,
  table: string | undefined = rules,
): Promise<void> {
  if (out === undefined || out === "-") return;
  if (kind.example.endsWith(".csv") && /\.(xlsx?|ods)$/i.test(out))
    throw new Refusal(
      located(
        out,
        t("What is written is CSV, so name it as {example} is named.", { example: kind.example }),
      ),
    );
  const inputs = ["-", input, table !== undefined && namesFile(table) ? table : undefined];
  if (inputs.some((path) => path !== undefined && isSameFile(path, out))) throw inputRefusal(out);
  try {
    const exists = await isReplacing(out, kind);
    await access(dirname(exists ? await realpath(out) : out), constants.W_OK);
  } catch (error) {
    throw systemRefusal(error, out);
  }
}

export function inputRefusal(out: string): Refusal {
  return new Refusal(
    // Translators: flags are typed as they are.
    located(out, t("This command reads that file. Choose another name for --out.")),
  );
}

/** Whether there is a file to replace. Refuses a path that must not be written to. */
async function isReplacing(
  path: string,
  { mismatch, example, signature }: FileKind,
): Promise<boolean> {
  if (path === "")
    throw new Refusal(located("--out", t("Name a file, such as {example}.", { example })));
  const existing = await stat(path).catch((error) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
    throw new Refusal(
      located(path, t("That is a folder. Name a file, such as {example}.", { example })),
    );
  // Check for read-only here, since neither renaming over the file nor root would respect it.
  if (existing?.isFile() && (existing.mode & ANYONE_WRITES) === 0)
    throw new Refusal(located(path, t("That file is read-only. Choose another name.")));
  if (!existing || (existing.isFile() && existing.size === 0)) return false;
  const opening = existing.isFile()
    ? await buffer(createReadStream(path, { end: OPENING_BYTES }))
    : "";
  if (signature.test(opening.toString())) return true;
  throw new Refusal(located(path, `${mismatch} ${t("Choose another name, or delete it.")}`));
}

/** Writes beside the target and then renames, so that a failure never leaves half a file. */
export async function saveFile(
  path: string,
  kind: FileKind,
  chunks: Chunks<string | Uint8Array>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `snailfair-${process.pid}.part`);
  try {
    await pipeline(chunks, openDraft(draft));
    // Asked again, since the file may have changed while the work went on.
    const replaces = await isReplacing(path, kind);
    const copy = replaces && !kind.isNeverEdited ? await keepCopy(path, draft) : undefined;
    await rename(draft, target);
    if (copy)
      note(
        t("The earlier {file} was different. It is replaced, and kept as {copy}.", {
          file: path,
          copy,
        }),
      );
    else if (replaces) note(t("The earlier {file} is replaced.", { file: path }));
  } catch (error) {
    throw systemRefusal(error, path);
  }
}

/** A file that is removed when the program ends, even by a signal or by its terminal closing. */
function openDraft(path: string): NodeJS.WritableStream {
  // Before creating the file, so that a signal cannot end the program and leave it behind.
  exitOnSignals();
  const fd = openSync(path, "wx");
  process.on("exit", () => rmSync(path, { force: true }));
  return createWriteStream(path, { fd });
}

/** Backs up the file if the draft differs, and returns the backup's name. Reuses an equal one. */
async function keepCopy(path: string, draft: string): Promise<string | undefined> {
  const earlier = await hashOf(path);
  if (earlier === (await hashOf(draft))) return undefined;
  for (let number = 1; ; number++) {
    const copy = `${path}.${number}.bak`;
    if (!existsSync(copy)) await copyFile(path, copy, constants.COPYFILE_EXCL);
    if (earlier === (await hashOf(copy))) return copy;
  }
}

/** The file that this would be a copy of. */
export function originalOf(path: string): string {
  return path.replace(/\.\d+\.bak$/, "");
}

/** A file of trials may be too large to hold in memory. */
async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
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
  async function* marked(): AsyncGenerator<string> {
    yield "\ufeff";
    yield* chunks;
  }
  await saveFile(out, kind, marked());
  note(t("Saved as {file}.", { file: out }));
}

const TABLE_SETTINGS = "(,(length|laps|ties|dice|payout|snailfair version))*\n";

export const RULE_TABLES: Record<TableRules["game"], FileKind> = {
  race: {
    mismatch: t(
      "That file exists and is not a table that Snail Fair wrote for the tortoise and hare's race.",
    ),
    example: "my-rules.csv",
    signature: new RegExp(`^\ufeffracer,move,weight,squares${TABLE_SETTINGS}`),
  },
  snails: {
    mismatch: t("That file exists and is not a table that Snail Fair wrote for the snail races."),
    example: "my-rules.csv",
    signature: new RegExp(`^\ufeffsnail,(weight|rolls),steps${TABLE_SETTINGS}`),
  },
};
