// Runs one process, and gathers what it prints.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { exitOnSignals } from "../exit.ts";
import { type Environment, tidyClock } from "./clock.ts";
import { memoryOf, processesWith } from "./processes.ts";
import { type Asked, pressEnter, typeAnswers, wantsMore } from "./typing.ts";
import { type Patience, Watcher } from "./watcher.ts";

/** How to start a process. With no `words`, `command` is a line for the shell. */
export interface Launch {
  command: string;
  words?: string[];
  folder?: string;
  env: NodeJS.ProcessEnv | Environment;
  user?: { uid: number; gid: number };
  /** For the process, with all that it started. */
  mostMemory?: number;
  /** Whether all that it starts is sure to end with it, as in a sandbox. */
  isContained?: boolean;
}

export interface RunPlan {
  answers: readonly string[];
  timeoutSeconds: number;
  mostBytes: number;
  patience?: Patience;
  /** Whether to echo the answers in `text`, and to end the run when it wants one more. */
  isConversation?: boolean;
}

export interface Run {
  text: string;
  errors: string;
  /** One that is "stuck" printed nothing for longer than the plan's patience. */
  ending:
    | "ended"
    | "error"
    | "timeout"
    | "stuck"
    | "too much output"
    | "too much memory"
    | "missing";
  /** The first thing that it asked after the answers ran out. */
  question?: string;
  /** Whether a bad ending may be our doing, since it wanted an answer that we did not have. */
  lackedInput?: boolean;
  /** Whether much of its time went in long sleeps. */
  isSlow?: boolean;
  /** In a conversation, each answer and where in `text` it is echoed. */
  echoes?: { answer: string; at: number }[];
  /** Whether a conversation was ended because it wanted another answer. */
  wasWaiting?: boolean;
}

/** An error within this many lines of an Enter may be about that Enter. */
const REPLY_LINES = 12;
const WATCH_MILLISECONDS = 100;
/** A process that left the group could hold the pipe open for ever. */
const DRAIN_MILLISECONDS = 1500;
/** What Unix shells and cmd report for a command that they cannot find or start. */
const NOT_FOUND = [126, 127, 9009];

/** Each process that is running, with the tag in its environment, unless it is contained. */
const running = new Map<ChildProcessWithoutNullStreams, string | undefined>();
process.on("exit", () => [...running.keys()].forEach(endAll));
exitOnSignals();

/** Each run leads a process group of its own. What has left the group is found by its tag. */
function endAll(child: ChildProcessWithoutNullStreams): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (process.platform === "win32")
    return void spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  kill(-pid);
  if (process.platform !== "linux") return;
  const tag = running.get(child);
  if (tag) processesWith(tag).forEach(kill);
  tidyClock(pid);
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

export async function runProgram(launch: Launch, plan: RunPlan): Promise<Run> {
  const { command, words, folder: cwd, env, user, mostMemory } = launch;
  const tag = launch.isContained ? undefined : randomUUID();
  const child = spawn(command, words ?? [], {
    shell: !words,
    detached: process.platform !== "win32",
    cwd,
    env: { ...env, SNAILFAIR_RUN: tag },
    ...user,
  });
  const run: Run = { text: "", errors: "", ending: "ended" };
  function stop(ending: Run["ending"]): void {
    if (run.ending === "ended") run.ending = ending;
    endAll(child);
  }
  const pid = child.pid ?? 0;
  const watcher = new Watcher(pid, plan.patience, () => stop("stuck"));
  child.stdin.on("error", () => {}); // It need not read what it is sent.
  for (const [stream, field] of [
    [child.stdout, "text"],
    [child.stderr, "errors"],
  ] as const)
    stream.setEncoding("utf8").on("data", (text: string) => {
      // While it is being ended, it may see its input close and say more.
      if (run.wasWaiting) return;
      if (run.text.length + run.errors.length > plan.mostBytes) return stop("too much output");
      run[field] += text;
      watcher.hear(text);
    });
  const [failure] = await Promise.race([once(child, "spawn"), once(child, "error")]).catch(
    (error) => [error],
  );
  if (failure) return { ...run, errors: String(failure.message), ending: "missing" };
  running.set(child, tag);
  const timer = setTimeout(() => stop("timeout"), 1000 * plan.timeoutSeconds);
  const watch = setInterval(
    () => mostMemory && memoryOf(pid) > mostMemory && stop("too much memory"),
    WATCH_MILLISECONDS,
  );
  const closed = once(child, "close");
  const asked: Asked = { times: 0 };
  if (plan.isConversation) void converse(child, plan.answers, watcher, run);
  else
    void typeAnswers(child.stdin, plan.answers, watcher).then(() =>
      pressEnter(child.stdin, watcher, asked),
    );
  const [code] = await once(child, "exit");
  watcher.isOver = true;
  const hadNoInput = child.stdin.writableEnded;
  clearTimeout(timer);
  clearInterval(watch);
  if (process.platform !== "win32") endAll(child);
  running.delete(child);
  await Promise.race([closed, sleep(DRAIN_MILLISECONDS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  if (run.ending === "ended" && code !== 0 && !run.wasWaiting)
    run.ending = !words && run.text === "" && isMissing(command, code) ? "missing" : "error";
  const wasAsking =
    run.ending === "error"
      ? asked.times > 0 && watcher.heard.split("\n").length <= REPLY_LINES
      : asked.times > 1;
  const lackedInput = run.ending !== "ended" && (hadNoInput || wasAsking);
  return { ...run, question: asked.question, lackedInput, isSlow: watcher.isSlow() };
}

async function converse(
  child: ChildProcessWithoutNullStreams,
  answers: readonly string[],
  watcher: Watcher,
  run: Run,
): Promise<void> {
  run.echoes = [];
  await typeAnswers(child.stdin, answers, watcher, (answer) => {
    run.echoes?.push({ answer, at: run.text.length });
    run.text += `${answer}\n`;
  });
  if (!(await wantsMore(watcher))) return;
  run.wasWaiting = true;
  endAll(child);
}

/** `cmd /c` gives 1 for a missing command, as many programs do for other reasons. */
function isMissing(command: string, code: number): boolean {
  if (NOT_FOUND.includes(code)) return true;
  const [name] = /^[\w.-]+(?= |$)/.exec(command) ?? [];
  return (
    process.platform === "win32" && name !== undefined && spawnSync("where", [name]).status === 1
  );
}
