import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { scratch, start } from "../command.ts";

/** Writes files under the folder that commands run in, and gives their own folder's full path. */
export function folderOf(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), content);
  }
  return join(scratch, name);
}

/** Each student's row. It does not block, so a test's own server can answer meanwhile. */
export async function mark(words, env = {}) {
  const running = start(["mark", ...words, "--json"], { env });
  expect(await running.ended, running.err).toBe(0);
  return JSON.parse(running.out).students;
}

export function failsOf({ criteria }) {
  return criteria.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);
}
