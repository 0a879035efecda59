// Runs a program for as long as a fair mark needs.

import type { Assessment } from "../../check/assessment.ts";
import type { Trial } from "../../check/exercise.ts";
import { confirmed, needsMoreRuns, restsOnChance } from "../../marking/proposal.ts";
import { judgeRuns, type Runner, runSeries, type Tried, tryProgram } from "../running/trial.ts";
import type { NamedRun } from "../running/troubles.ts";

/** These are counts and not times, so that a mark does not depend on how busy the machine is. */
const MORE_RUNS = { atATime: 12, times: 10 };
/** One short race in 170 is a tie, so this many show one 99 times in 100. */
const MOST_RUNS_FOR_A_TIE = 800;
const AT_ONCE_FOR_A_TIE = 6;

export interface Effort {
  /** False if the user has said how many runs to make. */
  mayAddRuns: boolean;
  isQuick: boolean;
  ofChance: string[];
}

export async function examine(
  trial: Trial,
  runner: Runner,
  { mayAddRuns, isQuick, ofChance }: Effort,
): Promise<Tried> {
  const enough = (tried: Tried): Promise<Tried> | Tried =>
    mayAddRuns ? withEnoughRuns(trial, tried) : tried;
  let tried = await enough(await tryProgram(trial, runner));
  if (restsOnChance(tried.assessment, ofChance)) {
    const fresh = await enough(
      judgeRuns(trial, await runSeries(trial, tried.runner, nextNumber(tried)), tried.runner),
    );
    const assessment = confirmed(tried.assessment, fresh.assessment, ofChance);
    tried = { ...tried, assessment, runs: [...tried.runs, ...fresh.runs] };
  }
  const canSpareRuns = mayAddRuns && isQuick && tried.runner.clock.isFast && canRunMore(tried);
  return canSpareRuns && tried.assessment.unseen ? withRareCase(trial, tried) : tried;
}

function nextNumber({ runs }: Tried): number {
  return (runs.at(-1)?.number ?? 0) + 1;
}

function canRunMore({ trouble, hasFixedSeed }: Tried): boolean {
  return !trouble && !hasFixedSeed;
}

async function withEnoughRuns(trial: Trial, first: Tried): Promise<Tried> {
  const shorter = { ...trial, scripts: trial.scripts.slice(0, MORE_RUNS.atATime) };
  let tried = first;
  for (
    let series = 0;
    series < MORE_RUNS.times && canRunMore(tried) && needsMoreRuns(tried.assessment);
    series++
  ) {
    const { runs } = await runSeries(shorter, tried.runner, nextNumber(tried));
    tried = judgeRuns(trial, { ...tried, runs: [...tried.runs, ...runs] }, tried.runner);
  }
  return tried;
}

/** Goes on until the case has come up. Only the series that has it is kept, and it judges that criterion alone. */
async function withRareCase(trial: Trial, tried: Tried): Promise<Tried> {
  const runner = { ...tried.runner, atOnce: AT_ONCE_FOR_A_TIE };
  const judged = (runs: NamedRun[]): Assessment =>
    judgeRuns(trial, { ...tried, runs }, runner).assessment;
  for (let made = 0; made < MOST_RUNS_FOR_A_TIE; made += trial.scripts.length) {
    const series = await runSeries(trial, runner, nextNumber(tried));
    if (judged(series.runs).unseen) continue;
    const runs = [...tried.runs, ...series.runs];
    const all = judged(runs);
    if (all.unseen) continue;
    const { findings = [], untested = [], unseen } = tried.assessment;
    const assessment = {
      ...tried.assessment,
      findings: [
        ...findings,
        ...(all.findings ?? []).filter(({ criterion }) => criterion === unseen),
      ],
      untested: untested.filter(({ code }) => all.untested?.some((each) => each.code === code)),
    };
    return { ...tried, assessment, runs };
  }
  return tried;
}
