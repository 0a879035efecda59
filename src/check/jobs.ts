// The heavy work, which both front ends hand to worker threads.

import { runBatch } from "../lab/batch.ts";
import { chancesThrough, oddsOf } from "../lab/games.ts";
import { bankroll } from "../odds/bankroll.ts";
import { snailChances } from "../odds/live.ts";
import { winCurve } from "../odds/win-curve.ts";
import { checkProgram } from "./check.ts";

export const JOBS = {
  runBatch,
  oddsOf,
  winCurve,
  bankroll,
  checkProgram,
  chancesThrough,
  snailChances,
};

export type Jobs = typeof JOBS;
