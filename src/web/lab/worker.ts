// The entry point of the page's worker.

import { CATALOGUES } from "virtual:catalogues";
import { expose } from "comlink";
import { JOBS } from "../../check/jobs.ts";
import { setLanguage } from "../../language/language.ts";

// A worker is named after the language that it is to answer in.
setLanguage(self.name, CATALOGUES[self.name]);
expose(JOBS);
