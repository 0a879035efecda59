// The heavy work, which both front ends hand to worker threads.

import { runBatch } from "../lab/batch.ts";
import { chancesThrough, oddsOf } from "../lab/games.ts";
import { bankroll } from "../odds/bankroll.ts";
import { handicapOf } from "../odds/handicap.ts";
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
  handicapOf,
};

export type Jobs = typeof JOBS;
