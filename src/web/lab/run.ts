// The trials of one set of rules and one seed. Other rules get a new Run, so trials never mix.

import { type Signal, signal } from "@preact/signals";
import type { Rules } from "../../games/rules.ts";
import { addSample, batchSize, emptySample, type Sample } from "../../lab/batch.ts";
import type { Trial } from "../../lab/records.ts";
import { type Simulation, simulationOf } from "../../lab/simulation.ts";
import { startWorker, type Thread } from "./workers.ts";

export interface Milestone {
  trials: number;
  shares: number[];
  meanTurns: number | null;
}

/** No batch grows the run by more than this, so that the settling line has points all along. */
const GROWTH = 0.15;
const REDRAW_MILLISECONDS = 80;
const CORES = navigator.hardwareConcurrency || 1;

export class Run {
  readonly summary: Signal<Simulation>;
  readonly sample: Sample;
  /** How things stood as the trials piled up. */
  readonly history: Milestone[] = [];
  /** The last trial, if it was asked for by itself. */
  single: Trial | undefined;
  private readonly rules: Rules;
  private readonly seed: string;

  constructor(rules: Rules, seed: string) {
    this.rules = rules;
    this.seed = seed;
    this.sample = emptySample(rules);
    this.summary = signal(simulationOf(rules, seed, this.sample));
  }

  /** Runs trials until there are this many, or until the returned function is called. */
  runUntil(wanted: number): (() => void) | undefined {
    const { rules, seed } = this;
    const { counts } = this.sample;
    if (counts.trials >= wanted) return undefined;
    const isSingle = wanted === counts.trials + 1;
    const workers: Thread[] = [];
    let stopped = false;
    let shownAt = performance.now();
    const work = async (): Promise<void> => {
      while (counts.trials < wanted) {
        const growth = Math.min(Math.ceil(counts.trials * GROWTH) || 1, wanted - counts.trials);
        const count = Math.min(growth, CORES * batchSize(counts));
        // A short run is not worth starting more workers for.
        const share = Math.ceil(
          count / (counts.trials > 0 && wanted > 2 * batchSize(counts) ? CORES : 1),
        );
        const batches = Array.from({ length: Math.ceil(count / share) }, (_, core) => {
          workers[core] ??= startWorker();
          const first = counts.trials + 1 + core * share;
          return workers[core].jobs.runBatch({
            rules,
            seed,
            first,
            count: Math.min(share, count - core * share),
            csv: false,
          });
        });
        const samples = await Promise.all(batches);
        if (stopped) return;
        for (const sample of samples) this.add(sample);
        this.single = isSingle ? samples[0]?.records.firsts.values().next().value : undefined;
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        this.show();
      }
    };
    const stop = (): void => {
      stopped = true;
      for (const worker of workers) worker.stop();
      this.show();
    };
    work().finally(stop);
    return stop;
  }

  private add(batch: Sample): void {
    addSample(this.sample, batch);
    const { trials, racers, meanTurns } = simulationOf(this.rules, this.seed, this.sample);
    // Points too close together to tell apart are merged, so the history stays short.
    if (trials < 1.05 * (this.history.at(-2)?.trials ?? 0)) this.history.pop();
    this.history.push({ trials, shares: racers.map(({ share }) => share), meanTurns });
  }

  private show(): void {
    this.summary.value = simulationOf(this.rules, this.seed, this.sample);
  }
}
