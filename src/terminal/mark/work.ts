// The copy of a student's files that is kept with their mark, to be shown and to be marked again.

import { zipSync } from "fflate";
import { entriesInZip, type HandedFile } from "./files.ts";
import { hashOf } from "./own-files.ts";
import { readableAmong } from "./sources.ts";

export interface Work {
  zip: Uint8Array;
  /** The same for the same contents, since a system may rename a file that is handed in again. */
  hash: string;
}

/** A zip must give a time, and the same work should give the same bytes. */
export const NO_TIME = { mtime: new Date(2000, 0, 1) };

export function packWork(entries: readonly HandedFile[]): Work {
  const files = readableAmong(entries).flatMap(({ path, read }) =>
    read ? [[path.join("/"), read()] as const] : [],
  );
  const hashes = files.map(([, bytes]) => hashOf(bytes)).sort();
  return { zip: zipSync(Object.fromEntries(files), NO_TIME), hash: hashOf(hashes.join()) };
}

export function unpackWork(zip: Uint8Array | undefined): HandedFile[] {
  return zip ? entriesInZip(zip) : [];
}
