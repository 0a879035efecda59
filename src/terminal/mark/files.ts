// The files in a folder or a zip, as one kind of list. Nothing is read or unpacked until it is wanted.

import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { sum } from "../../lists.ts";
import { Refusal } from "../exit.ts";

export interface Entry {
  /** Once `opened`, no part of it is empty, "." or "..", so it cannot lead out of its folder. */
  path: string[];
  size: number;
  /** Missing for what is not read: a link, which could lead to anyone's files, or a pipe. */
  read?(): Uint8Array;
}

export const ZIP = /\.zip$/i;
const MOST = { bytes: 100_000_000, files: 5000, zipDepth: 3 };
const NAMELESS = /^\.{0,2}$/;
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$|Thumbs\.db$|desktop\.ini$)/;

export function entriesInFolder(folder: string, path: string[] = []): Entry[] {
  return readdirSync(join(folder, ...path), { withFileTypes: true }).flatMap((entry): Entry[] => {
    if (CLUTTER.test(entry.name)) return [];
    const own = [...path, entry.name];
    const file = join(folder, ...own);
    try {
      if (entry.isFile())
        return [{ path: own, size: statSync(file).size, read: () => readFileSync(file) }];
      const inside = entry.isDirectory() ? entriesInFolder(folder, own) : [];
      return inside.length > 0
        ? inside
        : [{ path: entry.isDirectory() ? [...own, EMPTY] : own, size: 0 }];
    } catch {
      return [{ path: own, size: 0 }];
    }
  });
}

/** Stands in an empty folder, so that its student is not lost. */
export const EMPTY = "(nothing)";

/** Throws if it is not a zip. Sizes are those that it declares, and no more than that is ever unpacked. */
export function entriesInZip(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  unzipSync(zip, {
    filter({ name, originalSize, size }) {
      const path = nameOf(name)
        .split(/[\\/]/)
        .filter((part) => !NAMELESS.test(part))
        .map((part) => part.replace(/[\p{Cc}:]/gu, "_"));
      const clutter = path.findIndex((part) => CLUTTER.test(part));
      const kept = clutter < 0 ? path : path.slice(0, clutter);
      if (kept.length > 0)
        entries.push(
          clutter >= 0 || /[\\/]$/.test(name)
            ? { path: [...kept, EMPTY], size: 0 }
            : { path, size: Math.max(originalSize, size), read: () => unpacked(zip, name) },
        );
      return false;
    },
  });
  return entries;
}

function unpacked(zip: Uint8Array, name: string): Uint8Array {
  const damage = (cause?: unknown): Refusal =>
    new Refusal(
      t("It could not be marked: {file} is damaged in its zip, or needs a password.", {
        file: nameOf(name),
      }),
      { cause },
    );
  try {
    const names: string[] = [];
    const filter = (file: UnzipFileInfo): boolean => {
      names.push(file.name);
      return file.name === name;
    };
    const [bytes = new Uint8Array()] = Object.values(unzipSync(zip, { filter }));
    if (crc32(bytes) === listedChecksum(zip, names.length - names.lastIndexOf(name))) return bytes;
  } catch (cause) {
    throw damage(cause);
  }
  throw damage();
}

/** A zip ends with a list that has one such record for each file. */
const RECORD = { signature: Buffer.from("PK\x01\x02"), checksumAt: 16 };

/** fflate neither gives nor checks a file's checksum. `fromEnd` is 1 for the last file in the list. */
function listedChecksum(zip: Uint8Array, fromEnd: number): number {
  const bytes = Buffer.from(zip.buffer, zip.byteOffset, zip.length);
  let at = bytes.length;
  for (let passed = 0; passed < fromEnd; passed++) at = bytes.lastIndexOf(RECORD.signature, at - 1);
  return bytes.readUInt32LE(at + RECORD.checksumAt);
}

/** Many zips have names in UTF-8 and do not say so. */
function nameOf(name: string): string {
  const bytes = Buffer.from(name, "latin1");
  return bytes.toString("latin1") === name && isUtf8(bytes) ? bytes.toString() : name;
}

export function isZip({ path, read }: Entry): boolean {
  return read !== undefined && ZIP.test(path.at(-1) ?? "");
}

/** One student's files, with each zip in them replaced by what it holds. Limits are checked first. */
export function opened(entries: readonly Entry[], depth = 0): Parsed<Entry[]> {
  const files = entries.filter(({ path }) => path.at(-1) !== EMPTY);
  if (files.length > MOST.files)
    return refuse(
      "too-many-files",
      "It holds more than {most, number} files, which is the limit.",
      { most: MOST.files },
    );
  if (sum(files.map(({ size }) => size)) > MOST.bytes)
    return refuse("too-big", "It holds more than 100 MB, which is the limit.");
  if (!files.some(isZip)) return accept(files.map(keptInside));
  if (depth === MOST.zipDepth)
    return refuse("too-deep", "It has zips more than three deep, which is the limit.");
  const inside: Entry[] = [];
  for (const entry of files) {
    try {
      const held = isZip(entry) && entry.read ? entriesInZip(entry.read()) : undefined;
      const folder = entry.path.map((part) => part.replace(ZIP, ""));
      for (const each of held ?? []) inside.push({ ...each, path: [...folder, ...each.path] });
      if (!held) inside.push(entry);
    } catch {
      return refuse("damaged-zip", "{file} is damaged, or is not a zip.", {
        file: entry.path.at(-1) ?? "",
      });
    }
  }
  return opened(inside, depth + 1);
}

/** A name may be ".." once an export's prefix or ".zip" is taken off it, so this comes last. */
function keptInside(entry: Entry): Entry {
  return { ...entry, path: entry.path.map((part) => part.replace(NAMELESS, "_")) };
}
