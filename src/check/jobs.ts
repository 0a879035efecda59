// The heavy work, which both front ends hand to worker threads.

import { type BirpcReturn, type ChannelOptions, createBirpc } from "birpc";
import { runBatch } from "../lab/batch.ts";
import { chancesThrough, oddsOf } from "../lab/games.ts";
import { bankroll } from "../odds/bankroll.ts";
import { handicapOf } from "../odds/handicap.ts";
import { snailChances } from "../odds/live.ts";
import { winCurve } from "../odds/win-curve.ts";
import { checkProgram } from "./check.ts";

const JOBS = {
  runBatch,
  oddsOf,
  winCurve,
  bankroll,
  checkProgram,
  chancesThrough,
  snailChances,
  handicapOf,
};

/** The jobs as they are called from another thread. */
export type Jobs = BirpcReturn<Work>;
export type Work = typeof JOBS;

export function offerJobs(line: ChannelOptions): void {
  createBirpc(JOBS, line);
}
