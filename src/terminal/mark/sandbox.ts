// Builds and runs a student's program inside bubblewrap.

import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import type { Environment } from "../running/clock.ts";
import { type Run, type RunPlan, runProgram } from "../running/run-program.ts";
import { NO_COMPLAINT } from "../running/troubles.ts";
import { onPath } from "./recipes.ts";
import { SHIMS } from "./shims.ts";
import { type View, viewer } from "./view.ts";

interface Job {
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
/** Inside /tmp, so that one limit holds for all that a run writes. */
const WORK = "/tmp/work";
/** For a job with no files. bubblewrap would take "" for the root, and all of that would be copied. */
const NO_FOLDER = "/nonexistent";
/** libfaketime keeps a little in shared memory. */
const CLOCK_BYTES = 100_000;
/** Linux does not hold root to a limit on processes, so each of root's jobs is run as a user of its own. */
const FIRST_USER = 2_000_000;

/** `secrets` are folders that stay hidden even if they are inside one that a program may see. */
export async function findSandbox(secrets: readonly string[]): Promise<Parsed<Confine>> {
  if (process.platform !== "linux")
    return refuse(
      "sandbox-not-linux",
      "The sandbox needs Linux. Use a container or a virtual machine, or WSL on Windows.",
    );
  const bwrap = onPath("bwrap");
  if (!bwrap)
    return refuse("sandbox-missing", "The sandbox needs bubblewrap: {command}", {
      command: "sudo apt install bubblewrap",
    });
  let jobs = 0;
  const nextUser = (): number | undefined =>
    process.getuid?.() === 0
      ? FIRST_USER + (process.pid % 1000) * 1000 + (jobs++ % 1000)
      : undefined;
  const viewOf = viewer(secrets);
  const confine: Confine = (job, plan) => {
    const words = sandboxWords(job, viewOf(job.needs), nextUser());
    return runProgram(
      { command: bwrap, words, env: {}, mostMemory: LIMITS.memory, isContained: true },
      plan,
    );
  };
  // It is tried as any job is run, so Ctrl+C ends this program, and is not taken for the sandbox failing.
  const { ending, errors } = await confine(
    { command: ["true"], folder: NO_FOLDER, isBuild: false, env: {}, needs: [] },
    { answers: [], timeoutSeconds: 60, mostBytes: 10_000 },
  );
  if (ending === "ended") return accept(confine);
  return refuse(
    "sandbox-failed",
    "The sandbox could not start ({complaint}). It needs bubblewrap 0.8 or later, and the right to make user namespaces, which containers and Ubuntu's AppArmor often withhold. For Ubuntu, see {page}.",
    { complaint: errors.trim().split("\n")[0] || NO_COMPLAINT, page: "docs/sandbox.md" },
  );
}

/** Words of a command line. A value stays one word, whatever it holds. */
function words(text: TemplateStringsArray, ...values: (string | number)[]): string[] {
  return text.flatMap((part, at) => [
    ...part.split(" ").filter(Boolean),
    ...values.slice(at, at + 1).map(String),
  ]);
}

function sandboxWords(job: Job, view: View, user?: number): string[] {
  const { command, folder, isBuild, env, needs } = job;
  // A build has no shims on its path, or a student's file could stand in for the linker.
  const path = [...(isBuild ? [] : [join(WORK, SHIMS)]), ...needs.map(dirname), "/usr/bin", "/bin"];
  const variables = { PATH: path.join(":"), HOME: WORK, LANG: "C.UTF-8", TERM: "xterm", ...env };
  const { memory, written, processes } = LIMITS;
  return [
    words`--die-with-parent --new-session --cap-drop ALL`,
    words`--unshare-pid --unshare-net --unshare-ipc --unshare-uts`,
    user
      ? words`--cap-add CAP_SETUID --cap-add CAP_SETGID`
      : words`--unshare-user --disable-userns`,
    words`--proc /proc --dev /dev`,
    scratchAt("/dev/shm", CLOCK_BYTES),
    scratchAt("/tmp", written),
    mountsFor(view),
    isBuild
      ? words`--bind ${folder} ${WORK}`
      : words`--ro-bind-try ${folder} /program --perms 777 --dir ${WORK}`,
    words`--remount-ro /dev --remount-ro / --chdir ${WORK} --setenv PATH /usr/bin:/bin`,
    user ? words`setpriv --reuid ${user} --regid ${user} --clear-groups --inh-caps=-all` : [],
    // Java and Node reserve far more addresses than they use, so it is data that is limited.
    ["prlimit", `--data=${memory}`, `--fsize=${written}`, `--nproc=${processes}`, "--core=0"],
    ["sh", "-c", `${isBuild ? "umask 0" : "cp -r /program/. . 2>/dev/null"}; exec env "$@"`, "sh"],
    Object.entries(variables).map(([name, value]) => `${name}=${value}`),
    command,
  ].flat();
}

/** An empty folder in memory, which is gone when the job ends. */
function scratchAt(path: string, bytes: number): string[] {
  return words`--perms 777 --size ${bytes} --tmpfs ${path}`;
}

function mountsFor({ parents, shown, hidden }: View): string[] {
  return [
    ...parents.map((path) => words`--perms 755 --dir ${path}`),
    ...shown.map((path) => words`--ro-bind-try ${path} ${path}`),
    ...hidden.map((path) =>
      statSync(path).isDirectory()
        ? words`--tmpfs ${path} --remount-ro ${path}`
        : words`--ro-bind /dev/null ${path}`,
    ),
  ].flat();
}
