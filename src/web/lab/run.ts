// The trials of one set of rules and one seed. Other rules get a new Run, so trials never mix.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Rules } from "../../games/rules.ts";
import { addTally, batchSize, emptyTally, type Tally } from "../../lab/counts.ts";
import { type Simulation, simulationOf } from "../../lab/simulation.ts";
import { type GameLink, hrefOf } from "../route.ts";
import { hireWorker } from "./workers.ts";

export interface Milestone {
  trials: number;
  shares: number[];
  meanTurns: number | null;
}

/** No batch grows the run by more than this, so that the settling line has points all along. */
const GROWTH = 0.15;
const REDRAW_MILLISECONDS = 80;

export class Run {
  readonly summary: Signal<Simulation>;
  readonly tally: Tally;
  /** How things stood as the trials piled up. */
  readonly history: Milestone[] = [];
  private readonly rules: Rules;
  private readonly seed: string;

  constructor(rules: Rules, seed: string) {
    [this.rules, this.seed] = [rules, seed];
    this.tally = emptyTally(rules);
    this.summary = signal(simulationOf(rules, seed, this.tally));
  }

  /** Runs trials until there are this many, or until the returned function is called. */
  runUntil(wanted: number): (() => void) | undefined {
    const { rules, seed, tally } = this;
    if (tally.trials >= wanted) return undefined;
    const { jobs, dismiss } = hireWorker();
    let stopped = false;
    let shownAt = performance.now();
    const work = async (): Promise<void> => {
      while (tally.trials < wanted) {
        const count = Math.min(
          batchSize(tally),
          Math.ceil(tally.trials * GROWTH) || 1,
          wanted - tally.trials,
        );
        const batch = await jobs.runBatch({
          rules,
          seed,
          first: tally.trials + 1,
          count,
          csv: false,
        });
        if (stopped) return;
        this.add(batch.tally);
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        this.show();
      }
    };
    const stop = (): void => {
      stopped = true;
      dismiss();
      this.show();
    };
    work().finally(stop);
    return stop;
  }

  private add(batch: Tally): void {
    addTally(this.tally, batch);
    const { trials, racers, meanTurns } = simulationOf(this.rules, this.seed, this.tally);
    // Milestones too close together to tell apart are merged, so the history stays short.
    if (trials < 1.05 * (this.history.at(-2)?.trials ?? 0)) this.history.pop();
    this.history.push({ trials, shares: racers.map(({ share }) => share), meanTurns });
  }

  private show(): void {
    this.summary.value = simulationOf(this.rules, this.seed, this.tally);
  }
}

/** Each lab's latest run outlives its view, so that Back finds the lab as it was. */
const latest = new Map<Rules["game"], { key: string; run: Run }>();

/** The link says how many trials there should be, and the run catches up with it. */
export function useRun({ stall, rules, seed, trials = 0 }: GameLink): Run {
  const key = hrefOf({ stall, rules, seed });
  const kept = latest.get(rules.game);
  const run =
    kept?.key === key && kept.run.tally.trials <= trials ? kept.run : new Run(rules, seed);
  latest.set(rules.game, { key, run });
  useLayoutEffect(() => run.runUntil(trials), [run, trials]);
  return run;
}
