// Runs other people's code inside bubblewrap: no network, none of the user's files, and one folder to write in.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, sep } from "node:path";
import { sum } from "../../chance/lists.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import type { Environment } from "../running/clock.ts";
import { type Launch, type Run, type RunPlan, runProgram } from "../running/run-program.ts";
import { onPath, SHIMS } from "./recipes.ts";

export interface Job {
  command: string[];
  /** The program's folder. A build may change it, and a run gets a copy. */
  folder: string;
  isBuild: boolean;
  env: Environment;
  /** The tools and libraries that it needs to see. */
  needs: string[];
}

export type Confine = (job: Job, plan: RunPlan) => Promise<Run>;

const LIMITS = { memory: 2 ** 30, written: 50_000_000, processes: 200 };
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** The rest of /etc is hidden, since secrets are kept there. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|java.*|jvm.*|python3.*|terminfo|localtime|crypto-policies)$/;
/** Linux does not hold root to a limit on processes, so each of root's jobs is run as a user of its own. */
const FIRST_USER = 2_000_000;

/** `secrets` are folders that stay hidden even if they are inside one that a program may see. */
export function findSandbox(secrets: readonly string[]): Parsed<Confine> {
  if (process.platform !== "linux")
    return refuse(
      "The sandbox needs Linux. Use a container or a virtual machine, or WSL on Windows.",
    );
  const bwrap = onPath("bwrap");
  if (!bwrap) return refuse("The sandbox needs bubblewrap: sudo apt install bubblewrap");
  let jobs = 0;
  function launchOf(job: Job): Launch {
    const user =
      process.getuid?.() === 0
        ? FIRST_USER + (process.pid % 1000) * 1000 + (jobs++ % 1000)
        : undefined;
    return {
      command: bwrap ?? "",
      words: sandboxWords(job, secrets, user),
      env: {},
      isTooBig: (pid) => memoryOf(pid) > LIMITS.memory,
    };
  }
  const { words } = launchOf({ command: ["true"], folder: "", isBuild: false, env: {}, needs: [] });
  const tried = spawnSync(bwrap, words ?? [], { encoding: "utf8", env: {} });
  if (tried.status === 0) return accept((job, plan) => runProgram(launchOf(job), plan));
  return refuse(
    `The sandbox could not start (${tried.stderr?.trim().split("\n")[0] ?? tried.error?.message}). It needs bubblewrap 0.7 or later, and often cannot start inside a container.`,
  );
}

function sandboxWords(
  { command, folder, isBuild, env, needs }: Job,
  secrets: readonly string[],
  user?: number,
): string[] {
  const settings = readdirSync("/etc")
    .filter((name) => SETTINGS.test(name))
    .map((name) => `/etc/${name}`);
  const toolchains = [...new Set(needs.map(toolchainOf))].filter(
    (path) => !SYSTEM.some((each) => isInside(path, each)),
  );
  const shown = [...SYSTEM, ...settings, ...toolchains];
  const exposed = secrets.filter(
    (secret) =>
      existsSync(secret) &&
      shown.some((path) => isInside(secret, path) && secret !== path) &&
      !needs.some((need) => isInside(need, secret)),
  );
  const hidden = exposed.filter(
    (secret) => !exposed.some((other) => other !== secret && isInside(secret, other)),
  );
  const variables = {
    PATH: `/work/${SHIMS}:${needs.map(dirname).join(":")}:/usr/bin:/bin`,
    HOME: "/work",
    LANG: "C.UTF-8",
    TERM: "xterm",
    ...env,
  };
  return [
    [
      "--die-with-parent",
      "--new-session",
      "--unshare-pid",
      "--unshare-net",
      "--unshare-ipc",
      "--unshare-uts",
      "--cap-drop",
      "ALL",
    ],
    user ? ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] : ["--unshare-user"],
    toolchains.flatMap(parentsOf).flatMap((path) => ["--perms", "755", "--dir", path]),
    ["--perms", "755", "--dir", "/etc", ...shown.flatMap((path) => ["--ro-bind-try", path, path])],
    hidden.flatMap((path) =>
      statSync(path).isDirectory()
        ? ["--tmpfs", path, "--remount-ro", path]
        : ["--ro-bind", "/dev/null", path],
    ),
    [
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      "--perms",
      "777",
      "--size",
      "100000",
      "--tmpfs",
      "/dev/shm",
    ],
    isBuild
      ? ["--bind", folder, "/work"]
      : [
          "--ro-bind-try",
          folder,
          "/program",
          "--perms",
          "777",
          "--size",
          `${LIMITS.written}`,
          "--tmpfs",
          "/work",
        ],
    [
      "--symlink",
      "work",
      "/tmp",
      "--remount-ro",
      "/dev",
      "--remount-ro",
      "/",
      "--chdir",
      "/work",
      "--setenv",
      "PATH",
      "/usr/bin:/bin",
    ],
    user
      ? ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--inh-caps=-all"]
      : [],
    // Java and Node reserve far more addresses than they use, so it is data that is limited.
    [
      "prlimit",
      `--data=${LIMITS.memory}`,
      `--fsize=${LIMITS.written}`,
      `--nproc=${LIMITS.processes}`,
      "--core=0",
    ],
    ["sh", "-c", `${isBuild ? "umask 0" : "cp -r /program/. . 2>/dev/null"}; exec env "$@"`, "sh"],
    Object.entries(variables).map(([name, value]) => `${name}=${value}`),
    command,
  ].flat();
}

/** The folder above its `bin` or `lib`, unless that would show the user's own files. */
function toolchainOf(tool: string): string {
  const folder = dirname(dirname(tool));
  return isInside(homedir(), folder) || folder === join(homedir(), ".local") || tool.includes("$")
    ? tool
    : folder;
}

function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === dirname(parent) ? [] : [...parentsOf(parent), parent];
}

export function isInside(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** In bytes, of a process and all that it started. The limit on data is for each process alone. */
function memoryOf(pid: number): number {
  try {
    const [, kilobytes = 0] =
      /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
    );
    return 1024 * Number(kilobytes) + sum(children.map((child) => memoryOf(Number(child))));
  } catch {
    return 0; // It has just ended.
  }
}

/** No sandbox. Each run still gets a copy of its folder, so that runs do not disturb one another. */
export const UNCONFINED: Confine = async (
  { command: [program = "", ...words], folder, isBuild, env },
  plan,
) => {
  const work = isBuild ? folder : realpathSync(mkdtempSync(`${folder}-run-`));
  if (!isBuild) cpSync(folder, work, { recursive: true });
  const PATH = [join(work, SHIMS), process.env.PATH].join(delimiter);
  const command =
    program.startsWith("./") || !program.includes(sep) ? join(work, program) : program;
  const run = await runProgram(
    { command, words, folder: work, env: { ...process.env, PATH, ...env } },
    plan,
  );
  if (!isBuild) rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  return run;
};
