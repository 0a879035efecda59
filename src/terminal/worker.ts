// The entry point of a worker thread, which runs the batches of trials that it is sent.
import { parentPort } from "node:worker_threads";
import { type Batch, runBatch } from "../lab/batch.ts";

parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(runBatch(batch)));
