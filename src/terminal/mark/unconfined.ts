// Builds and runs a student's program with no sandbox, for a machine or a container that is one already.

import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { delimiter, join, sep } from "node:path";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Launch, runProgram } from "../running/run-program.ts";
import type { Confine } from "./sandbox.ts";
import { SHIMS } from "./shims.ts";

/** What a compiler or Windows itself may need. The instructor's other variables may hold passwords. */
const PASSED_ON = [
  "LD_LIBRARY_PATH",
  "DEVELOPER_DIR",
  "SDKROOT",
  "SystemRoot",
  "ComSpec",
  "PATHEXT",
];

export function findUser(name: string): Parsed<Launch["user"]> {
  if (process.getuid?.() !== 0)
    return refuse("user-not-root", "Only root can run programs as another user.");
  const idOf = (which: string): number =>
    Number.parseInt(spawnSync("id", [which, "--", name], { encoding: "utf8" }).stdout, 10);
  const user = { uid: idOf("-u"), gid: idOf("-g") };
  return Number.isNaN(user.uid)
    ? refuse("user-unknown", "There is no user called {name}.", { name: quote(name) })
    : accept(user);
}

/** Each run still gets a copy of its folder, so that runs do not disturb one another. */
export function unconfined(user?: Launch["user"]): Confine {
  return async ({ command: [program = "", ...words], folder, isBuild, env }, plan) => {
    const work = isBuild ? folder : realpathSync(mkdtempSync(`${folder}-run-`));
    if (!isBuild) cpSync(folder, work, { recursive: true });
    chmodSync(work, 0o777);
    const variables = {
      ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
      PATH: [...(isBuild ? [] : [join(work, SHIMS)]), process.env.PATH].join(delimiter),
      ...{ HOME: work, TMPDIR: work, TEMP: work, LANG: "C.UTF-8", TERM: "xterm", ...env },
    };
    const command =
      program.startsWith("./") || !program.includes(sep) ? join(work, program) : program;
    const run = await runProgram({ command, words, folder: work, env: variables, user }, plan);
    if (!isBuild) rmSync(work, { recursive: true, force: true, maxRetries: 3 });
    return run;
  };
}
