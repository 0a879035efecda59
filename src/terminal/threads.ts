// Heavy work goes to other threads, so that this one can show progress and hear Ctrl+C.

import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import type { Jobs, Work } from "../check/jobs.ts";
import { type Batch, type BatchResult, runBatch } from "../lab/batch.ts";
import { itemAt } from "../lists.ts";
import { spoken } from "./command-line/language.ts";
import { Progress } from "./progress.ts";

/** What worker.ts is built into. */
const BUILT_WORKER = join(__dirname, "worker.cjs");

/** Starting threads takes a while, so a run that is over this soon does without them. */
const ALONE_MILLISECONDS = 50;

/** A few batches a thread keep them all busy. Any more would pile up behind a slow reader. */
const BATCHES_A_THREAD = 3;

/** One calculation, on a thread of its own. */
export async function calculate<T>(job: (jobs: Jobs) => Promise<T>): Promise<T> {
  const { worker, jobs } = startThread();
  try {
    return await new Progress().during(job(jobs));
  } finally {
    await worker.terminate();
  }
}

/** Batches of trials, in order. `nextBatch` gives undefined when there is no more to do. */
export async function* runBatches(
  nextBatch: () => Batch | undefined,
  threadCount: number,
  startsAlone: boolean,
): AsyncGenerator<BatchResult> {
  const started = performance.now();
  while (startsAlone && (threadCount === 1 || performance.now() - started < ALONE_MILLISECONDS)) {
    const batch = nextBatch();
    if (!batch) return;
    yield runBatch(batch);
    await setImmediate(); // Lets Ctrl+C be heard.
  }
  const threads = Array.from({ length: threadCount }, startThread);
  try {
    const pending: Promise<BatchResult>[] = [];
    for (let turn = 0; ; turn++) {
      const batch = nextBatch();
      if (batch) pending.push(itemAt(threads, turn % threadCount).jobs.runBatch(batch));
      if (batch && pending.length < BATCHES_A_THREAD * threadCount) continue;
      const oldest = pending.shift();
      if (!oldest) return;
      yield await oldest;
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.worker.terminate()));
  }
}

function startThread(): { worker: Worker; jobs: Jobs } {
  const worker = new Worker(BUILT_WORKER, { resourceLimits: LIMITS, workerData: spoken });
  const jobs = createBirpc<Work>(
    {},
    {
      post: (data) => worker.postMessage(data),
      on: (hear) => worker.on("message", hear),
      timeout: -1,
    },
  );
  return { worker, jobs };
}

/**
 * Trials make only short-lived objects, so a small young generation saves memory at little cost. With
 * an old one of under 2 GB, the engine collects sooner, and a long check stays much smaller.
 */
const LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 1500 };
