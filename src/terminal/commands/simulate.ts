import { availableParallelism } from "node:os";
import { USUAL_TRIALS } from "../../formats/rules/limits.ts";
import { describe } from "../../formats/rules/rules.ts";
import type { GameName } from "../../games/rules.ts";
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
import { t, worded } from "../../language/messages.ts";
import { grouped, percentage } from "../../language/numbers.ts";
import { isSettled, QUICK_BUDGET } from "../../odds/distribution.ts";
import { average, calculatedLengths, percent, simulatedLengths } from "../../wording/figures.ts";
import { CALLED_OFF, endings, meanText, percentileText } from "../../wording/odds-report.ts";
import { CHOOSE_RULES, commandFor } from "../chosen-rules.ts";
import { deferInterrupt } from "../exit.ts";
import { type FileKind, putCsv, refuseBadOut } from "../files/save.ts";
import { announceSeed, bettingFrom, type Flags } from "../flags.ts";
import { colours, note, print, printJson } from "../output.ts";
import { barTable } from "../pictures/bars.ts";
import { drawLengths } from "../pictures/lengths.ts";
import { Progress } from "../progress.ts";
import { runBatches } from "../threads.ts";

const TRIAL_ROWS: FileKind = {
  mismatch: t("That file exists and is not a list of trials."),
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
  if (csv) note(t("Rules: {rules}", { rules: describe(rules) }));
  const sample = emptySample(rules);
  const rows = runTrials({ rules, seed, first: 1, count: trials, csv }, threads, sample);
  await putCsv(flags.out, TRIAL_ROWS, rows);
  if (sample.counts.trials < trials) {
    note(
      t("Stopped after {done, number} of {trials, plural, one {# trial} other {# trials}}.", {
        done: sample.counts.trials,
        trials,
      }),
    );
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
    const share = percentage(Math.floor((100 * done) / whole.count) / 100, 0);
    progress.update(
      t(
        "{done, number} of {trials, plural, one {# trial} other {# trials}} ({share}). Ctrl+C stops here.",
        { done, trials: whole.count, share },
      ),
    );
    if (stopped.aborted) break;
  }
  progress.clear();
}

function report(run: Simulation, odds: Odds | undefined, flags: Flags): string[] {
  const lengths = [simulatedLengths(run), ...(odds ? [calculatedLengths(odds)] : [])];
  const trueMean = odds?.meanTurns
    ? [t("The true average is {mean}.", { mean: average(odds.meanTurns) })]
    : [];
  const command = commandFor(run.rules, flags, ["odds"]);
  return [
    colours.bold(
      t(
        "{game, select, dice {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} of {rules}",
        { game: run.game, trials: run.trials, rules: describe(run.rules) },
      ),
    ),
    ...winLines(run, odds),
    "",
    [meanText(run.game, run.meanTurns), ...trueMean].join(" "),
    ...percentileText(run.game, simulatedLengths(run)),
    ...drawLengths(run.game, lengths, [t("This run"), t("True odds")].slice(0, lengths.length)),
    "",
    ...recordLines(run, "shortest", flags),
    ...recordLines(run, "longest", flags),
    ...(odds ? [] : [t("The true odds take longer. Try: {command}", { command })]),
  ];
}

function recordLines(run: Simulation, record: "shortest" | "longest", flags: Flags): string[] {
  const found = run[record];
  if (!found) return [];
  return [
    t(
      "{record, select, shortest {The shortest} other {The longest}} was number {trial, number}, with {game, select, race {{turns, plural, one {# tick} other {# ticks}}} snails {{turns, plural, one {# turn} other {# turns}}} other {{turns, plural, one {# roll} other {# rolls}}}}. Watch it:",
      { record, trial: found.trial, game: run.game, turns: found.turns },
    ),
    `  ${commandFor(run.rules, flags, [], ["--seed", found.seed])}`,
  ];
}

function winLines(run: Simulation, odds: Odds | undefined): string[] {
  const rows = endings(run.rules, run, odds).map(({ label, count = 0, chance }) => {
    const [from, to] = wilsonInterval(count, run.trials);
    const range = t("{from} to {to}", { from: percent(from, 1), to: percent(to, 1) });
    const cells = [grouped(count), percent(count / run.trials, 1), range];
    return {
      label,
      cells: chance === undefined ? cells : [...cells, percent(chance, 1)],
      size: count,
    };
  });
  if (rows.length === 0) return [];
  const headings = [t("Races"), t("noun::Share"), t("Likely range")];
  return [
    "",
    ...barTable(rows, odds ? [...headings, t("True odds")] : headings),
    "",
    t("A likely range holds the true chance in about 19 runs out of 20."),
  ];
}
