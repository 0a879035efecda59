// The files in a folder or a zip, as one kind of list. Nothing is read or unpacked until it is wanted.

import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import Zip, { type IZipEntry } from "adm-zip";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { sum } from "../../lists.ts";
import { Refusal } from "../exit.ts";

export interface HandedFile {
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

export function entriesInFolder(folder: string, path: string[] = []): HandedFile[] {
  return readdirSync(join(folder, ...path), { withFileTypes: true }).flatMap(
    (entry): HandedFile[] => {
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
    },
  );
}

/** Stands in an empty folder, so that its student is not lost. */
export const EMPTY = "(nothing)";

/** Throws if it is not a zip. Sizes are those that it declares, and no more than that is ever unpacked. */
export function entriesInZip(bytes: Uint8Array): HandedFile[] {
  const zip = new Zip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    noSort: true,
    decoder: { encode: (name) => Buffer.from(name), decode: (name) => nameOf(Buffer.from(name)) },
  });
  return zip.getEntries().flatMap((file): HandedFile[] => {
    const path = file.entryName
      .split(/[\\/]/)
      .filter((part) => !NAMELESS.test(part))
      .map((part) => part.replace(/[\p{Cc}:]/gu, "_"));
    const clutter = path.findIndex((part) => CLUTTER.test(part));
    const kept = clutter < 0 ? path : path.slice(0, clutter);
    if (kept.length === 0) return [];
    if (clutter >= 0 || file.isDirectory) return [{ path: [...kept, EMPTY], size: 0 }];
    const size = Math.max(file.header.size, file.header.compressedSize);
    return [{ path, size, read: () => unpacked(file) }];
  });
}

function unpacked(file: IZipEntry): Uint8Array {
  try {
    const bytes = file.getData();
    // The library does not check a file that damage has emptied.
    if (crc32(bytes) === file.header.crc) return bytes;
  } catch {
    // It is refused below.
  }
  throw new Refusal(
    t("It could not be marked: {file} is damaged in its zip, or needs a password.", {
      file: file.entryName,
    }),
  );
}

/** The upper half of code page 437, up to its last letter, which is how the zip format spells names. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε";

/** Many zips have names in UTF-8 and do not say so. */
function nameOf(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return Array.from(name, (byte) =>
    byte < 128 ? String.fromCharCode(byte) : (CP437[byte - 128] ?? "_"),
  ).join("");
}

export function isZip({ path, read }: HandedFile): boolean {
  return read !== undefined && ZIP.test(path.at(-1) ?? "");
}

/** One student's files, with each zip in them replaced by what it holds. Limits are checked first. */
export function opened(entries: readonly HandedFile[], depth = 0): Parsed<HandedFile[]> {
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
  const inside: HandedFile[] = [];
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
function keptInside(entry: HandedFile): HandedFile {
  return { ...entry, path: entry.path.map((part) => part.replace(NAMELESS, "_")) };
}
