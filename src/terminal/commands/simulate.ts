import { availableParallelism } from "node:os";
import { command } from "../../formats/commands.ts";
import { TRIALS, USUAL_TRIALS } from "../../games/limits.ts";
import { describe, type Rules } from "../../games/rules.ts";
import { parseWhole, type Range } from "../../input/numbers.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import { type Batch, CSV_HEADER } from "../../lab/batch.ts";
import { addTally, batchSize, emptyTally, type Tally } from "../../lab/counts.ts";
import { isSettled, type Odds, oddsOf } from "../../lab/odds.ts";
import { type Simulation, simulationOf, wilsonInterval } from "../../lab/simulation.ts";
import { QUICK_BUDGET } from "../../odds/distribution.ts";
import {
  average,
  calculatedLengths,
  NOUNS,
  percent,
  simulatedLengths,
} from "../../wording/figures.ts";
import { CALLED_OFF, endings, meanText } from "../../wording/odds-report.ts";
import { anyRulesFrom, sameRules } from "../chosen-rules.ts";
import { deferInterrupt, Refusal, required } from "../exit.ts";
import { announceSeed, bettingFrom, type Flags, moneyFrom } from "../flags.ts";
import { colours, note, print, printJson, write } from "../output.ts";
import { barTable } from "../pictures/bars.ts";
import { drawLengths } from "../pictures/lengths.ts";
import { Progress } from "../progress.ts";
import { runBatches } from "../threads.ts";

const THREADS: Range = { what: "The number of threads", least: 1, most: 256 };

export async function run(flags: Flags, targets: string[], game: string): Promise<void> {
  if (flags.json && flags.csv) throw new Refusal("Choose --json or --csv, not both.");
  const trials = required(parseWhole(flags.trials ?? `${USUAL_TRIALS}`, TRIALS), "--trials");
  const cores = Math.min(availableParallelism(), THREADS.most);
  const threads = required(parseWhole(flags.threads ?? `${cores}`, THREADS), "--threads");
  const betting = bettingFrom(flags);
  moneyFrom(flags); // No trial depends on it, but a mistake in it is still a mistake.
  const rules = await anyRulesFrom(game as Rules["game"], flags, targets);
  if (!rules) return;
  const seed = announceSeed(flags);
  if (flags.csv) note(`Rules: ${describe(rules)}`);
  const tally = await runTrials(
    { rules, seed, first: 1, count: trials, csv: flags.csv ?? false },
    threads,
  );
  if (tally.trials < trials)
    note(`Stopped after ${withCommas(tally.trials)} of ${counted(trials, "trial")}.`);
  if (flags.csv) return;
  const simulation = simulationOf(rules, seed, tally);
  const calculated = oddsOf(rules, QUICK_BUDGET);
  const odds = calculated.ok && isSettled(calculated.value) ? calculated.value : undefined;
  if (flags.json) return printJson({ ...simulation, odds: odds ?? null }, betting);
  await print(...report(simulation, odds, sameRules(rules, flags)));
}

/** Runs them all, or as many as there is time for before Ctrl+C. Rows are written as they come. */
async function runTrials(whole: Batch, threads: number): Promise<Tally> {
  const tally = emptyTally(whole.rules);
  const progress = new Progress(whole.count, whole.csv);
  let [handedOut, stopped] = [0, false];
  deferInterrupt(() => {
    stopped = true;
  });
  function nextBatch(): Batch | undefined {
    const [first, count] = [handedOut + 1, Math.min(batchSize(tally), whole.count - handedOut)];
    handedOut += count;
    return count > 0 ? { ...whole, first, count } : undefined;
  }
  let header = CSV_HEADER;
  for await (const batch of runBatches(nextBatch, threads)) {
    if (batch.tally.unfinished > 0 && tally.unfinished === 0) {
      progress.clear();
      note(CALLED_OFF);
    }
    addTally(tally, batch.tally);
    if (whole.csv) await write(header + batch.csv);
    header = "";
    progress.update(tally.trials);
    if (stopped) break;
  }
  progress.clear();
  return tally;
}

function report(run: Simulation, odds: Odds | undefined, ruleArguments: string[]): string[] {
  const lengths = [simulatedLengths(run), ...(odds ? [calculatedLengths(odds)] : [])];
  const trueMean = odds?.meanTurns ? ` The true average is ${average(odds.meanTurns)}.` : "";
  const records = Object.entries({ shortest: run.shortest, longest: run.longest }).flatMap(
    ([record, trial]) => {
      if (!trial) return [];
      const watch = command(run.game, ...ruleArguments, "--seed", trial.seed);
      const length = counted(trial.turns, NOUNS[run.game].turn);
      return [
        `The ${record} was number ${withCommas(trial.trial)}, with ${length}. Watch it:`,
        `  ${watch}`,
      ];
    },
  );
  return [
    colours.bold(`${counted(run.trials, NOUNS[run.game].game)} of ${describe(run.rules)}`),
    ...winLines(run, odds),
    "",
    meanText(run.game, run.meanTurns) + trueMean,
    ...drawLengths(run.game, lengths, ["This run", "True odds"].slice(0, lengths.length)),
    "",
    ...records,
    ...(odds
      ? []
      : [`The true odds take longer. Try: ${command("odds", run.game, ...ruleArguments)}`]),
  ];
}

function winLines(run: Simulation, odds: Odds | undefined): string[] {
  const rows = endings(run.rules, run, odds).map(({ label, count = 0, chance }) => {
    const range = wilsonInterval(count, run.trials)
      .map((end) => percent(end, 1))
      .join(" to ");
    const cells = [withCommas(count), percent(count / run.trials, 1), range];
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
