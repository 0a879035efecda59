// What a running program is doing, as Linux shows it in /proc. Elsewhere nothing is known.

import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../../lists.ts";

export interface Activity {
  /** Whether it waits for its standard input. Undefined if that cannot be told. */
  isReading: boolean | undefined;
  isRunning: boolean;
  cpuSeconds: number;
}

/** The numbers of the system calls that wait for input differ from one processor to another. */
const CALLS = {
  x64: { read: ["0", "19"], epoll: ["232", "281"], poll: ["7", "271"], select: ["23", "270"] },
  arm64: { read: ["63", "65"], epoll: ["22"], poll: ["73"], select: ["72"] },
}[process.arch as string];
const NO_TIMEOUT = /^0xf{8,}$/;
const CLOCK_TICKS_A_SECOND = 100;

/** Empty if the process has just ended, or may not be looked at. */
function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function procFolder(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`);
  } catch {
    return [];
  }
}

interface Process {
  pid: string;
  threads: string[];
  hasChildren: boolean;
}

/** A process and all that it started. */
function familyOf(pid: string): Process[] {
  const threads = procFolder(`${pid}/task`).map((thread) => `${pid}/task/${thread}`);
  const children = threads.flatMap((thread) => procFile(`${thread}/children`).match(/\d+/g) ?? []);
  return [{ pid, threads, hasChildren: children.length > 0 }, ...children.flatMap(familyOf)];
}

export function activityOf(pid: number): Activity | undefined {
  if (process.platform !== "linux") return undefined;
  const family = familyOf(`${pid}`);
  // The fields that follow the name, which is in brackets: the state first, and the times used at 11 and 12.
  const stats = family.map((each) =>
    procFile(`${each.pid}/stat`)
      .replace(/^.*\) /s, "")
      .split(" "),
  );
  const calls = family.flatMap((owner) =>
    owner.threads.map((thread) => ({
      owner,
      call: procFile(`${thread}/syscall`).trim().split(" "),
    })),
  );
  const waits = calls.map(({ owner, call }) => waitsForInput(owner, call));
  return {
    isReading: waits.includes(true) || (waits.includes(undefined) ? undefined : false),
    isRunning:
      stats.some(([state]) => state === "R") || calls.some(({ call }) => call[0] === "running"),
    cpuSeconds:
      sum(stats.flatMap((fields) => fields.slice(11, 13).map(Number))) / CLOCK_TICKS_A_SECOND,
  };
}

/** From the number of the system call that a thread is blocked in, and its arguments. */
function waitsForInput(
  { pid, hasChildren }: Process,
  [call = "", first = "", second, , fourth = ""]: string[],
): boolean | undefined {
  if (!CALLS || call === "") return undefined;
  if (CALLS.read.includes(call)) return first === "0x0";
  if (CALLS.epoll.includes(call)) {
    // Node listens to its input all the time. It is waiting for it only when no timer is set.
    const listens = /^tfd: +0 /m.test(procFile(`${pid}/fdinfo/${Number(first)}`));
    return listens && (NO_TIMEOUT.test(fourth) || undefined);
  }
  // These do not show what they watch. The sandbox itself uses one, to wait for the program.
  const count = CALLS.poll.includes(call) ? second : CALLS.select.includes(call) ? first : "0x0";
  return count === "0x0" || hasChildren ? false : undefined;
}

/** In bytes, of a process and all that it started. */
export function memoryOf(pid: number): number {
  const kilobytes = familyOf(`${pid}`).map((each) =>
    Number(/^VmRSS:\s*(\d+)/m.exec(procFile(`${each.pid}/status`))?.[1] ?? 0),
  );
  return 1024 * sum(kilobytes);
}

/** The processes that have this in their environment, wherever they have gone. */
export function processesWith(text: string): number[] {
  const pids = procFolder("").filter((name) => /^\d+$/.test(name));
  return pids.filter((pid) => procFile(`${pid}/environ`).includes(text)).map(Number);
}
