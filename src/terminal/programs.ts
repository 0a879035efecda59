// From paths to programs. Each file is one program, and so is each subfolder of a folder.

import { readdirSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { MOST_OUTPUT_BYTES, MOST_PROGRAMS, type Program, shownEntries } from "../check/check.ts";
import { withCommas } from "../input/plain-text.ts";
import { Refusal } from "./exit.ts";
import { fileLabel, readUpTo } from "./files.ts";

/** A program's files are read only when its turn comes, so a class's are never all in memory. */
export interface ProgramPaths {
  name: string;
  folder?: string;
  paths: string[];
}

export function programsAt(paths: readonly string[]): ProgramPaths[] {
  const programs = paths.flatMap((path): ProgramPaths[] => {
    if (!isFolder(path)) return [{ name: fileLabel(path), paths: [path] }];
    return entriesOf(path).map((entry) => {
      const name = paths.length > 1 ? entry : basename(entry);
      return isFolder(entry)
        ? { name, folder: entry, paths: filesUnder(entry, MOST_DEPTH) }
        : { name, paths: [entry] };
    });
  });
  if (programs.length === 0)
    throw new Refusal(`${paths.join(", ")}: There are no files in that folder.`);
  if (programs.length > MOST_PROGRAMS)
    throw new Refusal(
      `That is ${withCommas(programs.length)} programs, and the limit is ${withCommas(MOST_PROGRAMS)} at a time.`,
    );
  return programs;
}

/** Links can make a folder contain itself. */
const MOST_DEPTH = 6;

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

function filesUnder(path: string, depth: number): string[] {
  if (!isFolder(path)) return [path];
  return depth === 0 ? [] : entriesOf(path).flatMap((entry) => filesUnder(entry, depth - 1));
}

export async function readProgram({ name, folder, paths }: ProgramPaths): Promise<Program> {
  const files: Program["files"] = [];
  let room = MOST_OUTPUT_BYTES;
  for (const path of paths) {
    if (room < 0) break;
    const content = await readUpTo(path, room);
    files.push({ name: folder && relative(folder, path), content });
    room -= content.length;
  }
  return { name, files };
}
