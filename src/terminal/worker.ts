// The entry point of a worker thread.

import { parentPort, workerData } from "node:worker_threads";
import { offerJobs } from "../check/jobs.ts";
import { setLanguage } from "../language/language.ts";

setLanguage(workerData.code, workerData.catalogue);
offerJobs({
  post: (data) => parentPort?.postMessage(data),
  on: (hear) => parentPort?.on("message", hear),
});
