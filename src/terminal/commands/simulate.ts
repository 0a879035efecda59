import { availableParallelism } from "node:os";
import { USUAL_TRIALS } from "../../formats/limits.ts";
import { describe } from "../../formats/rules.ts";
import type { GameName } from "../../games/rules.ts";
import { counted } from "../../input/plain-text.ts";
import {
  addSample,
  type Batch,
  batchSize,
  CSV_HEADER,
  emptySample,
  isLight,
  mostRows,
  type Sample,
} from "../../lab/batch.ts";
import { oddsOf } from "../../lab/games.ts";
import type { Odds } from "../../lab/report.ts";
import { type Simulation, simulationOf, wilsonInterval } from "../../lab/simulation.ts";
import { worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { isSettled, QUICK_BUDGET } from "../../odds/distribution.ts";
import {
  average,
  calculatedLengths,
  NOUNS,
  percent,
  simulatedLengths,
} from "../../wording/figures.ts";
import { CALLED_OFF, endings, meanText, percentileText } from "../../wording/odds-report.ts";
import { CHOOSE_RULES, commandFor } from "../chosen-rules.ts";
import { deferInterrupt } from "../exit.ts";
import { announceSeed, bettingFrom, type Flags } from "../flags.ts";
import { colours, note, print, printJson } from "../output.ts";
import { barTable } from "../pictures/bars.ts";
import { drawLengths } from "../pictures/lengths.ts";
import { Progress } from "../progress.ts";
import { type FileKind, putCsv, refuseBadOut } from "../save.ts";
import { runBatches } from "../threads.ts";

const TRIAL_ROWS: FileKind = {
  what: "a list of trials",
  example: "trials.csv",
  signature: new RegExp(`^\ufeff${CSV_HEADER}`),
};

export async function run(flags: Flags, targets: string[], game: GameName): Promise<void> {
  const { trials = USUAL_TRIALS, threads = availableParallelism(), csv = false } = flags;
  const betting = bettingFrom(flags);
  await refuseBadOut(flags, TRIAL_ROWS);
  const rules = await CHOOSE_RULES[game](flags, targets);
  if (!rules) return;
  const seed = announceSeed(flags);
  if (csv) note(`Rules: ${describe(rules)}`);
  const sample = emptySample(rules);
  const rows = runTrials({ rules, seed, first: 1, count: trials, csv }, threads, sample);
  await putCsv(flags.out, TRIAL_ROWS, rows);
  if (sample.counts.trials < trials) {
    note(`Stopped after ${grouped(sample.counts.trials)} of ${counted(trials, "trial")}.`);
  }
  if (csv) return;
  const simulation = simulationOf(rules, seed, sample);
  const calculated = oddsOf(rules, QUICK_BUDGET);
  const odds = calculated.ok && isSettled(calculated.value) ? calculated.value : undefined;
  if (flags.json) return printJson({ ...simulation, odds: odds ?? null }, betting);
  await print(...report(simulation, odds, flags));
}

const FEWEST_ROWS_FOR_THREADS = 20;

/** Runs them all, or as many as there is time for before Ctrl+C. Gives any rows as they come. */
async function* runTrials(whole: Batch, threads: number, sample: Sample): AsyncGenerator<string> {
  const progress = new Progress(whole.csv);
  let stopped: AbortSignal | undefined;
  let handedOut = 0;
  function nextBatch(): Batch | undefined {
    const first = handedOut + 1;
    const count = Math.min(batchSize(sample.counts), mostRows(whole), whole.count - handedOut);
    handedOut += count;
    return count > 0 ? { ...whole, first, count } : undefined;
  }
  if (whole.csv) yield CSV_HEADER;
  // With enormous names the time goes on writing, and more threads would only take memory.
  const usefulThreads = mostRows(whole) < FEWEST_ROWS_FOR_THREADS ? 1 : threads;
  for await (const batch of runBatches(nextBatch, usefulThreads, isLight(whole.rules))) {
    if (batch.counts.unfinished > 0 && sample.counts.unfinished === 0) {
      progress.clear();
      note(worded(CALLED_OFF));
    }
    // Until there is something to report, Ctrl+C simply ends the program.
    stopped ??= deferInterrupt();
    addSample(sample, batch);
    if (whole.csv) yield batch.csv;
    const done = sample.counts.trials;
    const share = Math.floor((100 * done) / whole.count);
    progress.update(
      `${grouped(done)} of ${grouped(whole.count)} trials (${share}%). Ctrl+C stops here.`,
    );
    if (stopped.aborted) break;
  }
  progress.clear();
}

function report(run: Simulation, odds: Odds | undefined, flags: Flags): string[] {
  const lengths = [simulatedLengths(run), ...(odds ? [calculatedLengths(odds)] : [])];
  const trueMean = odds?.meanTurns ? ` The true average is ${average(odds.meanTurns)}.` : "";
  const records = Object.entries({ shortest: run.shortest, longest: run.longest }).flatMap(
    ([record, trial]) => {
      if (!trial) return [];
      const watch = commandFor(run.rules, flags, [], ["--seed", trial.seed]);
      const length = counted(trial.turns, NOUNS[run.game].turn);
      return [
        `The ${record} was number ${grouped(trial.trial)}, with ${length}. Watch it:`,
        `  ${watch}`,
      ];
    },
  );
  return [
    colours.bold(`${counted(run.trials, NOUNS[run.game].game)} of ${describe(run.rules)}`),
    ...winLines(run, odds),
    "",
    meanText(run.game, run.meanTurns) + trueMean,
    ...percentileText(run.game, simulatedLengths(run)),
    ...drawLengths(run.game, lengths, ["This run", "True odds"].slice(0, lengths.length)),
    "",
    ...records,
    ...(odds ? [] : [`The true odds take longer. Try: ${commandFor(run.rules, flags, ["odds"])}`]),
  ];
}

function winLines(run: Simulation, odds: Odds | undefined): string[] {
  const rows = endings(run.rules, run, odds).map(({ label, count = 0, chance }) => {
    const range = wilsonInterval(count, run.trials)
      .map((end) => percent(end, 1))
      .join(" to ");
    const cells = [grouped(count), percent(count / run.trials, 1), range];
    return {
      label,
      cells: chance === undefined ? cells : [...cells, percent(chance, 1)],
      size: count,
    };
  });
  if (rows.length === 0) return [];
  return [
    "",
    ...barTable(rows, ["Races", "Share", "Likely range", ...(odds ? ["True odds"] : [])]),
    "",
    "A likely range holds the true chance in about 19 runs out of 20.",
  ];
}
