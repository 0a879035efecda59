// Watches a running program, to tell when it wants input and when it is stuck.

import { setTimeout as sleep } from "node:timers/promises";
import { activityOf } from "./processes.ts";

/** For how many seconds a program may print nothing: asleep, or using the processor. */
export interface Patience {
  asleep: number;
  busy: number;
}

/** "seen" in the system's own record, or "guessed" from a silence. */
export type Waiting = "seen" | "guessed";

const POLL_MILLISECONDS = { least: 2, most: 50 };
/** Enough to hold a whole tick, so that one tick differs from the next. */
const MOST_HEARD = 4000;
/** A command that only passes input on, as `docker run -i` does, is always reading. So a reply is awaited. */
const REPLY_MILLISECONDS = 100;

export class Watcher {
  /** The end of what the program has printed since it was last sent a line. */
  heard = "";
  hasPrinted = false;
  isOver = false;
  /** When it last printed, or else started. */
  printedAt: number = performance.now();
  private sleptMilliseconds = 0;
  private changedAt = this.printedAt;
  private readonly startedAt = this.printedAt;
  /** Since it last printed or was sent a line. Time spent waiting for a processor is not counted. */
  private idle: { milliseconds: number; fromCpuSeconds?: number } = { milliseconds: 0 };
  private readonly pid: number;
  private readonly patience: Patience | undefined;
  private readonly onStuck: () => void;

  constructor(pid: number, patience: Patience | undefined, onStuck: () => void) {
    this.pid = pid;
    this.patience = patience;
    this.onStuck = onStuck;
  }

  hear(text: string): void {
    this.printedAt = performance.now();
    this.hasPrinted = true;
    this.startAfresh((this.heard + text).slice(-MOST_HEARD));
  }

  startAfresh(heard = ""): void {
    this.heard = heard;
    this.changedAt = performance.now();
    this.idle = { milliseconds: 0 };
  }

  /** Whether it was often found in a long sleep, which a fast clock should have made short. */
  isSlow(): boolean {
    return this.sleptMilliseconds > (performance.now() - this.startedAt) / 4;
  }

  /**
   * Waits until the program wants input, or is over. Where the system cannot tell, `quiet` gives the
   * milliseconds of idleness that are taken for waiting. Without it, there is no more input to give.
   */
  async untilWaiting(
    quiet?: () => number,
    soonest = POLL_MILLISECONDS.least,
  ): Promise<Waiting | undefined> {
    while (!this.isOver) {
      const silence = performance.now() - this.changedAt;
      const pause = Math.min(Math.max(silence / 2, soonest), POLL_MILLISECONDS.most);
      const { idle } = this;
      await sleep(pause);
      if (this.isOver || idle !== this.idle) continue;
      const { isReading, isRunning, cpuSeconds = 0 } = activityOf(this.pid) ?? {};
      if (!isRunning) idle.milliseconds += pause;
      if (!isRunning && !isReading) this.sleptMilliseconds += pause;
      idle.fromCpuSeconds ??= cpuSeconds;
      const hasReplied = this.heard !== "" || silence > REPLY_MILLISECONDS;
      if (quiet && isReading && hasReplied) return "seen";
      if (quiet && isReading === undefined && idle.milliseconds >= quiet()) return "guessed";
      const asleep = quiet && isReading !== false ? 0 : idle.milliseconds / 1000;
      // A command may compile the program before it prints anything.
      const busy = this.hasPrinted ? cpuSeconds - idle.fromCpuSeconds : 0;
      if (this.patience && (asleep > this.patience.asleep || busy > this.patience.busy))
        this.onStuck();
    }
    return undefined;
  }
}
