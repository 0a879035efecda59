// A range of trials: the piece of work that a thread is given, in the terminal and on the page.
import { csvLine } from "../formats/csv.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import { addTrial, emptyTally, type Tally } from "./counts.ts";
import { type Trial, trialRunner } from "./trials.ts";

export interface Batch {
  rules: Rules;
  seed: string;
  /** The number of the first trial. */
  first: number;
  count: number;
  /** Whether a row is wanted for each trial. */
  csv: boolean;
}

export interface BatchResult {
  tally: Tally;
  csv: string;
}

export const CSV_HEADER = "trial,seed,outcome,winner,turns\n";

export function runBatch({ rules, seed, first, count, csv }: Batch): BatchResult {
  const [run, names] = [trialRunner(rules, seed), namesOf(rules)];
  const tally = emptyTally(rules);
  const rows: string[] = [];
  for (let number = first; number < first + count; number++) {
    const trial = run(number);
    addTrial(tally, trial);
    if (csv)
      rows.push(
        csvLine([number, trial.seed, trial.outcome, winnerText(trial, names), trial.turns]),
      );
  }
  return { tally, csv: rows.join("") };
}

export function winnerText({ winners }: Trial, names: readonly string[]): string {
  return winners.map((place) => names[place]).join(" & ");
}
