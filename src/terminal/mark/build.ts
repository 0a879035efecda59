// Builds a program in a folder of its own.

import { chmodSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Run } from "../running/run-program.ts";
import { linesOf } from "../running/troubles.ts";
import { asOnWindows, SHIM_FILES, SHIMS } from "./shims.ts";
import type { Program } from "./sources.ts";

export function writeSources(folder: string, { files, media = [] }: Program): void {
  const shims = Object.entries(SHIM_FILES).map(([name, text]) => ({
    path: `${SHIMS}/${name}`,
    text,
  }));
  const all = process.platform === "win32" ? files : [...asOnWindows(files), ...shims];
  for (const { path, text } of [
    ...media.map(({ path, bytes }) => ({ path, text: bytes })),
    ...all,
  ]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  // It may be built and run as another user. The folder above keeps everyone else out.
  for (const inner of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
    chmodSync(join(folder, inner), 0o777);
}

/** Gives the first way's failure if no way builds it. */
export async function build(
  { recipe, entry, others }: Program,
  tools: string[],
  run: (command: string[]) => Promise<Run>,
): Promise<Run | undefined> {
  let failure: Run | undefined;
  for (const command of recipe
    .builds(tools, entry, others)
    .slice(0, others.length > 0 ? undefined : 1)) {
    const done = await run(command);
    if (done.ending === "ended") return undefined;
    failure ??= done;
  }
  return failure;
}

/** The line that says what is wrong. A linker's names the symbol, and does not say "error". */
export function buildComplaint({ errors, text }: Run): string {
  const lines = linesOf(errors || text);
  const symbol = /(undefined reference to|multiple definition of) .*?'/.exec(errors)?.[0];
  return (symbol ?? lines.find((line) => /error/i.test(line)) ?? lines[0] ?? "").trim();
}
