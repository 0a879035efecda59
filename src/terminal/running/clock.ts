// What a program is run with, so that it is quick and nothing that it prints is lost.

import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { t } from "../../language/messages.ts";

export type Environment = Record<string, string>;

/** Threads keep their order better at this pace than with no sleep at all. */
const TIMES_FASTER = 300;
const FURTHEST_OFFSET_SECONDS = 100_000_000;

/** When a pipe is full, Node queues what it prints, and loses that at process.exit(). This makes it wait. */
export const NODE_WAITS: string = `--import=data:text/javascript,${encodeURIComponent(
  "for (const out of [process.stdout, process.stderr]) out._handle?.setBlocking?.(true)",
)}`;

export const INSTALL_FAKETIME: string = t(
  "Programs sleep in real time here, so this may take minutes for each. On Linux, libfaketime makes sleeps short: {command}",
  { command: "sudo apt install faketime" },
);

/** These tools work by having a library loaded into the program. Asking is how to find where it is. */
function libraryOf(...command: string[]): string | undefined {
  if (process.platform !== "linux") return undefined;
  const [tool = "", ...words] = command;
  const env = { PATH: process.env.PATH };
  return (
    spawnSync(tool, [...words, "printenv", "LD_PRELOAD"], {
      env,
      encoding: "utf8",
    }).stdout?.trim() || undefined
  );
}

export interface Clock {
  isFast: boolean;
  /** The real clock, if this one is fast. */
  real?: Clock;
  /** The libraries that it has loaded. */
  libraries: string[];
  /** A fast clock starts at another time in each run, so that a seed from the clock differs too. */
  forRun(timesFaster?: number): Environment;
}

export function findClock(mayBeFast = process.env.SNAILFAIR_REAL_TIME === undefined): Clock {
  const faketime = mayBeFast ? libraryOf("faketime", "-m", "-f", "+0") : undefined;
  // C keeps what it prints to a pipe in a buffer, which is lost if the program is stopped.
  const libraries = [libraryOf("stdbuf", "-o0"), faketime].flatMap((library) => library ?? []);
  const forRun = (timesFaster = TIMES_FASTER): Environment => ({
    NODE_OPTIONS: NODE_WAITS,
    PYTHONUNBUFFERED: "1",
    // On Windows, Python and Java write to a pipe in the old code page unless they are told.
    PYTHONIOENCODING: "utf-8",
    ...(process.platform === "win32" && {
      JAVA_TOOL_OPTIONS: `${process.env.JAVA_TOOL_OPTIONS ?? ""} -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8`,
    }),
    ...(libraries.length > 0 && { LD_PRELOAD: libraries.join(":"), _STDBUF_O: "0" }),
    ...(faketime && {
      FAKETIME: `+${Math.floor(Math.random() * FURTHEST_OFFSET_SECONDS)} x${timesFaster}`,
    }),
  });
  return {
    isFast: faketime !== undefined,
    real: faketime ? findClock(false) : undefined,
    libraries,
    forRun,
  };
}

/** libfaketime leaves these behind when a program is stopped. */
export function tidyClock(pid: number): void {
  for (const name of ["faketime_shm", "sem.faketime_sem"])
    rmSync(`/dev/shm/${name}_${pid}`, { force: true });
}
