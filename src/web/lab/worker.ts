// The entry point of the page's worker.

import { expose } from "comlink";
import { JOBS } from "../../lab/jobs.ts";

expose(JOBS);
