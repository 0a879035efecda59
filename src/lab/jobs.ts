// The heavy work, which both front ends hand to worker threads.
import { bankroll } from "../odds/bankroll.ts";
import { winCurve } from "../odds/win-curve.ts";
import { runBatch } from "./batch.ts";
import { oddsOf } from "./games.ts";

export const JOBS = { runBatch, oddsOf, winCurve, bankroll };

export type Jobs = typeof JOBS;
