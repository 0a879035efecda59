import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./command.ts";

/** A folder of submissions. In each, RUNS becomes a folder of its own, where it can count its runs. */
export function scratchClass(files) {
  const folder = mkdtempSync(join(scratch, "class-"));
  for (const [name, source] of Object.entries(files)) {
    const runs = mkdtempSync(join(scratch, "runs-")).replaceAll("\\", "/");
    writeFileSync(join(folder, name), source.replace("RUNS", runs));
  }
  return folder;
}
