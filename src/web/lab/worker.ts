// The labs' heavy work, done off the main thread by the code behind `odds` and `simulate`.
import { expose } from "comlink";
import { winCurve } from "../../games/race/curve.ts";
import { bankroll } from "../../games/snails/bankroll.ts";
import { runBatch } from "../../lab/batch.ts";
import { oddsOf } from "../../lab/odds.ts";

const jobs = { runBatch, oddsOf, winCurve, bankroll };

export type Jobs = typeof jobs;

expose(jobs);
