// From paths to programs. Each file is one program, and so is each subfolder of a folder.

import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { MOST_PROGRAMS } from "../../check/check.ts";
import { type Program, readProgram, shownEntries } from "../../check/output/files.ts";
import { accept, type Parsed, type Reason, reason, refuseFor } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { located, Refusal, systemReason } from "../exit.ts";
import { fileLabel, isSameFile, readUpTo } from "../files/read.ts";
import { inputRefusal, originalOf } from "../files/save.ts";

/** A program's files are read only when its turn comes, so a class's are never all in memory. */
export interface ProgramOnDisk {
  name: string;
  read(): Promise<Program>;
}

/** Skips `out`, the file of verdicts, which a folder or wildcard may include from the last run. */
export function programsAt(paths: readonly string[], out = "-"): ProgramOnDisk[] {
  const isProgram = (path: string): boolean => {
    if (out === "-" || !isSameFile(originalOf(path), out)) return true;
    // An empty file is no list of verdicts, but may be all that a program printed.
    if (statSync(out).size === 0 || paths.every((each) => each === path)) throw inputRefusal(out);
    return false;
  };
  const programs = paths.filter(isProgram).flatMap((path) => {
    if (!isFolder(path)) return [namedFile(path)];
    return entriesOf(path)
      .filter(isProgram)
      .map((entry) => folderEntry(paths.length > 1 ? entry : basename(entry), entry, path));
  });
  if (programs.length === 0)
    throw new Refusal(located(paths.join(", "), t("There are no files in that folder.")));
  if (programs.length > MOST_PROGRAMS)
    throw new Refusal(
      t("That is {count, number} programs, and the limit is {most, number} at a time.", {
        count: programs.length,
        most: MOST_PROGRAMS,
      }),
    );
  return programs;
}

/** What the user names is read whatever it is, since it may be a pipe such as `<(java Race)`. */
function namedFile(path: string): ProgramOnDisk {
  const name = fileLabel(path);
  const read = async (mostBytes: number): Promise<Parsed<Uint8Array>> =>
    accept(await readUpTo(path, mostBytes));
  return { name, read: () => readProgram(name, [{ read }]) };
}

function folderEntry(name: string, entry: string, folder: string): ProgramOnDisk {
  const sources = (): Parameters<typeof readProgram>[1] =>
    filesUnder(entry, new Set([realpathSync(folder)]), MOST_DEPTH).map(({ path, reason }) => ({
      name: relative(entry, path) || undefined,
      read: async (mostBytes) => (reason ? refuseFor(reason) : contentOf(path, mostBytes)),
    }));
  return { name, read: () => readProgram(name, sources()) };
}

async function contentOf(path: string, mostBytes: number): Promise<Parsed<Uint8Array>> {
  try {
    return accept(await readUpTo(path, mostBytes));
  } catch (error) {
    if (error instanceof Refusal) return refuseFor(unreadReason(error.cause));
    throw error;
  }
}

function unreadReason(error: unknown): Reason {
  return reason("system-refused", "{text}", { text: systemReason(error) });
}

const MOST_DEPTH = 6;

const PASSED_OVER = {
  dangling: reason("dangling-link", "This is a link that leads to no file."),
  special: reason("not-a-file", "This is a pipe or a device, and reading it might never end."),
  loop: reason("link-loop", "This is a link back to a folder that is already being read."),
  deep: reason("too-deep", "This is more than {most} folders deep.", { most: MOST_DEPTH }),
};

/** Every file, and whatever else is there with a `reason` not to read it. `seen` has real paths of folders. */
function filesUnder(
  path: string,
  seen: Set<string>,
  depth: number,
): { path: string; reason?: Reason }[] {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return [{ path }];
    if (!stats.isDirectory()) return [{ path, reason: PASSED_OVER.special }];
    const real = realpathSync(path);
    // A link to a folder above would bring in the other students' work.
    if ([...seen].some((folder) => join(folder, sep).startsWith(join(real, sep))))
      return [{ path, reason: PASSED_OVER.loop }];
    if (depth === 0) return [{ path, reason: PASSED_OVER.deep }];
    seen.add(real);
    return entriesOf(path).flatMap((entry) => filesUnder(entry, seen, depth - 1));
  } catch (error) {
    const isDangling = ["ENOENT", "ELOOP"].includes(Object(error).code);
    return [{ path, reason: isDangling ? PASSED_OVER.dangling : unreadReason(error) }];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false; // Reading it will say why.
  }
}

function entriesOf(folder: string): string[] {
  try {
    const entries = shownEntries(readdirSync(folder, { withFileTypes: true }));
    return entries.map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}
