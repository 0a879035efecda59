// The entry point of the page's worker.

import { expose } from "comlink";
import { JOBS } from "../../check/jobs.ts";

expose(JOBS);
