// A range of trials: the piece of work that a thread is given, in the terminal and on the page.

import { turnsIn } from "../chance/counts.ts";
import { trialSeeds } from "../chance/seeds.ts";
import { copyOf, sameRules } from "../formats/rules/rules.ts";
import { csvCell } from "../formats/text/csv.ts";
import { finishDistance } from "../games/race/rules.ts";
import { MOST_TURNS, type Result } from "../games/result.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import { itemAt, sum } from "../lists.ts";
import { GAMES } from "./games.ts";
import { addRecords, addTrial, type Records } from "./records.ts";
import { addResult, addTotals, noTotals, outcomeOf, type Totals } from "./totals.ts";

export interface Batch {
  rules: Rules;
  seed: string;
  /** The number of the first trial. */
  first: number;
  count: number;
  /** Whether a row is wanted for each trial. */
  csv: boolean;
}

/** What some trials came to. */
export interface Sample {
  counts: Totals;
  records: Records;
}

export interface BatchResult extends Sample {
  csv: string;
}

export const CSV_HEADER = "trial,seed,outcome,winner,turns\n";

export function emptySample(rules: Rules): Sample {
  return { counts: noTotals(namesOf(rules).length), records: { firsts: new Map() } };
}

export function addSample(sample: Sample, more: Sample): void {
  addTotals(sample.counts, more.counts);
  addRecords(sample.records, more.records);
}

/** Preparing a long course takes longer than a batch does, so a thread keeps the latest. */
let prepared: { rules: Rules; play: (seeds: string[]) => Result[] } | undefined;

/** Enough to keep the kernel's lanes full, and few enough to stay in the processor's cache. */
const TRIALS_AT_ONCE = 512;

/** No trial depends on another, or on who runs it. */
export function runBatch({ rules, seed: runSeed, first, count, csv }: Batch): BatchResult {
  if (!prepared || !sameRules(prepared.rules, rules)) {
    // A copy, since a user of the library may go on to change the original.
    const copy = copyOf(rules);
    prepared = { rules: copy, play: GAMES[rules.game].trials(copy) };
  }
  const seedOf = trialSeeds(runSeed);
  const names = namesOf(rules);
  const { counts, records } = emptySample(rules);
  const rows: string[] = [];
  // Only names can need quoting, and writing each row with the library takes a quarter longer.
  const nameCells = csv ? names.map(csvCell) : [];
  let seeds: string[] = [];
  let results: Result[] = [];
  for (let trial = first; trial < first + count; trial++) {
    const at = (trial - first) % TRIALS_AT_ONCE;
    if (at === 0) {
      seeds = Array.from({ length: Math.min(TRIALS_AT_ONCE, first + count - trial) }, (_, more) =>
        seedOf(trial + more),
      );
      results = prepared.play(seeds);
    }
    const seed = itemAt(seeds, at);
    const result = itemAt(results, at);
    const { winners, turns } = result;
    addResult(counts, result);
    addTrial(records, { trial, seed, winners, turns });
    if (!csv) continue;
    const winner =
      winners.length > 1 ? csvCell(winnerText(result, names)) : winnerText(result, nameCells);
    rows.push(`${trial},${seed},${outcomeOf(result)},${winner},${turns}\n`);
  }
  return { counts, records, csv: rows.join("") };
}

export function winnerText({ winners }: Result, names: readonly string[]): string {
  return winners.map((place) => names[place]).join(" & ");
}

/** A batch of this many draws takes about a twentieth of a second. */
const DRAWS_IN_A_BATCH = 16_000_000;
/** Setting up a trial and recording it cost about as much as this many draws. */
const DRAWS_FOR_A_TRIAL = 1000;
/** A batch has at most this many times the trials so far, as the first few may not be typical. */
const MOST_GROWTH = 4;

/** How many trials to run next, so that progress shows and stopping is prompt, for any rules. */
export function batchSize(counts: Totals): number {
  if (counts.trials === 0) return 1;
  const turns = (turnsIn(counts.lengths) + counts.unfinished * MOST_TURNS) / counts.trials;
  const size = DRAWS_IN_A_BATCH / (DRAWS_FOR_A_TRIAL + turns * Math.max(2, counts.racers));
  return Math.min(MOST_GROWTH * counts.trials, Math.ceil(size));
}

const CHARACTERS_IN_A_BATCH = 100_000;

/** Names may be very long, and a batch's rows are all in memory at once. */
export function mostRows({ rules, csv }: Batch): number {
  const longestRow = CSV_HEADER.length + namesOf(rules).join().length;
  return csv ? Math.ceil(CHARACTERS_IN_A_BATCH / longestRow) : Number.POSITIVE_INFINITY;
}

/** Past this many landings, compiling them takes a noticeable part of a second. */
const MOST_LIGHT_LANDINGS = 10_000_000;

/** Whether the rules are quick enough to prepare that they will not hold up the main thread. */
export function isLight(rules: Rules): boolean {
  if (rules.game !== "race") return true;
  return (
    finishDistance(rules) * sum(rules.racers.map(({ moves }) => moves.length)) < MOST_LIGHT_LANDINGS
  );
}
