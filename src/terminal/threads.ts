// Shares a run of trials among threads, and hands back the batches in order.
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Batch, type BatchResult, runBatch } from "../lab/batch.ts";

/** What worker.ts is built into. */
const BUILT_WORKER = join(__dirname, "worker.cjs");

/** Starting threads takes a while, so a run that is over this soon does without them. */
const ALONE_MILLISECONDS = 50;

/** `nextBatch` gives undefined when there is no more to do. */
export async function* runBatches(
  nextBatch: () => Batch | undefined,
  threadCount: number,
): AsyncGenerator<BatchResult> {
  const started = performance.now();
  while (threadCount === 1 || performance.now() - started < ALONE_MILLISECONDS) {
    const batch = nextBatch();
    if (!batch) return;
    yield runBatch(batch);
    await breathe(); // Lets Ctrl+C be heard.
  }
  const threads = Array.from({ length: threadCount }, () => new Thread());
  try {
    // A few batches a thread keep them all busy. Any more would pile up behind a slow reader.
    const pending: Promise<BatchResult>[] = [];
    for (let turn = 0; ; turn++) {
      const batch = nextBatch();
      if (batch) pending.push((threads[turn % threadCount] as Thread).run(batch));
      if (pending.length === 0) return;
      if (!batch || pending.length >= 3 * threadCount)
        yield await (pending.shift() as Promise<BatchResult>);
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.worker.terminate()));
  }
}

class Thread {
  // Trials leave only short-lived litter, so a small nursery saves memory and costs no time.
  readonly worker = new Worker(BUILT_WORKER, {
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  /** A thread answers in the order in which it was asked. */
  private readonly waiting: ((result: BatchResult) => void)[] = [];

  constructor() {
    this.worker.on("message", (result: BatchResult) => this.waiting.shift()?.(result));
  }

  run(batch: Batch): Promise<BatchResult> {
    this.worker.postMessage(batch);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
