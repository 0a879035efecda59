// Runs the user's own command once, with their own rights, and gathers what it prints.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { shapeOf } from "../check/lines.ts";
import { TERMINATED } from "./exit.ts";

export interface RunPlan {
  command: string;
  /** Sent a line at a time: a new Scanner swallows whatever is waiting in the pipe. */
  answers: readonly string[];
  timeoutSeconds: number;
  mostBytes: number;
}

export interface Run {
  text: string;
  errors: string;
  /** "wanted input" is a crash after its input had been closed, which may be our doing. */
  ending: "ended" | "crashed" | "wanted input" | "timeout" | "too much output" | "missing";
}

const POLL_MILLISECONDS = 10;
/** After a prompt, this much silence means that the program is waiting. */
const PROMPTED_MILLISECONDS = 30;
/** Without a prompt it may be sleeping, or still starting. C holds its prompts back in a pipe. */
const UNPROMPTED_MILLISECONDS = 1500;
const STARTING_MILLISECONDS = 3000;
/** A program that stays silent through Enter for this long is given the end of input. */
const LAST_WAIT_MILLISECONDS = 5000;
const MOST_ERROR_CHARACTERS = 4000;
/** What Unix shells and cmd report for a command that they cannot find or start. */
const NOT_FOUND = [126, 127, 9009];

const running = new Set<ChildProcessWithoutNullStreams>();
process.on("exit", () => running.forEach(endAll));
process.on("SIGTERM", () => process.exit(TERMINATED));

/** Each run leads a process group of its own, so that whatever it started is ended with it. */
function endAll({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has already ended.
  }
}

export async function runProgram(plan: RunPlan): Promise<Run> {
  const env = { ...process.env, PYTHONUNBUFFERED: "1" };
  const child = spawn(plan.command, { shell: true, detached: process.platform !== "win32", env });
  const run: Run = { text: "", errors: "", ending: "ended" };
  const latest: LatestOutput = { last: "", at: performance.now(), any: false };
  function stop(ending: Run["ending"]): void {
    run.ending = ending;
    endAll(child);
  }
  running.add(child);
  child.stdin.on("error", () => {}); // It need not read what it is sent.
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    if (run.text.length > plan.mostBytes) return stop("too much output");
    run.text += text;
    Object.assign(latest, { last: text.slice(-200), at: performance.now(), any: true });
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (run.errors.length < MOST_ERROR_CHARACTERS) run.errors += text;
  });
  const timer = setTimeout(() => stop("timeout"), 1000 * plan.timeoutSeconds);
  const closed = once(child, "close");
  void typeAnswers(child, plan, latest);
  const [code, signal] = await once(child, "exit");
  clearTimeout(timer);
  if (process.platform !== "win32") endAll(child);
  running.delete(child);
  // A process that left the group could hold the pipe open for ever.
  await Promise.race([closed, sleep(UNPROMPTED_MILLISECONDS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  if (run.ending !== "ended") return run;
  if (NOT_FOUND.includes(code) && run.text === "") return { ...run, ending: "missing" };
  // An old C program may return any number from main, so a crash also needs a signal or a complaint.
  const crashed = signal !== null || (code !== 0 && run.errors !== "");
  return crashed ? { ...run, ending: child.stdin.writableEnded ? "wanted input" : "crashed" } : run;
}

interface LatestOutput {
  /** The end of what the program has printed since it was last sent a line. */
  last: string;
  at: number;
  any: boolean;
}

async function typeAnswers(
  child: ChildProcessWithoutNullStreams,
  { answers }: RunPlan,
  latest: LatestOutput,
): Promise<void> {
  const isOver = (): boolean => !running.has(child);
  const silence = (): number => performance.now() - latest.at;
  const prompts = new Set<string>();
  const prompt = (): string => shapeOf(latest.last.trimEnd().split("\n").at(-1) ?? "");
  let holdsBack = false;
  for (const answer of answers) {
    const longestWait = (): number => {
      if (
        holdsBack ||
        (latest.last !== "" && (/[^\n]$|[?:>]\s*$/.test(latest.last) || prompts.has(prompt())))
      )
        return PROMPTED_MILLISECONDS;
      return latest.any ? UNPROMPTED_MILLISECONDS : STARTING_MILLISECONDS;
    };
    while (!isOver() && silence() < longestWait()) await sleep(POLL_MILLISECONDS);
    if (isOver()) return;
    holdsBack ||= !latest.any;
    prompts.add(prompt());
    Object.assign(latest, { last: "", at: performance.now() });
    child.stdin.write(`${answer}\n`);
  }
  while (!isOver() && silence() < LAST_WAIT_MILLISECONDS) {
    await sleep(PROMPTED_MILLISECONDS);
    // Enter, for a program that waits for a key. One that is only sleeping never reads it.
    if (silence() > PROMPTED_MILLISECONDS) child.stdin.write("\n");
  }
  child.stdin.end();
}
