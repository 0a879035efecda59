// The labs' heavy work, done off the main thread by the code behind `odds` and `simulate`.
import { expose } from "comlink";
import { runBatch } from "../../lab/batch.ts";
import { oddsOf } from "../../lab/odds.ts";
import { bankroll } from "../../odds/bankroll.ts";
import { winCurve } from "../../odds/win-curve.ts";

const jobs = { runBatch, oddsOf, winCurve, bankroll };

export type Jobs = typeof jobs;

expose(jobs);
