// The entry point of a worker thread.

import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { JOBS } from "../check/jobs.ts";

if (parentPort) expose(JOBS, nodeEndpoint(parentPort));
