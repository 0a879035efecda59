// The entry point of a worker thread.

import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { JOBS } from "../check/jobs.ts";
import { setLanguage } from "../language/language.ts";

setLanguage(workerData.code, workerData.catalogue);
if (parentPort) expose(JOBS, nodeEndpoint(parentPort));
