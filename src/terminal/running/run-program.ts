// Runs one process, and gathers what it prints.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { exitOnSignals } from "../exit.ts";
import { type Environment, tidyClock } from "./clock.ts";
import { type Heard, typeAnswers } from "./typing.ts";

/** How to start a process. With no `words`, `command` is a line for the shell. */
export interface Launch {
  command: string;
  words?: string[];
  folder?: string;
  env: NodeJS.ProcessEnv | Environment;
  /** Whether the process, with all that it started, has more memory than it may. */
  isTooBig?(pid: number): boolean;
}

export interface RunPlan {
  answers: readonly string[];
  timeoutSeconds: number;
  mostBytes: number;
  /** Whether its sleeps are short, so that a silence means sooner that it is waiting. */
  isFast?: boolean;
}

export interface Run {
  text: string;
  errors: string;
  /** "wanted input" is an error after its input had been closed, which may be our doing. */
  ending:
    | "ended"
    | "error"
    | "wanted input"
    | "timeout"
    | "too much output"
    | "too much memory"
    | "missing";
}

/** Enough to hold a whole tick, so that one tick differs from the next. */
const MOST_HEARD = 4000;
const WATCH_MILLISECONDS = 100;
/** A process that left the group could hold the pipe open for ever. */
const DRAIN_MILLISECONDS = 1500;
/** What Unix shells and cmd report for a command that they cannot find or start. */
const NOT_FOUND = [126, 127, 9009];

const running = new Set<ChildProcessWithoutNullStreams>();
process.on("exit", () => running.forEach(endAll));
exitOnSignals();

/** Each run leads a process group of its own, so that whatever it started is ended with it. */
function endAll({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has already ended.
  }
  if (process.platform === "linux") tidyClock(pid);
}

export async function runProgram(launch: Launch, plan: RunPlan): Promise<Run> {
  const { command, words, folder: cwd, env, isTooBig } = launch;
  const child = spawn(command, words ?? [], {
    shell: !words,
    detached: process.platform !== "win32",
    cwd,
    env,
  });
  const run: Run = { text: "", errors: "", ending: "ended" };
  const heard: Heard = { last: "", at: performance.now(), any: false };
  function stop(ending: Run["ending"]): void {
    if (run.ending === "ended") run.ending = ending;
    endAll(child);
  }
  child.stdin.on("error", () => {}); // It need not read what it is sent.
  for (const [stream, field] of [
    [child.stdout, "text"],
    [child.stderr, "errors"],
  ] as const)
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (run.text.length + run.errors.length > plan.mostBytes) return stop("too much output");
      run[field] += text;
      Object.assign(heard, {
        last: (heard.last + text).slice(-MOST_HEARD),
        at: performance.now(),
        any: true,
      });
    });
  const [failure] = await Promise.race([once(child, "spawn"), once(child, "error")]).catch(
    (error) => [error],
  );
  if (failure) return { ...run, errors: String(failure.message), ending: "missing" };
  running.add(child);
  const timer = setTimeout(() => stop("timeout"), 1000 * plan.timeoutSeconds);
  const watch = setInterval(
    () => isTooBig?.(child.pid ?? 0) && stop("too much memory"),
    WATCH_MILLISECONDS,
  );
  const closed = once(child, "close");
  void typeAnswers(child.stdin, plan, heard, () => !running.has(child));
  const [code] = await once(child, "exit");
  const hadNoInput = child.stdin.writableEnded;
  clearTimeout(timer);
  clearInterval(watch);
  if (process.platform !== "win32") endAll(child);
  running.delete(child);
  await Promise.race([closed, sleep(DRAIN_MILLISECONDS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  if (run.ending !== "ended" || code === 0) return run;
  if (!words && run.text === "" && isMissing(command, code)) return { ...run, ending: "missing" };
  return { ...run, ending: hadNoInput ? "wanted input" : "error" };
}

/** `cmd /c` gives 1 for a missing command, as many programs do for other reasons. */
function isMissing(command: string, code: number): boolean {
  if (NOT_FOUND.includes(code)) return true;
  const [name] = /^[\w.-]+(?= |$)/.exec(command) ?? [];
  return (
    process.platform === "win32" && name !== undefined && spawnSync("where", [name]).status === 1
  );
}
