// The files that we write in a folder of marks. A list has each one's hash, so that nothing else is ever replaced.

import { createHash } from "node:crypto";
import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { t } from "../../language/messages.ts";
import { located, Refusal } from "../exit.ts";

export const LIST = ".snailfair-marks";
const DRAFTS = ".snailfair-drafts";

/** Contents by their path inside the folder. */
export type Files = Map<string, string | Uint8Array>;

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function lineFor(path: string, content: string | Uint8Array): string {
  return `${hashOf(content)} ${JSON.stringify(join(path))}`;
}

export class OwnFiles {
  readonly folder: string;
  private readonly written: Set<string>;

  constructor(folder: string) {
    this.folder = folder;
    this.written = new Set(this.read(LIST)?.toString().split("\n"));
  }

  read(path: string): Buffer | undefined {
    const file = join(this.folder, path);
    return existsSync(file) ? readFileSync(file) : undefined;
  }

  /** The list only grows, so its size tells whether anything has been written. */
  static versionOf(folder: string): string {
    const { size, mtimeMs } = statSync(join(folder, LIST));
    return `${size} ${mtimeMs}`;
  }

  /** The paths in one of its folders. */
  within(path: string): string[] {
    const inner = join(this.folder, path);
    const entries = existsSync(inner) ? readdirSync(inner, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isFile()).map(({ name }) => join(path, name));
  }

  isEdited(path: string): boolean {
    const content = this.read(path);
    return content !== undefined && !this.written.has(lineFor(path, content));
  }

  refuseEdited(paths: Iterable<string>): void {
    const path = [...paths].find((each) => this.isEdited(each));
    if (path !== undefined)
      throw new Refusal(
        located(
          this.folder,
          t(
            "{path} has been edited since it was written. Give it another name, so that it is kept, and try again.",
            { path },
          ),
        ),
      );
  }

  /** For a file whose edits are kept elsewhere. It may now be replaced. */
  release(path: string): void {
    this.written.add(lineFor(path, this.read(path) ?? ""));
  }

  /**
   * Writes all of these or none: each is drafted in full before any is put in place. It never waits, so
   * Ctrl+C cannot split it. `outdated` files are removed afterwards, unless somebody edited them.
   */
  write(files: Files, outdated: readonly string[] = []): void {
    this.refuseEdited(files.keys());
    const drafts = join(this.folder, `${DRAFTS}-${process.pid}`);
    const moves = Array.from(files, ([path, content], at) => ({
      content,
      draft: join(drafts, `${at}`),
      target: join(this.folder, path),
    }));
    const lines = Array.from(files, ([path, content]) => lineFor(path, content));
    try {
      mkdirSync(drafts, { recursive: true });
      for (const { draft, target, content } of moves) {
        writeFileSync(draft, content);
        mkdirSync(dirname(target), { recursive: true });
        accessSync(dirname(target), constants.W_OK);
      }
      // A full disk may have cut the last line short, so a new one is begun.
      appendFileSync(join(this.folder, LIST), `\n${lines.join("\n")}\n`);
      for (const line of lines) this.written.add(line);
      for (const { draft, target } of moves) renameSync(draft, target);
    } finally {
      rmSync(drafts, { recursive: true, force: true });
    }
    for (const path of outdated)
      if (!files.has(path) && !this.isEdited(path))
        rmSync(join(this.folder, path), { force: true });
  }
}
